"""Where a click sends cards. It is decided from the rules and the face-up cards alone."""

from collections.abc import Hashable, Sequence
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

from solitaire_qt.model import engine, intents
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import KING, face_up, is_up, rank, suit
from solitaire_qt.model.engine import Refusal
from solitaire_qt.model.game import Click
from solitaire_qt.model.intents import Grab
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.gaps import Gap
from solitaire_qt.model.rules.maze import Between
from solitaire_qt.model.rules.series import is_home
from solitaire_qt.model.session import Session

# The refusals that mean: the cards can move, but the player must say where.
_CHOICES = ("two-places", "several-foundations", "choose-partner", "choose-place", "take-back")
_MOST_VISITS = 60  # more than any card has places


class Tier(IntEnum):
    HOME = 0
    BUILD = 1
    SPACE = 2
    CELL = 3


class Place(NamedTuple):
    pile: PileSpec
    tier: Tier
    likeness: Hashable  # places that share it are all one to the player
    moves: list[Move]


def likeness(pile: PileSpec, beneath: int) -> Hashable:
    """Equal for piles on which, over so many cards, a card would lie equally well."""
    if pile.series:
        return pile.series, beneath
    return pile.name if beneath else (pile.role, pile.takes, pile.gives)


def _tier(board: Board, pile: PileSpec) -> Tier:
    if pile.role in (Role.FOUNDATION, Role.DISCARD):
        return Tier.HOME
    if pile.role is Role.CELL:
        return Tier.CELL
    return Tier.BUILD if board.piles[pile.name] else Tier.SPACE


def places(board: Board, held: Grab) -> list[Place]:
    """Each different place that takes the cards, the best first. Their own like is left out."""
    found = []
    for moves in intents.drops(board, held).values():
        last = moves[-1]
        pile = board.game.specs.get(last.target)
        # Where pairs are the game, the player finds them.
        if pile and not (last.kind is Kind.PAIR and board.game.click is Click.PAIR):
            like = likeness(pile, len(board.piles[pile.name]))
            pair = frozenset((last.source, last.partner))
            found.append(
                Place(pile, _tier(board, pile), (like, pair) if last.partner else like, moves)
            )
    different: dict[Hashable, Place] = {}
    for place in sorted(found, key=lambda place: _preference(board, held, place)):
        different.setdefault(place.likeness, place)
    different.pop(likeness(held.pile, len(board.piles[held.pile.name]) - held.size), None)
    return list(different.values())


def _preference(board: Board, held: Grab, place: Place) -> tuple[int, ...]:
    """Smaller is better: the longer run of its own suit, then no low card buried, then near."""
    order = list(board.piles)
    number = order.index(place.pile.name)
    if place.tier in (Tier.HOME, Tier.CELL):
        return place.tier, number
    onto, head = board.piles[place.pile.name], held.cards(board)[0]
    own_suit = takewhile(lambda card: is_up(card) and suit(card) == suit(head), reversed(onto))
    lowest = min(map(rank, filter(is_up, onto)), default=KING)
    return place.tier, -len(list(own_suit)), -lowest, abs(number - order.index(held.pile.name))


def with_rules(board: Board) -> Board:
    """In Free Play, a click still sends a card where the rules would let it go."""
    if board.free_play:
        board = Board(board.game, board.position())
        board.options["rules"] = "on"
        for name in board.spots:
            del board.piles[name]
        board.spots.clear()
    return board


def obvious_moves(
    board: Board, held: Grab, *, anywhere: bool = False, visited: Sequence[Hashable] = ()
) -> list[Move] | Refusal:
    """What a click on the held cards does.

    Unless they may go `anywhere`, it is the Amiga's click in games that build foundations by hand.
    The places that they have just `visited`, the latest first, have their turn after all others.
    """
    if held.pile.role is Role.LOOSE or held.depth:
        return Refusal(Reason("nowhere-to-go"))
    board, click = with_rules(board), board.game.click
    found = places(board, held)
    if not found and intents.has_partner(board, held):
        return Refusal(Reason("choose-partner"))
    if click is Click.CHOOSE or not (anywhere or click in (Click.BEST, Click.PLAY)):
        homes = [place for place in found if place.tier is Tier.HOME]
        if not homes:
            choosing = found and click is Click.CHOOSE and anywhere
            return Refusal(Reason("choose-place" if choosing else "nowhere-to-go"))
        found = homes
    if not found:
        return _why_nowhere(board, held)
    if is_home(board, held.pile) and not visited:
        return Refusal(Reason("take-back"))

    # A click that could mean a build should not settle the base rank or the direction.
    found = [place for place in found if not _settles(board, place)] or found

    def recency(place: Place) -> int:
        return len(visited) - visited.index(place.likeness) if place.likeness in visited else 0

    best, *others = sorted(found, key=recency)
    for other in others:
        if other.tier is best.tier and not _can_go_on(board, held, best, other):
            return Refusal(Reason(_choice(held, best, other)))
    return best.moves


