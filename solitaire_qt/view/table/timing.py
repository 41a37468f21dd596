"""In what order the cards of a deal or of a step set off."""

from collections.abc import Mapping

from solitaire_qt.controller.controller import Change
from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, face_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind
from solitaire_qt.model.piles import Role

PACES = {"none": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.9}
_BEAT = 0.05
_DEAL_SECONDS = 0.5
_LONGEST_STEP = 2.4


def deal_delays(board: Board) -> Mapping[Card, float]:
    """Row by row, as a dealer would."""
    order = sorted(
        (index, number, face_up(card))
        for number, (name, pile) in enumerate(board.piles.items())
        for index, card in enumerate(pile)
        if name != board.game.stock
    )
    beat = min(_BEAT, _DEAL_SECONDS / max(1, len(order)))
    return {card: turn * beat for turn, (_index, _number, card) in enumerate(order)}


def step_delays(game: Game, change: Change) -> Mapping[Card, float]:
    """The player's own cards go at once; dealt cards and chores follow one by one."""
    assert change.before
    position, beat = change.before, 0.0
    beats: dict[Card, float] = {}
    for number, move in enumerate(change.moves):
        before = Board(game, position)
        position = engine.play(game, position, [move])
        after = Board(game, position)
        if move.kind in (Kind.TURN, Kind.REDEAL) and number >= change.own:
            continue  # in a finish, cards fly home straight from the stock
        for name, pile in after.piles.items():
            if pile is before.piles.get(name):
                continue
            known = set(map(face_up, before.piles.get(name, ())))
            new = [card for card in map(face_up, pile) if card not in known]
            spec = game.specs.get(name)
            own = number < change.own and name == move.target
            if not new or own or spec is None or spec.flow is not None or spec.role is Role.STOCK:
                continue
            # A finished suit peels off from its top, each card sliding under the last.
            for card in reversed(new) if spec.role is Role.FOUNDATION else new:
                beat += 1 if beats or move.kind is not Kind.TURN else 0
                beats[card] = beat
    seconds = min(_BEAT, _LONGEST_STEP / max(1.0, beat))
    return {card: each * seconds for card, each in beats.items()}
