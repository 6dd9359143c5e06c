"""The plugins of the included games."""
