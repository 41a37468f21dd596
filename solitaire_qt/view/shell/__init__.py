"""The main window, its bars and its commands, and starting Qt."""
