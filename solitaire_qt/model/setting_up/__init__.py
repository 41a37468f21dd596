"""Positions that a player lays out, or brings from elsewhere, in place of a deal."""
