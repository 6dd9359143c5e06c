"""Who knows what: each seat's events, memory, samples and view."""
