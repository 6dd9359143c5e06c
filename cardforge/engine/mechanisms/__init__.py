"""What only some games use, and the others do not pay for."""
