"""Entries for the rules of the whole game: its stock, its redeal, its own steps and its goal."""

from solitaire_qt.model.cards import rank
from solitaire_qt.model.options import value_of
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import NO_BASE
from solitaire_qt.model.rules.automatic import Refill, RemoveSuits
from solitaire_qt.model.rules.base import in_force
from solitaire_qt.model.rules.chosen_base import ChooseBase, OfferBase
from solitaire_qt.model.rules.forced_play import ToWasteOrHand
from solitaire_qt.model.rules.goals import AllGoals, Clear, CompleteFoundations, SuitColumns
from solitaire_qt.model.rules.redeals import DealAgain, Gather, TurnWaste
from solitaire_qt.model.rules.series import Start
from solitaire_qt.model.rules.stock import ToHand, ToPiles, ToWaste
from solitaire_qt.solver.compiler import further_rules
from solitaire_qt.solver.compiler.draft import GameDraft
from solitaire_qt.solver.compiler.entries import (
    FACES,
    Entries,
    GameSetting,
    mask_of_ranks,
    mask_of_suits,
    require,
)
from solitaire_qt.solver.core import layout as core
from solitaire_qt.solver.shuffles import NoRedeal

IN_SUIT_DOWN = [1 << face >> 4 for face in FACES]
_IN_SUIT_ROUND = [1 << (face - 4) % 52 for face in FACES]


def read_game(setting: GameSetting) -> GameDraft:
    require(setting.base != NO_BASE, "a base rank that is yet to be chosen")
    draft = GameDraft(setting)
    game, layout = draft.game, draft.layout
    layout.stock = draft.places((game.stock,))[0] if game.stock else -1
    layout.waste = draft.places((game.waste,))[0] if game.waste else -1
    layout.columns = draft.places(game.named(Role.TABLEAU))
    layout.reserves = draft.places(game.named(Role.RESERVE))
    if game.turning:
        require(game.stock, "a turning without a stock")
        (further_rules.TURNING if further_rules.TURNING.has(game.turning) else _TURNING).compile(
            game.turning, draft
        )
    _REDEAL.compile(game.redeal, draft)
    steps = in_force(game.automatic, draft.board.options)
    steps = [step for step in steps if type(step) is not ChooseBase]  # it has had its say
    is_plain = len(steps) == 1 and _AUTOMATIC.has(steps[0]) and layout.is_plain
    is_plain = is_plain and not getattr(steps[0], "while_empty", ())
    for step in steps:
        (_AUTOMATIC if is_plain else further_rules.AUTOMATIC).compile(step, draft)
    (further_rules.GOAL if further_rules.GOAL.has(game.goal) else _GOAL).compile(game.goal, draft)
    further_rules.read_piles(draft)
    return draft


_TURNING = Entries[GameDraft]()


@_TURNING.entry(ToWaste, "cards", "passes")
def _to_waste(rule: ToWaste, draft: GameDraft) -> None:
    draft.layout.dealt_to = draft.places(rule.targets(draft.board))


@_TURNING.entry(ToHand)
def _to_hand(rule: ToHand, draft: GameDraft) -> None:
    draft.layout.dealt_to = draft.places(rule.targets(draft.board))
    draft.layout.deal_needs_room = True


@_TURNING.entry(ToWasteOrHand, "passes")
def _to_waste_or_hand(rule: ToWasteOrHand, draft: GameDraft) -> None:
    game = draft.game
    require(game.redeal.limit(draft.board), "endless passes that are not alike")
    draft.layout.dealt_to = draft.places((game.waste, game.named(Role.HAND)[0]))
    draft.layout.forces_play = True


