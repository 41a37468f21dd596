"""What is assumed of a game when a move is made at once, or left out."""

from functools import reduce
from operator import or_

from solitaire_qt.solver.assumptions.features import (
    blocking_piles,
    deals_to_tableau,
    each_card_has_one_home,
    faces_in,
    has_pairs,
    kinds_of,
    nothing_is_automatic,
    of_rank,
    plain_discard,
    remembered,
    takers_of,
    takes_by_top_card,
)
from solitaire_qt.solver.compiler.entries import FACES
from solitaire_qt.solver.core import layout as core
from solitaire_qt.solver.core import steps
from solitaire_qt.solver.core.layout import CompiledLayout


@remembered
def spare_cards_can_go(layout: CompiledLayout) -> bool:
    """A card is of use only to be built on, and can reach its one home from wherever it plays."""
    homes = kinds_of(layout, core.HOME)
    players = reduce(or_, (k.role for k in kinds_of(layout) if k.gives and k not in homes), 0)
    return (
        each_card_has_one_home(layout)
        and not any(players & ~kind.takes_from for kind in homes)
        and not any(players & ~kind.starts_from for kind in homes if kind.starts)
        and not any(layout.blockers[n] for n, kind in enumerate(layout.kinds) if kind in homes)
        and all(kind.use in (core.TABLEAU, core.CELL, core.RESERVE) for kind in takers_of(layout))
        and not (layout.removes_suits or layout.deal_needs_cards or deals_to_tableau(layout))
        and not layout.forces_play
        and _refills_cost_nothing(layout)
        and (home_is_final(layout) or _builds_down_the_series(layout))
        and (not has_pairs(layout) or pairs_have_no_other_use(layout))
    )


def _refills_cost_nothing(layout: CompiledLayout) -> bool:
    """A space takes only a reserve's card, which can then still go wherever it could before."""
    if not layout.refilled:
        return True
    source, space = layout.kinds[layout.refill_from[0]], layout.kinds[layout.refilled[0]]
    others = [kind for kind in takers_of(layout) if kind is not space]
    suppliers = [space.takes_from, *(r for k in others for r in (k.takes_from, k.starts_from))]
    return (
        len(layout.refill_from) == 1
        and source.use == core.RESERVE
        and not (source.carries or source in takers_of(layout))
        and all(layout.kinds[place] is space for place in layout.refilled)
        and space.gives
        and all(roles & space.role or not roles & source.role for roles in suppliers)
        and not any(kind.whole_runs or kind.starts_later_from for kind in others)
    )


def _builds_down_the_series(layout: CompiledLayout) -> bool:
    """So a card that is buried at home is of no more use than the spare one on top of it."""
    earlier = {
        rank: of_rank(before)
        for kind in kinds_of(layout, core.HOME)
        for before, rank in zip(kind.series, kind.series[1:], strict=False)
        if not kind.own_start
    }
    return not carries_loads(layout) and not any(
        cards & ~earlier.get(face >> 2, 0) for face, cards in enumerate(builds_of(layout))
    )


def pairs_have_no_other_use(layout: CompiledLayout) -> bool:
    """Each card has one partner, and the two start their foundation or belong to none."""
    needed = {rank for kind in layout.kinds for rank in kind.series}
    paired = []
    for kind in kinds_of(layout):
        for one, others in enumerate(kind.partners):
            for two in faces_in(others):
                paired += [one, two]
                ranks = [one >> 2, two >> 2]
                starts = ranks == kind.series[:2] and one & 3 == two & 3 and kind.pairs_only_start
                if not (starts if kind.series else needed.isdisjoint(ranks)):
                    return False
    return (
        layout.packs == 1
        and len(paired) == len(set(paired))
        and len(layout.dealt_to) <= 1
        and home_is_final(layout)
        and not any(builds_of(layout))
        and not any(kind.pairs_with_cover for kind in layout.kinds)
    )


def builds_of(layout: CompiledLayout) -> list[int]:
    tables = [kind.onto for kind in takers_of(layout) if kind.onto]
    return [reduce(or_, (table[face] for table in tables), 0) for face in FACES]


@remembered
def home_is_final(layout: CompiledLayout) -> bool:
    return not any(kind.gives for kind in kinds_of(layout, core.HOME))


@remembered
def carries_loads(layout: CompiledLayout) -> bool:
    """Whether a card can move with others on it that could not have been built there."""
    builds = builds_of(layout)
    return any(
        cards & ~builds[face]
        for kind in kinds_of(layout)
        for face, cards in enumerate(kind.carries)
    )


@remembered
def dependants(layout: CompiledLayout) -> list[int]:
    """By card: those that may need it to lie on. The next of its suit could follow it home."""
    builds = builds_of(layout)
    series = kinds_of(layout, core.HOME)[0].series
    if len(series) < 13:
        return builds
    after, before = ({series[n]: series[(n + way) % 13] for n in range(13)} for way in (1, -1))
    above, below = ([1 << 4 * to[f >> 2] + (f & 3) for f in FACES] for to in (after, before))
    can_follow = (
        layout.packs == 1
        and home_is_final(layout)
        and not any(kind.carries for kind in layout.kinds)
        and not any(kind.own_start for kind in layout.kinds)
        and not any(cards & ~(above[f] | below[f]) for f, cards in enumerate(builds))
    )
    return [cards & ~above[f] for f, cards in enumerate(builds)] if can_follow else builds


