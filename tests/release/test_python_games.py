"""Games made in Python, as the first release's docs/adding-a-game.md taught, still play."""

from dataclasses import replace

from solitaire_qt.model.games.freecell import FREECELL
from solitaire_qt.model.games.parts import columns, foundations, stock, waste

from solitaire_qt import api
from solitaire_qt.i18n import _
from solitaire_qt.model.game import Game, two_packs
from solitaire_qt.model.games import klondike
from solitaire_qt.model.options import DRAW, FLIP, SCORING
from solitaire_qt.model.piles import Role, grid, names
from solitaire_qt.model.rules.arriving import AnyFillsSpace, KingFillsSpace, SpaceRule
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.leaving import Runs
from solitaire_qt.model.rules.stock import ToWaste

OPEN_A_SPACE = "set:rules=off t1-t2:7 set:rules=on"
BUILD = Build(Suits.ALTERNATE)
KINGS_ONLY = FREECELL.variant(
    "kings-only",
    _("Kings Only"),
    _("FreeCell in which only a king may fill a space."),
    piles=FREECELL.piles_with(Role.TABLEAU, takes=(Build(Suits.ALTERNATE), KingFillsSpace())),
)
WESTCLIFF = Game(
    "westcliff",
    _("Westcliff"),
    summary=_("A broad, shallow Klondike that is usually won."),
    setup=_("Ten columns get three cards each, the top one face up. 22 are left."),
    tip=_("Open a space early: it takes any card or run."),
    piles=(
        stock(0, 0),
        waste(1, 0),
        *foundations(grid(6, 0, 4)),
        *columns(
            grid(0, 1.08, 10), room=1.75, gives=(Runs(BUILD),), takes=(BUILD, AnyFillsSpace())
        ),
    ),
    deal=lambda dealer: dealer.rows(names("t", 10), size=3, down=2),
    turning=ToWaste(passes=1),
)


def after_a_space_opens(game, move):
    return api.refusal(game, api.play(game, game.start(1), OPEN_A_SPACE), move)


def test_the_variant():
    assert after_a_space_opens(FREECELL, "t3-t1") is None
    assert after_a_space_opens(KINGS_ONLY, "t3-t1") == "Only a king may fill a space."


def test_the_new_family_is_won():
    verdict = api.solve(WESTCLIFF, WESTCLIFF.start(1), nodes=50_000)
    assert api.is_won(WESTCLIFF, api.play(WESTCLIFF, WESTCLIFF.start(1), verdict.moves))
    assert WESTCLIFF.describe_deal({}) == WESTCLIFF.setup


def test_klondikes_options_bring_their_meanings():
    game = replace(WESTCLIFF, options=(DRAW, FLIP, SCORING), cards=two_packs)
    assert api.score(game, game.start(1, {"scoring": "vegas"})) == -52
    by_hand = game.start(1, {"flip": "manual", "rules": "off"})
    assert "flip:t1" in map(
        str, api.legal_moves(game, api.play(game, by_hand, "t1-t2 set:rules=on"))
    )


def test_a_subclass_keeps_its_own_state_and_words():
    class Ranks(SpaceRule):
        sentence = "Only a court card may fill a space."

        def __init__(self, *wanted):
            self.wanted = list(wanted)

        def allows(self, arrival):
            _board, _source, cards, onto = arrival
            return bool(onto) or cards[0] // 4 + 1 in self.wanted

    game = replace(
        FREECELL, piles=FREECELL.piles_with(Role.TABLEAU, takes=(BUILD, Ranks(11, 12, 13)))
    )
    assert after_a_space_opens(game, "t3-t1") == Ranks.sentence


def test_the_shipped_rules_answer_to_their_old_classes():
    takes = klondike.KLONDIKE.specs["t1"].takes
    assert [isinstance(rule, KingFillsSpace) for rule in takes[:2]] == [False, True]
    assert not any(isinstance(rule, AnyFillsSpace) for rule in takes[:2])
    assert [game.id for game in klondike.GAMES] == ["klondike", "thumb-and-pouch", "whitehead"]


def test_new_options_leave_the_released_piles_and_goal_as_they_were():
    assert FREECELL.named(Role.CELL) == names("c", 4)
    assert len(FREECELL.start(1).piles) == len(FREECELL.piles) == 16
    assert "cells" not in KINGS_ONLY.all_options
    assert api.find_game("pyramid").goal.cards == 28
    six = FREECELL.start(1, {"cells": "6"})
    assert api.refusal(FREECELL, six, "t1-c6") is None
    assert api.solve(FREECELL, six, nodes=50_000).outcome == api.WINNABLE
