"""The help beside the table."""
