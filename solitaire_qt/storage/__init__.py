"""What outlasts a run: save files, the database of games and results, and settings."""
