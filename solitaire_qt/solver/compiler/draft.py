"""A game's tables while its rules are read."""

from collections import Counter

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import FACE
from solitaire_qt.model.piles import Role
from solitaire_qt.solver.compiler.entries import FACES, GameSetting, require
from solitaire_qt.solver.compiler.pile_rules import PileDraft, draft_of
from solitaire_qt.solver.core.conditions import Condition
from solitaire_qt.solver.core.layout import CompiledLayout

_MOST_PILES = 62  # a set of piles is one machine word
_MOST_CARDS = 255  # a move's count is one byte


class GameDraft:
    def __init__(self, setting: GameSetting) -> None:
        self.game, self.board = setting.game, setting.board()
        require(len(self.game.piles) <= _MOST_PILES, f"more than {_MOST_PILES} piles")
        self.pack = pack_of(self.board, with_jokers=True)
        self.piles = [draft_of(self.board, spec) for spec in self.game.piles]
        self.must_leave = [0] * len(self.piles)
        self.ordered: set[int] = set()  # the piles that some rule tells from their like
        self.kept: set[int] = set()  # those that give nothing, but whose cards a rule asks for
        self.reads_suits = False
        self.conditions: dict[int, list[Condition]] = {}
        self.layout = CompiledLayout()
        self.layout.packs = max(Counter(self.pack).values())

    def places(self, names: tuple[str, ...]) -> list[int]:
        order = list(self.game.specs)
        require(set(names) <= set(order), "a rule names a pile that the game lacks")
        return [order.index(name) for name in names]

    def in_play(self, names: tuple[str, ...], *, ordered: bool = True) -> list[int]:
        """The places of piles that a rule outside the tables reads or changes."""
        places = self.places(names)
        for pile in (self.piles[place] for place in places):
            spec, is_stock = pile.spec, pile.spec.name == self.game.stock
            shows = pile.gives and not (pile.gives_last_only or spec.series or spec.present)
            is_free = not spec.covered_by or spec.name == self.game.waste
            require(is_stock or (shows and is_free), "a rule looks into a pile that is out of play")
        self.ordered.update(places if ordered else ())
        self.layout.is_plain = False
        return places

    def of_role(self, role: Role) -> list[PileDraft]:
        return [pile for pile in self.piles if pile.spec.role is role]


def pack_of(board: Board, *, with_jokers: bool = False) -> list[int]:
    pack = [card & FACE for card in board.game.cards(board.options)]
    require(0 < len(pack) <= _MOST_CARDS, f"more than {_MOST_CARDS} cards")
    require(max(pack) in FACES or with_jokers, "jokers")
    return pack
