"""Sets of waste piles against Python's own sets."""

import random

from solitaire_qt.solver.core.wastes import Wastes, WasteSets


def piles_of(sets: WasteSets, wastes: Wastes) -> frozenset[tuple[int, ...]]:
    if wastes.place < 0:
        return frozenset([()] if wastes is sets.bare else [])
    topped = {(*pile, wastes.card) for pile in piles_of(sets, wastes.beneath)}
    return piles_of(sets, wastes.others) | topped


def test_sets_of_wastes_hold_what_plain_sets_do_and_are_made_once() -> None:
    numbers = random.Random(1)
    order = numbers.sample(range(52), 12)
    sets = WasteSets(bytes(order))
    known = {frozenset(): sets.none, frozenset([()]): sets.bare}

    def check(found: Wastes, piles) -> None:
        assert piles_of(sets, found) == piles
        assert known.setdefault(piles, found) is found

    for card in order:
        for piles in numbers.choices(list(known), k=20):
            check(sets.covered(known[piles], card), frozenset((*pile, card) for pile in piles))
        for _time in range(40):
            one, other = numbers.choices(list(known), k=2)
            check(sets.union(known[one], known[other]), one | other)
            gone = numbers.choice(order)
            check(sets.without(known[one], gone), frozenset(p for p in one if gone not in p))
    assert max(map(len, known)) > 20
