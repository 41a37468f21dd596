"""Playing without a mouse, and without seeing the table."""
