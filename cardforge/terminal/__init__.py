"""Shows the table with rich, and reads moves at a prompt."""
