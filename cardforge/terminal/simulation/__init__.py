"""A playtest as a designer sees it: progress, tables and the HTML page."""
