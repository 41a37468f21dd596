"""A sentence of a rule sheet, with a position that shows what it allows and what it refuses."""

from typing import NamedTuple

import pytest

from tests.model.positions import Table, is_sentence


class Case(NamedTuple):
    game_id: str
    setup: dict
    play: str
    allows: str
    refuses: str
    only: str | None
    then: dict
    won: bool | None

    def check(self):
        table = Table.of(self.game_id, **self.setup).after(self.play)
        legal = table.legal
        for move in f"{self.allows} {self.only or ''}".split():
            assert table.refusal(move) is None, move
            assert move in legal
        for move in self.refuses.split():
            assert is_sentence(table.refusal(move) or ""), move
            assert move not in legal
        if self.only is not None:
            assert sorted(legal) == sorted(self.only.split())
        assert {name: table.piles.get(name) for name in self.then} == self.then
        if self.won is not None:
            assert table.won is self.won


def rule(
    games, sentence, *, play="", allows="", refuses="", only=None, then=None, won=None, **setup
):
    """A case for each of the games. `setup` is as for `position`, and `play` is played on it.

    After that, `allows` and `refuses` list moves, `only` lists every legal move, and `then` gives
    the cards of some piles (None for a pile that is not on the table).
    """
    assert allows or refuses or then or only is not None or won is not None
    return [
        pytest.param(
            Case(game_id, setup, play, allows, refuses, only, then or {}, won),
            id=f"{game_id}: {sentence}",
        )
        for game_id in games.split()
    ]


def sheet(*rules):
    """Runs a test once for each case of these rules."""
    return pytest.mark.parametrize("case", [case for cases in rules for case in cases])
