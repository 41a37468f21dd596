"""The game editor (see docs/editor.md)."""
