"""Turns the drawings in `resources` into pixmaps."""
