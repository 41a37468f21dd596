"""A game that is being edited: its draft, and the forms that change it (see docs/editor.md)."""
