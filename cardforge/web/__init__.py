"""The tables in a browser, and the HTTP calls for programs."""
