"""Piles and moves in words. Nothing is named that a sighted player could not see."""

from collections.abc import Iterable, Sequence

from solitaire_qt.i18n import _, capitalised, listed, ngettext, paragraph, sentence
from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import RANK_NAMES, Card, card_name, is_up, rank
from solitaire_qt.model.checks import check, size_of
from solitaire_qt.model.intents import Grab
from solitaire_qt.model.moves import REDEAL, Kind, Move
from solitaire_qt.model.nouns import all_of
from solitaire_qt.model.piles import Fan, PileSpec, Role

_MOST_CHORES_NAMED = 3
_ON_A_PILE = {
    Kind.OVER: _("All of {source} turned over."),
    Kind.SHUFFLE: _("{source} shuffled."),
    Kind.SQUARE: _("{source} squared up."),
    Kind.FAN: _("{source} fanned out."),
}


def on_view(board: Board, spec: PileSpec) -> range:
    """The places of the cards that show their face or back, rather than only an edge."""
    size, turning = len(board.piles[spec.name]), board.game.turning
    fan = board.fan_of(spec)
    if fan is Fan.DRAW and turning:
        return range(max(0, size - turning.draw(board.options)), size)
    return range(max(0, size - 1) if fan is Fan.SQUARED else 0, size)


def cards_of_rank(board: Board, wanted: int) -> dict[Card, PileSpec]:
    """Those whose faces are on view, each with its pile."""
    return {
        card: spec
        for spec in board.specs()
        for place in on_view(board, spec)
        if is_up(card := board.piles[spec.name][place]) and rank(card) == wanted
    }


def _seen(card: Card) -> str:
    return card_name(card) if is_up(card) else _("a face-down card")


def _face_down(count: int) -> str:
    number = _("one") if count == 1 else RANK_NAMES[count] if count <= 10 else count
    # Translators: up to ten, {count} is a rank's word, which may need a form to be a numeral.
    return ngettext("{count} face down", "{count} face down", count).format(count=number)


def describe_pile(board: Board, spec: PileSpec) -> str:
    """Such as "Column 3, two face down, queen of clubs": from the bottom up."""
    pile, shown = board.piles[spec.name], on_view(board, spec)
    parts, backs = [spec.title], 0
    if shown.start and is_up(pile[-1]):
        parts.append(ngettext("{count} card", "{count} cards", len(pile)).format(count=len(pile)))
    else:
        backs = shown.start
    for card in pile[shown.start :]:
        if is_up(card):
            parts += [_face_down(backs), card_name(card)] if backs else [card_name(card)]
        backs = 0 if is_up(card) else backs + 1
    if backs:
        parts.append(_face_down(backs))
    return listed([*parts, *_remarks(board, spec)])


def _remarks(board: Board, spec: PileSpec) -> Iterable[str]:
    pile = board.piles[spec.name]
    if not pile:
        yield _("empty")
        if spec.role is Role.STOCK and not check(board, REDEAL):
            yield _("ready for a redeal")
    elif board.is_covered(spec):
        over = (board.game.specs[name].title for name in spec.covered_by if board.piles[name])
        yield _("under {piles}").format(piles=all_of(over))
    series = spec.series
    if series and (needed := series.reminder(board.base, pile)):
        yield _("next: {rank}").format(rank=RANK_NAMES[needed])


def describe_card(board: Board, spec: PileSpec, place: int) -> str:
    """A card that has others on it."""
    pile = board.piles[spec.name]
    count = len(pile) - 1 - place
    text = ngettext(
        "{card}, under {count} card, {pile}", "{card}, under {count} cards, {pile}", count
    )
    return capitalised(text.format(card=_seen(pile[place]), count=count, pile=spec.title))


def describe_table(board: Board) -> str:
    specs = (spec for spec in board.specs() if spec.outline or board.piles[spec.name])
    return paragraph(sentence(describe_pile(board, spec)) for spec in specs)


def _head(board: Board, held: Grab) -> Card:
    """The card by which a player knows the held ones. Of a squared pile, only the top shows."""
    cards = held.cards(board)
    first = len(board.piles[held.pile.name]) - held.depth - held.size
    return cards[0] if first in on_view(board, held.pile) else cards[-1]


def describe_held(board: Board, held: Grab) -> str:
    card, more = _seen(_head(board, held)), held.size - 1
    if not more:
        return card
    text = ngettext("{card} with {count} more", "{card} with {count} more", more)
    return text.format(card=card, count=more)


