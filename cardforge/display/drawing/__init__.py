"""Cards as HTML, for the browser's table and for paper."""
