"""Positions as the player knows them, and guesses at the cards never seen.

An unseen card carries a number of its own in place of its copy, and a face that is only a guess.
"""

import random
from collections.abc import Iterator, Sequence

from solitaire_qt.model.cards import COPY, DOWN, FACE, Card, face_up, is_up
from solitaire_qt.model.position import Position

Faces = tuple[Card, ...]


def is_unseen(card: Card) -> bool:
    return card >= COPY


def cards_on_view(position: Position) -> set[Card]:
    piles = (*position.piles, *(loose.cards for loose in position.loose))
    return {card for pile in piles for card in pile if is_up(card)}


def as_known(position: Position, seen: set[Card] | None) -> Position:
    """The position with all that is not known taken out. With `seen` None, all is known."""
    unseen = [
        card for pile in position.piles for card in pile
        if seen is not None and face_up(card) not in seen
    ]  # fmt: skip
    faces = sorted(card & FACE for card in unseen)
    marked = {card: (n + 1) * COPY | DOWN | faces[n] for n, card in enumerate(unseen)}
    piles = tuple(
        tuple(marked.get(card, card & (FACE | DOWN)) for card in pile) for pile in position.piles
    )
    # The seed would give away every shuffle to come.
    return position._replace(piles=piles, points=0, seed=position.seed if seen is None else 0)


def outline(position: Position) -> tuple[tuple[Card, ...], ...]:
    """What two guesses at one position have in common."""
    return tuple(
        tuple(DOWN if is_unseen(card) else card for card in pile) for pile in position.piles
    )


def without_guesses(position: Position) -> Position:
    """With one face for all unseen cards, so that the piles of different guesses compare."""
    piles = (tuple(c & ~FACE if is_unseen(c) else c for c in pile) for pile in position.piles)
    return position._replace(piles=tuple(piles))


def unseen_faces(position: Position) -> list[Card]:
    return sorted(card & FACE for pile in position.piles for card in pile if is_unseen(card))


def shows_unseen(position: Position) -> bool:
    return any(card >= COPY and not card & DOWN for pile in position.piles for card in pile)


def guesses(faces: Sequence[Card]) -> Iterator[Faces]:
    """Orders for the unseen cards: always the same ones, on any machine."""
    numbers = random.Random(sum(faces))
    while True:
        yield tuple(sorted(faces, key=lambda _face: numbers.random()))


def guessed(position: Position, faces: Faces) -> Position:
    piles = tuple(
        tuple([card & ~FACE | faces[card // COPY - 1] if card >= COPY else card for card in pile])
        for pile in position.piles
    )
    return position._replace(piles=piles)
