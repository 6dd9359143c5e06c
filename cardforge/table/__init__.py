"""One sitting: who is in each seat, and the loop that asks them."""
