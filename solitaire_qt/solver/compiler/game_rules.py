"""Entries for the rules of the whole game: its stock, its redeal, its own steps and its goal."""

from collections import Counter

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import FACE, rank
from solitaire_qt.model.options import value_of
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.automatic import Refill, RemoveSuits
from solitaire_qt.model.rules.base import in_force
from solitaire_qt.model.rules.goals import AllGoals, Clear, CompleteFoundations, SuitColumns
from solitaire_qt.model.rules.redeals import Gather, TurnWaste
from solitaire_qt.model.rules.series import Start
from solitaire_qt.model.rules.stock import ToHand, ToPiles, ToWaste
from solitaire_qt.solver.compiler.entries import FACES, Entries, GameSetting, mask_of_ranks, require
from solitaire_qt.solver.compiler.pile_rules import PileDraft, draft_of
from solitaire_qt.solver.core import layout as core
from solitaire_qt.solver.core.layout import CompiledLayout
from solitaire_qt.solver.shuffles import NoRedeal

IN_SUIT_DOWN = [1 << face >> 4 for face in FACES]
_MOST_PILES = 62  # a set of piles is one machine word
_MOST_CARDS = 255  # a move's count is one byte


class GameDraft:
    """A game's tables while its rules are read."""

    def __init__(self, setting: GameSetting) -> None:
        self.game, self.board = setting.game, setting.board()
        require(len(self.game.piles) <= _MOST_PILES, f"more than {_MOST_PILES} piles")
        self.pack = pack_of(self.board)
        self.piles = [draft_of(self.board, spec) for spec in self.game.piles]
        self.must_leave = [0] * len(self.piles)
        self.layout = CompiledLayout()
        self.layout.packs = max(Counter(self.pack).values())

    def places(self, names: tuple[str, ...]) -> list[int]:
        order = list(self.game.specs)
        require(set(names) <= set(order), "a rule names a pile that the game lacks")
        return [order.index(name) for name in names]

    def of_role(self, role: Role) -> list[PileDraft]:
        return [pile for pile in self.piles if pile.spec.role is role]


def pack_of(board: Board) -> list[int]:
    pack = [card & FACE for card in board.game.cards(board.options)]
    require(0 < len(pack) <= _MOST_CARDS, f"more than {_MOST_CARDS} cards")
    require(max(pack) in FACES, "jokers")
    return pack


def read_game(setting: GameSetting) -> GameDraft:
    draft = GameDraft(setting)
    game, layout = draft.game, draft.layout
    layout.stock = draft.places((game.stock,))[0] if game.stock else -1
    layout.waste = draft.places((game.waste,))[0] if game.waste else -1
    if game.turning:
        require(game.stock, "a turning without a stock")
        _TURNING.compile(game.turning, draft)
    _REDEAL.compile(game.redeal, draft)
    steps = in_force(game.automatic, draft.board.options)
    require(len(steps) <= 1, "several automatic steps")
    for step in steps:
        _AUTOMATIC.compile(step, draft)
    _GOAL.compile(game.goal, draft)
    return draft


_TURNING = Entries[GameDraft]()


@_TURNING.entry(ToWaste, "cards", "passes")
def _to_waste(rule: ToWaste, draft: GameDraft) -> None:
    draft.layout.dealt_to = draft.places(rule.targets(draft.board))


@_TURNING.entry(ToHand)
def _to_hand(rule: ToHand, draft: GameDraft) -> None:
    draft.layout.dealt_to = draft.places(rule.targets(draft.board))
    draft.layout.deal_needs_room = True


@_TURNING.entry(ToPiles, "piles", "no_spaces")
def _to_piles(rule: ToPiles, draft: GameDraft) -> None:
    draft.layout.dealt_to = draft.places(rule.piles)
    draft.layout.deal_needs_cards = value_of(rule.no_spaces, draft.board.options)


_REDEAL = Entries[GameDraft]()


@_REDEAL.entry(TurnWaste, "shuffle")
def _turn_waste(rule: TurnWaste, draft: GameDraft) -> None:
    limit = rule.limit(draft.board) if rule.applies(draft.game) else 1
    require(limit == 1 or not rule.shuffle, "a waste that is shuffled")
    draft.layout.pass_limit = 0 if limit is None else max(1, limit)


