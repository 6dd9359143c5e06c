"""Makes a move from typed words, from JSON, or pick by pick."""
