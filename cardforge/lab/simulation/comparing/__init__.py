"""Sets variants against each other: values of an option, versions of a ruleset, or deck lists."""
