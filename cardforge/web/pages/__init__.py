"""What each open page shows, and what it does with a click."""
