"""The Python that is generated, and the functions that it may call."""
