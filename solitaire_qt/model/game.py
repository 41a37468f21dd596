"""The definition of a game: its piles, its deal and its rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, Pile
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.errors import InputError, quoted
from solitaire_qt.model.options import RULES, Option, Options
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.automatic import Automatic, TurnUp
from solitaire_qt.model.rules.goals import CompleteFoundations, Goal
from solitaire_qt.model.rules.stock import Turning
from solitaire_qt.model.shuffle import shuffled


class Click(Enum):
    """What this game's players expect of a click on a card."""

    HOME = "home"  # to a foundation, if it can go
    BEST = "best"  # to the likeliest pile, in games where foundations take no single cards
    PLAY = "play"  # at once, even with dragging off: a card has only one place to go
    PAIR = "pair"  # away if it goes alone, else it waits for a click on its partner


def one_pack(options: Options) -> Sequence[Card]:
    return range(52)


def two_packs(options: Options) -> Sequence[Card]:
    return [*range(52), *range(52)]


_COMPLETE_FOUNDATIONS = CompleteFoundations()


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    id: str
    name: str
    summary: str  # a line on what it is like
    setup: str  # the deal, in words
    tip: str
    piles: tuple[PileSpec, ...]
    deal: Callable[[Dealer], None]
    turning: Turning | None = None
    automatic: tuple[Automatic, ...] = ()
    goal: Goal = _COMPLETE_FOUNDATIONS
    options: tuple[Option, ...] = ()
    cards: Callable[[Options], Sequence[Card]] = one_pack
    shortcut: bool = False  # a run may be dragged as one, if single moves could carry it
    click: Click = Click.HOME
    aliases: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    def variant(self, id: str, name: str, summary: str, **changes: Any) -> Game:
        """A game that follows this one except as stated."""
        return replace(self, id=id, name=name, summary=summary, **{"aliases": (), **changes})

    def piles_with(self, role: Role, **changes: Any) -> tuple[PileSpec, ...]:
        """This game's piles, with those of one role changed."""
        return tuple(spec._replace(**changes) if spec.role is role else spec for spec in self.piles)

    @cached_property
    def specs(self) -> dict[str, PileSpec]:
        return {spec.name: spec for spec in self.piles}

    @cached_property
    def _names(self) -> dict[Role, tuple[str, ...]]:
        return {role: tuple(spec.name for spec in self.piles if spec.role is role) for role in Role}

    def named(self, role: Role) -> tuple[str, ...]:
        return self._names[role]

    @cached_property
    def all_options(self) -> dict[str, Option]:
        return {option.name: option for option in (RULES, *self.options)}

    @cached_property
    def all_automatic(self) -> tuple[Automatic, ...]:
        return (TurnUp(), *self.automatic)

    def option(self, name: str) -> Option:
        if name not in self.all_options:
            raise InputError(
                _("{game} has no option {name}: it has {names}").format(
                    game=self.name, name=quoted(name), names=", ".join(self.all_options)
                )
            )
        return self.all_options[name]

    def full_options(self, chosen: Options | None = None) -> dict[str, str]:
        """Every option's value: those chosen, checked, and the defaults for the rest."""
        checked = {name: self.option(name).checked(value) for name, value in (chosen or {}).items()}
        return {name: checked.get(name, each.default) for name, each in self.all_options.items()}

    def pack(self, deal: int, options: Options | None = None) -> Pile:
        return shuffled(self.cards(self.full_options(options)), deal)

    def lay_out(self, pack: Pile, options: Options | None = None) -> Position:
        empty = Position(((),) * len(self.piles), tuple(self.full_options(options).items()))
        board = Board(self, empty)
        dealer = Dealer(board, pack)
        self.deal(dealer)
        dealer.finish()
        TurnUp().run(board)
        return board.position()

    def start(self, deal: int, options: Options | None = None) -> Position:
        return self.lay_out(self.pack(deal, options), options)