@remembered
def splits_can_wait(layout: CompiledLayout) -> bool:
    """A split only trades one bare card for another that takes the same cards, or for a space
    that would take them too. And a card needs to be bare only to go home.
    """
    columns = kinds_of(layout, core.TABLEAU)
    if len(columns) != 1 or takers_of(layout) != columns:
        return False
    column = columns[0]
    sets = set(column.onto)
    fills = bool(column.starts_from & column.role)
    return (
        layout.goal == core.FILL_HOMES
        and bool(column.carries)
        and column.carries == column.onto
        and column.takes_runs
        and takes_by_top_card(column)
        and all(one == other or not one & other for one in sets for other in sets)
        and all(cards & column.starts in (0, cards) for cards in sets)
        and not (fills and column.takes_from & ~column.starts_from)
        and not (layout.removes_suits or deals_to_tableau(layout) or has_pairs(layout))
        and not layout.forces_play
    )


@remembered
def shortest_cycle(layout: CompiledLayout) -> int:
    """The fewest cards in a run whose head could be built on its own top; 0 if none wraps."""
    builds = builds_of(layout)
    takers = {cards: faces_in(cards) for cards in set(builds)}
    reached = [{cards} for cards in builds]
    for length in range(1, 53):
        if any(cards >> face & 1 for face in FACES for cards in reached[face]):
            return length
        reached = [{builds[f] for cards in each for f in takers[cards]} for each in reached]
    return 0


@remembered
def turning_hinders_nothing(layout: CompiledLayout) -> bool:
    """The stock goes only to an empty hand, which has no other use."""
    if not layout.deal_needs_room or len(layout.dealt_to) != 1:
        return False
    hand, stock = layout.dealt_to[0], layout.kinds[layout.stock]
    return (
        layout.kinds[hand].use == core.CELL
        and layout.waste < 0
        and not (stock.gives or {stock, layout.kinds[hand]} & set(takers_of(layout)))
        and nothing_is_automatic(layout)
        and not any(layout.blockers)
    )


def _any_has_a_partner(layout: CompiledLayout, faces: int) -> bool:
    return any(
        partners and (partners | 1 << face) & faces
        for kind in kinds_of(layout)
        for face, partners in enumerate(kind.partners)
    )


@remembered
def harmless_discard(layout: CompiledLayout) -> int:
    """The pile that takes lone cards which nothing else can use, or -1. They need only go."""
    takers = takers_of(layout)
    if len(takers) != 1 or layout.goal != core.CLEAR_TABLEAU:
        return -1
    sink = takers[0]
    harmless = (
        sink.use == core.SINK
        and not sink.onto
        and not _any_has_a_partner(layout, sink.starts)
        and not any(k.carries or not k.role & sink.starts_from for k in layout.kinds if k.gives)
        and layout.dealt_to in ([], [layout.waste])
        and nothing_is_automatic(layout)
    )
    return layout.kinds.index(sink) if harmless else -1


def kept_piles_only_gain(layout: CompiledLayout, cards: list[bytes]) -> bool:
    """Cards go only to piles that each keep one suit, and a card there lets more in, never fewer.

    No second pile can start in a suit, since the card that would start it has been played.
    """
    kept = [(k, pile) for k, pile in zip(layout.kinds, cards, strict=True) if k.use == core.KEPT]
    return (
        bool(kept)
        and takers_of(layout) == [kind for kind, _pile in kept]
        and layout.packs == 1
        and layout.goal == core.CLEAR_TABLEAU
        and all(
            k.starts >> pile[0] & 1 and len({c & 3 for c in pile}) == 1 for k, pile in kept if pile
        )
        and set(layout.dealt_to) <= {layout.waste}
        and not (layout.steps or layout.turning or layout.gathered or any(layout.blockers))
        and not (layout.deal_needs_cards or layout.deal_needs_room or has_pairs(layout))
        and not any(kind.gives_once_empty or kind.gives_last_only for kind in layout.kinds)
        and nothing_is_automatic(layout)
    )


@remembered
def lone_cards_only_hinder(layout: CompiledLayout) -> bool:
    """Cards only leave, from under covers or from the ends of one waste, and some go alone.

    Such a card makes no pair, and the others keep their order without it.
    """
    if (discard := plain_discard(layout)) < 0 or not isinstance(layout.turning, steps.ToHand):
        return False
    sink, hand, waste = layout.kinds[discard], layout.turning.hand, layout.turning.waste
    return (
        layout.goal == core.CLEAR_TABLEAU
        and takers_of(layout) == [sink]
        and waste >= 0
        and layout.blockers[waste] == [hand]
        and layout.pairs_under == 1 << waste
        and not _any_has_a_partner(layout, sink.starts)
        and not any(k.carries or k.conditions or k.gives_once_empty for k in layout.kinds)
        and not layout.kinds[layout.stock].gives
        and all(k.must_leave == core.ALL_CARDS for k in layout.kinds if k.gives)
        and all(hand not in each for n, each in enumerate(layout.blockers) if n != waste)
        and blocking_piles(layout) - {hand} <= set(layout.columns)
        and _keeps_ends_in_play(layout, hand, waste)
    )


def _keeps_ends_in_play(layout: CompiledLayout, hand: int, waste: int) -> bool:
    others, last = layout.steps[:-1], next(reversed(layout.steps), None)
    return (
        isinstance(last, steps.Refill)
        and (last.places, last.sources, last.while_empty) == ([hand], [waste], [])
        and len(others) <= 1
        and all(
            isinstance(step, steps.RefillFromBelow)
            and step.sources == [waste]
            and step.places[0] not in (hand, *layout.columns)
            for step in others
        )
    )
