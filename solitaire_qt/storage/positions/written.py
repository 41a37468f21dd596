"""A position that has been read, but not yet laid on the piles of a game."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Pile
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.setting_up.state import State


class Written(NamedTuple):
    # Given a deal of some game, the cards of its piles. Raises InputError if it lacks the piles.
    piles: Callable[[Board], dict[str, Pile]]
    game_name: str = ""
    options: Mapping[str, str] = MappingProxyType({})
    state: State = MappingProxyType({})
    score: int | None = None  # which stands in for points that the state does not give


def at_line(number: int, why: object) -> InputError:
    return InputError(_("line {number}: {why}").format(number=number, why=why))
