"""The pairs of top cards that a pile takes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.solver.core.layout import pack_move
from solitaire_qt.solver.core.working_position import WorkingPosition

if TYPE_CHECKING:
    from mypy_extensions import i64


def pairs_onto(working: WorkingPosition, sources: i64, home: i64) -> list[int]:
    """As packed moves. `sources` has a bit for each pile that may give."""
    piles = working.start
    kind = piles[home].kind
    moves: list[int] = []
    follows_a_like_space = home > 0 and piles[home - 1] is piles[home]
    if kind.pairs_only_start and (piles[home].size or follows_a_like_space):
        return moves
    free: i64 = 0
    first: i64 = -1
    for stack in piles:
        first += 1
        if sources >> first & 1:
            free |= stack.bit
    first = -1
    for stack in piles:
        first += 1
        if not sources >> first & 1:
            continue
        partners: i64 = kind.partners[stack.card]
        if not partners & free:
            continue
        second: i64 = -1
        for other in piles:
            second += 1
            if other.bit & partners and sources >> second & 1 and second != first:
                moves.append(pack_move(first, home, 1, second))
    if kind.pairs_with_cover:
        _add_pairs_with_covers(moves, working, sources, home)
    return moves


def _add_pairs_with_covers(
    moves: list[int], working: WorkingPosition, sources: i64, home: i64
) -> None:
    piles = working.start
    partners = piles[home].kind.partners
    under: i64 = -1
    for stack in piles:
        under += 1
        cover = (
            working.only_blocker(under)
            if stack.run and working.layout.pairs_under >> under & 1
            else -1
        )
        if cover >= 0 and sources >> cover & 1:
            if piles[cover].bit & partners[stack.card]:
                moves.append(pack_move(under, home, 1, cover))
            if stack.bit & partners[piles[cover].card]:
                moves.append(pack_move(cover, home, 1, under))
