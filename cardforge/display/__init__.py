"""What goes where on a table and on a card's face, and what a click means, for every front end."""