def _as_one(board: Board, moves: Sequence[Move]) -> Move:
    """The single moves that carry a run, as the one move that the player means."""
    last = moves[-1]
    if len(moves) == 1 or last.kind is not Kind.SHIFT:
        return last
    size = sum((move.target == last.target) - (move.source == last.target) for move in moves)
    is_run = 0 < size <= len(board.piles.get(moves[0].source, ()))  # a file's step may be anything
    return Move(Kind.SHIFT, moves[0].source, last.target, size) if is_run else moves[0]


def _grab(board: Board, move: Move) -> Grab:
    source = board.spec(move.source)
    assert source
    return Grab(source, size_of(board, move) if move.kind is Kind.SHIFT else 1, move.depth)


def moved_card(board: Board, moves: Sequence[Move]) -> Card:
    """The card by which a player knows what one gesture's moves carry."""
    return _head(board, _grab(board, _as_one(board, moves)))


def describe_move(board: Board, moves: Sequence[Move]) -> str:
    """A sentence for one gesture's moves, that serves before they are made and after."""
    move = _as_one(board, moves)
    if move.kind is Kind.TURN:
        return _("A turn of the stock.")
    if move.kind is Kind.REDEAL:
        return _("A redeal of the waste.") if board.game.waste else _("A redeal.")
    if move.kind is Kind.SET:
        return _("A change of the rules.")
    held, target = _grab(board, move), board.spec(move.target)
    words = {"cards": describe_held(board, held), "source": held.pile.title}
    if move.kind is Kind.FLIP:
        text = _("A card of {source} turned over.")
    elif move.kind in _ON_A_PILE:
        text = _ON_A_PILE[move.kind]
    elif target is None:
        text = _("{cards} from {source} to the bare felt.")
    elif move.kind is Kind.PAIR:
        text = _("{cards} from {source}, with {other} from {partner}, to {target}.")
        words["other"] = _seen(board.piles[move.partner][-1])
        words["partner"] = board.game.specs[move.partner].title
    elif target.role is Role.TABLEAU and (onto := board.top(target.name)) is not None:
        text = _("{cards} from {source} onto {other}, {target}.")
        words["other"] = _seen(onto)
    else:
        text = _("{cards} from {source} to {target}.")
    return capitalised(text.format(target=target.title if target else "", **words))


def describe_step(before: Board, moves: Sequence[Move], own: int) -> str:
    """The player's `own` moves, the chores that followed them, and what came to light."""
    game, chores = before.game, moves[own:]
    gestures = [moves[:own], *([move] for move in chores)]
    sentences, moved, board = [], set[Card](), before
    for gesture in gestures:
        sentences.append(describe_move(board, gesture))
        move = _as_one(board, gesture)
        if move.kind in (Kind.SHIFT, Kind.PAIR):
            moved.update(_grab(board, move).cards(board), board.piles.get(move.partner, ())[-1:])
        board = Board(game, engine.play(game, board.position(), gesture))
    if (count := len(chores)) > _MOST_CHORES_NAMED:
        text = ngettext("{count} more move followed.", "{count} more moves followed.", count)
        sentences[1:] = [text.format(count=count)]
    if not game.goal.reached(board):
        sentences += changes(before, board, moved)
    return paragraph(sentences)


def changes(before: Board, after: Board, known: Iterable[Card] = ()) -> list[str]:
    """A sentence for each pile that has a new top card, other than the `known` ones."""
    known = set(known)
    # When a row closes up, its piles only change their numbers.
    known.update(
        top
        for s in before.specs()
        if s.flow is not None and (top := before.top(s.name)) is not None
    )
    sentences = []
    for spec in after.specs():
        was, pile = before.piles.get(spec.name, ()), after.piles[spec.name]
        if not pile:
            if was and spec.outline:
                sentences.append(_("{pile} is empty.").format(pile=spec.title))
        elif pile[-1:] != was[-1:] and pile[-1] not in known:
            if is_up(pile[-1]) or spec.role is not Role.STOCK:
                text = _("{pile} shows {card}.")
                sentences.append(text.format(pile=spec.title, card=_seen(pile[-1])))
        elif is_up(pile[-1]) and before.is_covered(spec) and not after.is_covered(spec):
            text = _("{card}, {pile}, is free.")
            sentences.append(capitalised(text.format(pile=spec.title, card=_seen(pile[-1]))))
    return sentences
