"""The solver and the aids built on it. Importing the package loads no search."""
