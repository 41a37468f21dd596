"""Sessions with the cards where a test wants them, brought there by Free Play moves."""

from solitaire_qt.model.cards import DOWN, FACE, parse_card
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import Kind, Move, set_option
from solitaire_qt.model.session import Session


def arranged(game_id, options=None, *, rest="stock", **piles):
    """Piles are given bottom to top, like t1="#3C 7H". The other cards go to `rest`."""
    options = options or {}
    session = Session(get_game(game_id), 1, {**options, "rules": "off"})

    def play(move):
        session.add_step([move])

    for name, pile in reversed(session.board.piles.items()):
        if pile:
            target = {"target": "l1"} if session.position.loose else {"spot": (0, 0)}
            play(Move(Kind.SHIFT, name, size=len(pile), **target))

    def bring(card, target):
        heap = session.board.piles["l1"]
        place = next(n for n, each in enumerate(heap) if each & FACE == card & FACE)
        play(Move(Kind.SHIFT, "l1", target, depth=len(heap) - 1 - place))
        if (heap[place] ^ card) & DOWN:
            play(Move(Kind.FLIP, target))

    for name, cards in piles.items():
        for text in cards.split():
            bring(parse_card(text), name)
    for card in session.board.piles.get("l1", ()):
        bring(card | DOWN if rest == "stock" else card & ~DOWN, rest)
    play(set_option("rules", options.get("rules", "on")))
    whole = Session(session.game, 1, session.start_options)
    whole.add_step(session.moves())
    return whole
