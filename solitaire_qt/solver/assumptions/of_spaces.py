"""What the spaces of positions assume of a game, and the easier games that stand in for it."""

from collections import Counter
from functools import reduce
from operator import or_

from solitaire_qt.model.piles import Role
from solitaire_qt.solver.assumptions.features import (
    ANY_SUIT,
    compares_tops,
    each_card_has_one_home,
    has_pairs,
    ignores_suits,
    kinds_of,
    nothing_is_automatic,
    of_rank,
    remembered,
    stock_only_feeds_waste,
    takers_of,
    takes_by_top_card,
)
from solitaire_qt.solver.assumptions.of_heuristics import is_like_yukon
from solitaire_qt.solver.compiler.entries import FACES, ROLE_BITS
from solitaire_qt.solver.core import layout as core
from solitaire_qt.solver.core.layout import CompiledLayout

_RED = 0b0110
_ALTERNATE_DOWN = [(15 ^ _RED if _RED >> (f & 3) & 1 else _RED) << (f & 60) >> 4 for f in FACES]


@remembered
def is_klondike(layout: CompiledLayout) -> bool:
    """Klondike's space has the rules built in, but for whole runs, taking back and the stock."""
    uses = Counter(kind.use for kind in layout.kinds)
    if not layout.is_plain or uses != {core.STOCK: 1, core.WASTE: 1, core.HOME: 4, core.TABLEAU: 7}:
        return False
    column, home = kinds_of(layout, core.TABLEAU)[0], kinds_of(layout, core.HOME)[0]
    from_play = column.role | layout.kinds[layout.waste].role
    from_all = from_play | (home.role if home.gives else 0)
    return (
        len(kinds_of(layout)) == len(uses)
        and (column.role, home.role) == (ROLE_BITS[Role.TABLEAU], ROLE_BITS[Role.FOUNDATION])
        and stock_only_feeds_waste(layout)
        and each_card_has_one_home(layout)
        and nothing_is_automatic(layout)
        and not any(layout.blockers)
        and (home.series, home.starts) == (list(range(13)), of_rank(0))
        and not (home.carries or from_play & ~(home.starts_from & home.takes_from))
        and column.onto == column.carries == _ALTERNATE_DOWN
        and (column.starts, column.takes_runs) == (of_rank(12), True)
        and takes_by_top_card(column)
        and not from_all & ~(column.starts_from & column.takes_from)
    )


@remembered
def is_yukon(layout: CompiledLayout) -> bool:
    """All cards lie in like columns until they go home for good, and move with their loads.

    Two cards take the same cards or none in common, and none that could start a column.
    """
    if not (layout.is_plain and is_like_yukon(layout) and layout.goal == core.FILL_HOMES):
        return False
    column, *others = (kind for kind in kinds_of(layout) if kind.use != core.HOME)
    sets = set(column.onto)
    return (
        not (others or layout.gathered or any(kind.gives for kind in kinds_of(layout, core.HOME)))
        and layout.kinds.count(column) == len(layout.columns)
        and all(one == other or not one & other for one in sets for other in sets)
        and not any(cards & column.starts for cards in sets)
    )


@remembered
def any_card_fills_for_a_deal(layout: CompiledLayout) -> bool:
    """A deal waits for the spaces, and the top card of any pile that it goes to may fill one."""
    kinds = [layout.kinds[place] for place in layout.dealt_to]
    roles = reduce(or_, (kind.role for kind in kinds), 0)
    return (
        layout.is_plain
        and layout.deal_needs_cards
        and not (layout.refilled or any(layout.blockers))
        and all(kind.gives and not kind.whole_runs for kind in kinds)
        and all(kind.starts == core.ALL_CARDS and not roles & ~kind.starts_from for kind in kinds)
    )


@remembered
def refills_can_wait(layout: CompiledLayout) -> bool:
    """The player could make each refill by hand: from the waste, after one turn if it is empty."""
    return (
        layout.is_plain
        and layout.refill_from in ([layout.waste], [layout.waste, layout.stock])
        and layout.dealt_to == [layout.waste]
        and not (layout.gathered or compares_tops(layout))
        and layout.kinds[layout.waste].gives
        and not layout.deal_needs_cards
        and len({layout.kinds[place] for place in layout.refilled}) == 1
        and not any(layout.blockers)
    )


@remembered
def only_homes_tell_suits(layout: CompiledLayout, pools: bytes = ANY_SUIT) -> bool:
    """One pack is built on the tableau, and a pool's suits differ only when a card goes home."""
    others = [kind for kind in kinds_of(layout) if kind.use != core.HOME]
    return (
        layout.is_plain
        and layout.packs == 1
        and layout.suits_matter
        and not (layout.gathered or compares_tops(layout))
        and layout.goal == core.FILL_HOMES
        and any(kind.onto for kind in kinds_of(layout, core.TABLEAU))
        and all(kind.use in (core.TABLEAU, core.CELL) for kind in takers_of(layout))
        and all(ignores_suits(table, pools) for k in others for table in (k.onto, k.carries))
        and all(ignores_suits([kind.starts] * 4, pools) for kind in others)
        and all(layout.kinds[place].use != core.TABLEAU for place in layout.refill_from)
        and not (layout.removes_suits or has_pairs(layout))
    )


@remembered
def runs_trade_cards(layout: CompiledLayout) -> bool:
    """Runs in any suit move between a few columns, whose spaces take the reserve's card at once."""
    columns = kinds_of(layout, core.TABLEAU)
    return (
        only_homes_tell_suits(layout)
        and len(layout.columns) < 8  # which keeps each rank's count within four bits
        and len(layout.reserves) == len(layout.dealt_to) == 1
        and (layout.refilled, layout.refill_from) == (layout.columns, layout.reserves)
        and all(blockers in ([], layout.reserves) for blockers in layout.blockers)
        and all(kind.takes_runs and kind.carries == kind.onto for kind in columns)
    )


def runs_fill_spaces(layout: CompiledLayout) -> bool:
    columns = kinds_of(layout, core.TABLEAU)
    return any(kind.role & (kind.starts_from | kind.starts_later_from) for kind in columns)


@remembered
def runs_go_through_spaces(layout: CompiledLayout) -> bool:
    """Cards are built one at a time, and any of them may rest in a space."""
    columns = kinds_of(layout, core.TABLEAU)
    return (
        layout.is_plain
        and len(columns) == 1
        and bool(columns[0].onto and columns[0].role & columns[0].starts_from)
        and columns[0].starts == core.ALL_CARDS
        and takes_by_top_card(columns[0])
        and nothing_is_automatic(layout)
        and not any(kind.carries for kind in layout.kinds)
        and not any(layout.blockers)
    )
