"""Game > Set Up Position (see docs/positions.md)."""
