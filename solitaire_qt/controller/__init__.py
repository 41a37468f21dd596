"""Joins the model to the window: undo, the clock, storing, and the solver's process."""
