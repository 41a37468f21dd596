"""One module for each menu: its commands, and what they do."""
