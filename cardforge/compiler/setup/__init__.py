"""What is settled before play: options, data, decks, zones and variables."""
