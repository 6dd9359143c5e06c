"""What a plugin may register, and how plugins and rulesets are found."""
