"""What is true: cards, zones, moves, the position and chance."""
