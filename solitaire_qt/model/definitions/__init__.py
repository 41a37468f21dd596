"""Games as TOML files: reading, checking and writing them (see docs/definitions.md)."""
