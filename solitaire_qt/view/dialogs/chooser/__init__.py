"""The window in which games are browsed and chosen."""
