"""Cards, rules and games. Nothing here imports Qt."""
