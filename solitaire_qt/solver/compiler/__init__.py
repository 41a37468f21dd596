"""Turns a game's rules into tables for the fast search, or says why it cannot.

Each kind of rule has a table of entries by exact class. A rule with no entry, or with a setting
that its entry does not name, raises `CannotCompile`, and the game is searched with the engine.
"""
