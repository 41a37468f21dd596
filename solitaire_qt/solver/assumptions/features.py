"""Facts about a game's tables that several checks need."""

from functools import lru_cache

from solitaire_qt.solver.compiler.entries import FACES
from solitaire_qt.solver.core import layout as core
from solitaire_qt.solver.core.layout import CompiledLayout, PileKind

remembered = lru_cache(maxsize=64)
# By suit: the suits that share its pool, with a bit for each.
ANY_SUIT = bytes([0b1111] * 4)
SAME_COLOUR = bytes([0b1001, 0b0110, 0b0110, 0b1001])


def kinds_of(layout: CompiledLayout, *uses: int) -> list[PileKind]:
    return [kind for kind in dict.fromkeys(layout.kinds) if not uses or kind.use in uses]


def takers_of(layout: CompiledLayout) -> list[PileKind]:
    """The piles that take single cards or runs, but for the foundations."""
    return [k for k in kinds_of(layout) if k.use != core.HOME and (k.starts or k.onto)]


def tableau_must_leave(layout: CompiledLayout) -> bool:
    columns = kinds_of(layout, core.TABLEAU)
    return layout.goal == core.CLEAR_TABLEAU and all(
        k.must_leave == core.ALL_CARDS for k in columns
    )


@remembered
def compares_tops(layout: CompiledLayout) -> bool:
    """A card is then of use merely by lying on top, which no pruning allows for."""
    return any(kind.outranked_by for kind in layout.kinds)


def has_pairs(layout: CompiledLayout) -> bool:
    return any(kind.partners for kind in layout.kinds)


def blocking_piles(layout: CompiledLayout) -> set[int]:
    return {place for blockers in layout.blockers for place in blockers}


def nothing_is_automatic(layout: CompiledLayout) -> bool:
    return not (layout.refilled or layout.removes_suits)


def deals_to_tableau(layout: CompiledLayout) -> bool:
    return any(layout.kinds[place].use == core.TABLEAU for place in layout.dealt_to)


def takes_by_top_card(kind: PileKind) -> bool:
    """Whether what it takes depends on nothing else, such as its size or a run's length."""
    return not (kind.most or kind.one_way or kind.starts_later_from or kind.gives_top_or_all)


def of_rank(rank: int) -> int:
    return 15 << 4 * (rank % 13)


def faces_in(cards: int) -> list[int]:
    return [face for face in FACES if cards >> face & 1]


def ignores_suits(table: list[int], pools: bytes = ANY_SUIT) -> bool:
    """Whether it treats alike the suits of each pool."""
    return all(
        cards == table[face & 60 | suit]
        for face, cards in enumerate(table)
        for suit in range(4)
        if pools[face & 3] >> suit & 1
    ) and all(
        cards >> one & core.ONE_SUIT == cards >> other & core.ONE_SUIT
        for cards in set(table)
        for one in range(4)
        for other in range(one)
        if pools[one] == pools[other]
    )


def each_card_has_one_home(layout: CompiledLayout) -> bool:
    """Foundations go in suit, one for each copy of a card or none, and all of them alike."""
    homes = kinds_of(layout, core.HOME)
    ranks = [rank for kind in homes for rank in kind.series]
    return (
        layout.goal == core.FILL_HOMES
        and 0 < len(ranks) == len(set(ranks))
        and all(kind.in_suit and kind.takes_from and kind.first_suits == 15 for kind in homes)
        and all(layout.kinds.count(kind) == 4 * layout.packs for kind in homes)
        and all(len(k.series) == 13 and layout.packs == 1 for k in homes if k.own_start)
    )


@remembered
def stock_only_feeds_waste(layout: CompiledLayout) -> bool:
    """Cards leave the two only one by one from the waste, and none come back. So a turn changes
    nothing else, and can wait until its card is played.
    """
    if layout.waste < 0 or set(layout.dealt_to) != {layout.waste}:
        return False
    stock, waste = layout.kinds[layout.stock], layout.kinds[layout.waste]
    return (
        waste.gives
        and not (layout.gathered or compares_tops(layout))
        and not (stock.must_leave or waste.must_leave)
        and not (stock.gives or waste.carries or has_pairs(layout))
        and not (layout.deal_needs_cards or layout.deal_needs_room)
        and not {stock, waste} & set(takers_of(layout))
        and not {layout.stock, layout.waste} & {*layout.refill_from, *blocking_piles(layout)}
        and not layout.blockers[layout.waste]
    )


def plain_discard(layout: CompiledLayout) -> int:
    """A pile that takes the same lone cards for good, from any pile and at any time; or -1."""
    roles = {kind.role for kind in layout.kinds if kind.gives}
    for place, kind in enumerate(layout.kinds):
        is_plain = kind.use == core.SINK and not (kind.onto or kind.conditions)
        if is_plain and kind.starts and all(role & kind.starts_from for role in roles):
            return place
    return -1
