"""From YAML text to a checked model that knows the file, line and column of everything."""
