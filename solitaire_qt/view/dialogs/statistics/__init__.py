"""The statistics window, and the choice of player."""
