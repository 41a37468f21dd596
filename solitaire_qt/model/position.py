"""Where every card lies, and all else that the rules need to know."""

from typing import NamedTuple

from solitaire_qt.model.cards import ACE, Pile

NO_BASE = 0  # the base rank, until the player has chosen it
Spot = tuple[int, int]  # on the felt, in hundredths of a card's width and height


class LoosePile(NamedTuple):
    """Cards left on the bare felt in Free Play."""

    name: str
    at: Spot
    cards: Pile


class Tally(NamedTuple):
    """What a running score remembers of the way here.

    All tallies are equal, so that a move to and fro leads back to the same position.
    """

    points: int = 0
    streak: int = 0
    furthest: tuple[int, ...] = ()  # the most that has been reached of each thing that earns

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally)

    def __ne__(self, other: object) -> bool:
        return not isinstance(other, Tally)

    def __hash__(self) -> int:
        return 0


class Position(NamedTuple):
    piles: tuple[Pile, ...]  # in the order of the game's `piles`
    options: tuple[tuple[str, str], ...]
    passes: int = 1  # begun, so that a new limit needs no other change
    base: int = ACE
    points: int = 0  # for scoring systems that depend on the way here
    loose: tuple[LoosePile, ...] = ()
    seed: int = 0  # for shuffles in mid-game, so that undo, saves and the solver agree on them
    tally: Tally = Tally()
    respread: tuple[str, ...] = ()  # Free Play: the fans squared up, and the other piles fanned

    def option(self, name: str) -> str | None:
        """The option's value, or None in a game that lacks it."""
        return next((value for key, value in self.options if key == name), None)

    @property
    def free_play(self) -> bool:
        return self.option("rules") == "off"