@_TURNING.entry(OfferBase, "piles", "no_spaces", "last", "offers", "skip_spaces")
@_TURNING.entry(ToPiles, "piles", "no_spaces", "last", "skip_spaces")
def _to_piles(rule: ToPiles, draft: GameDraft) -> None:
    layout = draft.layout
    layout.dealt_to, layout.last_few = draft.places(rule.piles + rule.last), len(rule.last)
    layout.deal_needs_cards = value_of(rule.no_spaces, draft.board.options)
    layout.skips_spaces = rule.skip_spaces
    require(not (rule.skip_spaces and rule.last), "a last deal that passes over spaces")
    is_plain = not (layout.deal_needs_cards or layout.waste in layout.dealt_to)
    require(is_plain or not rule.last, "a last deal beside a waste, or one that waits for spaces")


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
        require(draft.game.stock and rule.piles, "a redeal that cannot be dealt")
        layout.gathered, layout.gather_size = draft.places(rule.piles), rule.size
        layout.gather_shuffles, layout.pass_limit = rule.shuffle, limit or 0


@_REDEAL.entry(DealAgain, "piles", "passes")
def _deal_again(rule: DealAgain, draft: GameDraft) -> None:
    _gather(Gather(rule.piles, 1, rule.passes), draft)
    piles = [draft.piles[place] for place in draft.places(rule.piles)]
    require(all(any(pile.carries) for pile in piles), "cards are hidden again that move singly")
    slots = rule.slots(draft.board)
    draft.layout.gather_slots = [2 * rule.piles.index(name) + down for name, down in slots]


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
    wraps = len(suit) == 13 and any(
        h.spec.series and h.spec.series.start is Start.OWN for h in homes
    )
    start = Start.OWN if wraps else Start.FIXED
    for home in homes:
        series = home.spec.series
        is_suit = series and (series.ranks, series.start) == (suit, start) and series.in_suit
        is_suit = is_suit and series and not series.first_suits
        require(is_suit and len(suit) > 1, "runs are removed that are not whole suits")
        require(not (home.gives or home.receives), "removed suits are in play")
    for pile in draft.piles:
        runs = _IN_SUIT_ROUND if wraps else IN_SUIT_DOWN
        carries = runs if pile.spec.role is Role.TABLEAU else [0] * 52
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
        require(len(rule.keep) < 13, "a goal that keeps every rank")
        draft.must_leave[place] |= core.ALL_CARDS & ~mask_of_ranks(rule.keep)


@_GOAL.entry(SuitColumns, "count")
def _suit_columns(rule: SuitColumns, draft: GameDraft) -> None:
    """The core counts the cards that lie in order, at home or in columns, and wants all 52 so."""
    homes = [pile.spec.series for pile in draft.piles if pile.spec.series]
    require(draft.layout.goal_gain or not homes, "foundations that the goal ignores")
    suits = tuple({each.first_suits[0] for each in homes if len(each.first_suits) == 1})
    whole = all(each.in_suit and len(set(each.ranks)) == len(each.ranks) == 13 for each in homes)
    fits = whole and len(suits) == len(homes) == 4 - rule.count
    require(fits and sorted(draft.pack) == list(FACES), "columns of part of the pack")
    draft.layout.column_cards &= ~mask_of_suits(suits)
    for pile in draft.piles:
        if pile.spec.role is Role.TABLEAU:
            is_plain = any(pile.carries) and not (pile.spec.covered_by or pile.series)
            require(is_plain, "columns whose cards move singly")
        else:
            require(not pile.gives or pile.spec.role in _NOT_COLUMNS, "piles besides the columns")
    draft.layout.goal, draft.layout.goal_gain = core.SUIT_COLUMNS, 52


_NOT_COLUMNS = (Role.STOCK, Role.CELL, Role.HAND, Role.RESERVE, Role.FOUNDATION)


@_GOAL.entry(AllGoals, "goals")
def _all_goals(rule: AllGoals, draft: GameDraft) -> None:
    goals = in_force(rule.goals, draft.board.options)
    kinds = {type(goal) for goal in goals}
    together = kinds == {Clear} or (kinds == {CompleteFoundations, SuitColumns} and len(goals) == 2)
    require(len(goals) == 1 or together, "goals of several kinds")
    for goal in sorted(goals, key=lambda goal: type(goal) is SuitColumns):
        _GOAL.compile(goal, draft)