@_REDEAL.entry(Gather, "piles", "size", "passes", "shuffle")
def _gather(rule: Gather, draft: GameDraft) -> None:
    limit, layout = rule.limit(draft.board), draft.layout
    if limit is None or limit > 1:
        require(draft.game.stock and rule.piles and rule.size > 0, "a redeal that cannot be dealt")
        layout.gathered, layout.gather_size = draft.places(rule.piles), rule.size
        layout.gather_shuffles, layout.pass_limit = rule.shuffle, limit or 0


@_REDEAL.entry(NoRedeal)
def _no_redeal(rule: NoRedeal, draft: GameDraft) -> None:
    """One pass is the core's default."""


_AUTOMATIC = Entries[GameDraft]()


@_AUTOMATIC.entry(Refill, "role", "sources")
def _refill(rule: Refill, draft: GameDraft) -> None:
    piles = [p for p in draft.of_role(rule.role) if not p.leaves_when_empty]
    refilled = draft.places(tuple(pile.spec.name for pile in piles))
    sources = draft.places(rule.sources)
    require(not set(refilled) & set(sources), "a refill that never ends")
    if refilled:
        draft.layout.refilled, draft.layout.refill_from = refilled, sources


@_AUTOMATIC.entry(RemoveSuits)
def _remove_suits(rule: RemoveSuits, draft: GameDraft) -> None:
    """The core removes any run that is as long as a suit."""
    ranks = [rank(face) for face in draft.pack]
    suit = tuple(range(max(ranks), min(ranks) - 1, -1))
    homes = draft.of_role(Role.FOUNDATION)
    for home in homes:
        series = home.spec.series
        is_suit = series and (series.ranks, series.start) == (suit, Start.FIXED) and series.in_suit
        require(is_suit and len(suit) > 1, "runs are removed that are not whole suits")
        require(not (home.gives or home.receives), "removed suits are in play")
    for pile in draft.piles:
        carries = IN_SUIT_DOWN if pile.spec.role is Role.TABLEAU else [0] * 52
        require(pile.carries == carries, "suits are removed that do not move as runs")
        require(not pile.spec.covered_by, "suits are removed from covered piles")
        require(not pile.series or pile in homes, "a series outside the foundations")
    draft.layout.removes_suits, draft.layout.suit_length = True, len(suit)


_GOAL = Entries[GameDraft]()


@_GOAL.entry(CompleteFoundations)
def _foundations(rule: CompleteFoundations, draft: GameDraft) -> None:
    draft.layout.goal = core.FILL_HOMES
    draft.layout.goal_gain = sum(len(pile.series) for pile in draft.piles)


@_GOAL.entry(Clear, "cards", "piles", "keep")
def _clear(rule: Clear, draft: GameDraft) -> None:
    require(not any(pile.series for pile in draft.piles), "foundations that the goal ignores")
    draft.layout.goal = core.CLEAR_TABLEAU
    for place in draft.places(rule.piles or draft.game.named(Role.TABLEAU)):
        draft.must_leave[place] |= core.ALL_CARDS & ~mask_of_ranks(rule.keep)


@_GOAL.entry(SuitColumns, "count")
def _suit_columns(rule: SuitColumns, draft: GameDraft) -> None:
    """The core counts the cards that lie as they are built, and wants all 52 so."""
    require(rule.count == 4 and sorted(draft.pack) == list(FACES), "columns of part of the pack")
    require(not any(pile.series for pile in draft.piles), "foundations that the goal ignores")
    for pile in draft.piles:
        if pile.spec.role is Role.TABLEAU:
            builds = pile.onto == IN_SUIT_DOWN and pile.takes_from and any(pile.carries)
            require(builds and not pile.spec.covered_by, "columns that are not built in suit")
        else:
            require(not pile.gives or pile.spec.role in _NOT_COLUMNS, "piles besides the columns")
    draft.layout.goal, draft.layout.goal_gain = core.SUIT_COLUMNS, 52


_NOT_COLUMNS = (Role.STOCK, Role.CELL, Role.HAND, Role.RESERVE)


@_GOAL.entry(AllGoals, "goals")
def _all_goals(rule: AllGoals, draft: GameDraft) -> None:
    goals = in_force(rule.goals, draft.board.options)
    require(len(goals) == 1 or {type(goal) for goal in goals} == {Clear}, "goals of several kinds")
    for goal in goals:
        _GOAL.compile(goal, draft)
