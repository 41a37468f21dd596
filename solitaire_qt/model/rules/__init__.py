"""The vocabulary in which games are written. Each rule checks, refuses and describes itself."""
