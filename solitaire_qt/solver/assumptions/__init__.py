"""What each space, pruning rule, easier game and dead-end test assumes of a game's tables.

A check may say no to a game that would have been safe: that only costs time. What they assume of
the position is checked in spaces.py and klondike.py.
"""
