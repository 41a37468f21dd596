"""The most that a definition may ask for. Each is well above any real game."""

VERSION = 1
KILOBYTES = 256
PACKS = 8
CARDS = PACKS * 54
PILES = 300
OPTIONS = 16
VALUES = 16  # of one option
DEALS = 64  # combinations of the options that decide the deal
RULES = 16  # under one name
STEPS = 100
POINTS = 1_000_000
PLACE = 100  # steps from the origin
NAME = 60
PARAGRAPH = 1000
