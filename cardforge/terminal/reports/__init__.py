"""What the commands other than play print."""
