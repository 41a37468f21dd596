"""Piles that are removed by cards whose ranks add up to more than theirs."""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from solitaire_qt.i18n import N_, _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, face_up, is_up, rank
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Arrival, in_force
from solitaire_qt.model.rules.placed import TakesHere

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game

_SLACK = 0.01  # in steps, for places that are meant to lie equally far


class Opens(Enum):
    """What must have gone before a pile can be attacked."""

    ONE = "one"  # of the nearest beneath it or beside it
    ALL = "all"  # of the row beneath


class Surroundings(NamedTuple):
    openers: tuple[str, ...]  # none in the lowest row, which is always open
    supports: tuple[str, ...]


def strength(cards: Iterable[Card]) -> int:
    return sum(map(rank, cards))


class Attack(TakesHere, tag="attack"):
    meaning = N_(
        "Cards whose ranks add up to more than the pile's; they all go to the discard. It `opens` "
        "when one of the nearest such piles beneath or beside it has gone, or all of the row "
        "beneath. A `supported` pile also counts the supported ones above it. Any attack turns a "
        "face-down pile up, and is spent."
    )

    opens: Opens = Opens.ONE
    supported: bool = False

    def around(self, game: "Game") -> Surroundings:
        return _surroundings(game)[self.pile]

    def is_open(self, board: Board) -> bool:
        gone = [not board.piles[name] for name in self.around(board.game).openers]
        return all(gone) or (self.opens is Opens.ONE and any(gone))

    def defence(self, board: Board) -> int:
        names = (self.pile, *self.around(board.game).supports)
        return sum(strength(board.piles[name]) for name in names)

    def allows(self, arrival: Arrival) -> bool:
        if not arrival.onto or not self.is_open(arrival.board):
            return False
        return not is_up(arrival.onto[-1]) or strength(arrival.cards) > self.defence(arrival.board)

    def refusal(self, arrival: Arrival) -> str:
        if not arrival.onto:
            return Reason("nothing-to-attack")
        if not self.is_open(arrival.board):
            return Reason("out-of-reach" if self.opens is Opens.ONE else "still-guarded")
        defence = self.defence(arrival.board)
        return Reason("attack-too-weak", strength=strength(arrival.cards), defence=defence)

    def on_arrival(self, board: Board, source: str, target: str, count: int) -> None:
        discard = board.game.named(Role.DISCARD)[0]
        attackers = board.take(target, count)
        board.piles[target] = tuple(map(face_up, board.piles[target]))
        if strength(attackers) > self.defence(board):
            board.shift(target, discard, len(board.piles[target]))
        board.piles[discard] += attackers

    def mistake(self, game: "Game") -> str | None:
        if not game.named(Role.DISCARD):
            return _('it needs a pile with role = "discard"')
        for spec in game.piles:
            attacked = any(isinstance(rule, Attack) for rule in spec.takes)
            if attacked and (spec.role is Role.DISCARD or len(spec.takes) > 1 or spec.present):
                return _("a pile that is attacked keeps no other rule, and is no discard")
        return None

    def describe(self, board: Board) -> str:
        sentences = [_("Cards whose ranks add up to more than its own remove it, and leave too.")]
        if self.supported:
            sentences.append(
                _(
                    "The two cards that it overlaps count for it as well; at the edge, it is the"
                    " one that it overlaps and the one straight above."
                )
            )
        if self.opens is Opens.ALL:
            sentences.append(Reason("still-guarded"))
        else:
            sentences.append(
                _("It is in reach in the lowest row, or once a pile beneath or beside it has gone.")
            )
        if board.game.specs[self.pile].stays_down:
            sentences.append(
                _("While it lies face down, any attack turns it up, and is spent even if it fails.")
            )
        return paragraph(sentences)


def attack_of(board: Board, spec: PileSpec) -> Attack | None:
    return next((r for r in in_force(spec.takes, board.options) if isinstance(r, Attack)), None)


def _nearest(spec: PileSpec, row: list[PileSpec]) -> list[PileSpec]:
    apart = [abs(other.at[0] - spec.at[0]) for other in row]
    return [other for other, way in zip(row, apart, strict=True) if way < min(apart) + _SLACK]


@lru_cache(maxsize=8)
def _surroundings(game: "Game") -> dict[str, Surroundings]:
    rules = {s.name: r for s in game.piles for r in s.takes if isinstance(r, Attack)}
    specs = sorted((game.specs[name] for name in rules), key=lambda spec: spec.at[0])
    heights = sorted({spec.at[1] for spec in specs})
    rows = [[], [], *([spec for spec in specs if spec.at[1] == y] for y in heights), []]
    found = {}
    for higher, above, row, beneath in zip(rows, rows[1:], rows[2:], rows[3:], strict=False):
        for place, spec in enumerate(row):
            openers = beneath
            if beneath and rules[spec.name].opens is Opens.ONE:
                openers = [*_nearest(spec, beneath), *row[:place][-1:], *row[place + 1 :][:1]]
            supports = _nearest(spec, above) if rules[spec.name].supported else []
            supports += _nearest(spec, higher) if len(supports) == 1 else []
            found[spec.name] = Surroundings(
                tuple(each.name for each in openers),
                tuple(each.name for each in supports if rules[each.name].supported),
            )
    return found
