"""Positions as text and JSON, ours and other programs' (see docs/formats.md)."""

MAX_MEGABYTES = 1