def _settles(board: Board, place: Place) -> bool:
    series = place.pile.series
    return bool(series and series.is_choice(board, board.piles[place.pile.name]))


def _can_go_on(board: Board, held: Grab, first: Place, second: Place) -> bool:
    """Whether another click could put a wrong guess right."""
    if first.moves[-1].partner or second.moves[-1].partner:
        return False
    after = Board(board.game, board.position())
    after.shift(held.pile.name, first.pile.name, held.size)
    return not isinstance(intents.drop(after, Grab(first.pile, held.size), second.pile), Refusal)


def _choice(held: Grab, one: Place, other: Place) -> str:
    if one.moves[-1].partner or other.moves[-1].partner:
        return "choose-partner"
    if held.pile.whole:
        return "two-places"
    return "several-foundations" if one.pile.role is Role.FOUNDATION else "choose-place"


def _why_nowhere(board: Board, held: Grab) -> Refusal:
    if any(moves[-1].kind is Kind.SHIFT for moves in intents.drops(board, held).values()):
        return Refusal(Reason("no-better-place"))
    # With only one place to go, the player can be told why not.
    takers = [spec for spec in board.specs() if spec.takes]
    if len(takers) == 1 and isinstance(why := intents.drop(board, held, takers[0]), Refusal):
        return why
    return Refusal(Reason("no-place"))


def is_choice(refusal: Refusal) -> bool:
    """Whether a click was refused only because the place is the player's to choose."""
    return isinstance(refusal.reason, Reason) and refusal.reason.code in _CHOICES


def visited_places(session: Session, held: Grab) -> list[Hashable]:
    """Where the cards lay before each of the last steps, as long as each one moved them."""
    head = face_up(held.cards(session.board)[0])
    visited: list[Hashable] = []
    for index in reversed(range(session.cursor)[-_MOST_VISITS:]):
        move = session.steps[index].moves[0]
        before = Board(session.game, session.position_at(index))
        after = Board(session.game, session.position_at(index + 1))
        source = before.game.specs.get(move.source) if move.kind is Kind.SHIFT else None
        if not source or head not in before.piles[source.name] or head in after.piles[source.name]:
            break
        visited.append(likeness(source, before.piles[source.name].index(head)))
    return visited


def gap_moves(board: Board, pile: PileSpec) -> list[Move]:
    """A click on a gap fetches its card, if only one fits."""
    if board.free_play or not any(isinstance(rule, Gap | Between) for rule in pile.takes):
        return []
    fitting = [m for m in engine.legal(board.game, board.position()) if m.target == pile.name]
    return fitting if len(fitting) == 1 else []


def _homes(board: Board) -> set[str]:
    """Where the order of play, or of pairing, is the whole game, no pile counts."""
    discards = board.game.click is not Click.PAIR
    return {
        spec.name
        for spec in board.specs()
        if (spec.role is Role.FOUNDATION and (spec.series or board.game.click is Click.HOME))
        or (spec.role is Role.DISCARD and discards)
    }


def all_moves_home(board: Board) -> list[Move]:
    """Every card that can go home, one after another, but for those with a choice to make."""
    line: list[Move] = []
    homes = _homes(board)
    for _card in range(sum(map(len, board.piles.values())) if homes else 0):
        ruled, plays = with_rules(board), []
        for pile in ruled.specs():
            if not is_home(ruled, pile) and 1 in engine.liftable(ruled, pile):
                found = [each for each in places(ruled, Grab(pile, 1)) if each.pile.name in homes]
                plays += found[0].moves if len(found) == 1 and not _settles(ruled, found[0]) else []
        if not plays:
            break
        line.append(min(plays, key=lambda move: len(ruled.piles[move.target])))
        board = Board(board.game, engine.play(board.game, board.position(), line[-1:]))
    return line
