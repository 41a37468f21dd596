"""Finding games by any of their names, however those are typed."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from solitaire_qt.model.names import words
from solitaire_qt.view.dialogs.chooser.catalogue import Listed, family_title

_SHORTEST_CLUE = 3  # fewer letters than this would be found in every description
_LIKENESS = 0.78
# Every letter typed goes through all the names and descriptions again.
_words_of = lru_cache(maxsize=2000)(words)


class Match(NamedTuple):
    game: Listed
    alias: str = ""  # the other name that it was found by


def search(games: Iterable[Listed], query: str) -> list[Match]:
    """The best first. A slip of spelling is forgiven only when nothing else is found."""
    wanted, games = words(query), list(games)
    if not wanted:
        return [Match(game) for game in games]
    ranked = [found for game in games if (found := _ranked(game, wanted))]
    return [match for _rank, match in sorted(ranked, key=lambda found: found[0])] or [
        match for game in games if (match := _misspelt(game, wanted))
    ]


def _starts_words(wanted: list[str], parts: list[str]) -> bool:
    return all(any(word.startswith(each) for word in parts) for each in wanted)


def _names(game: Listed) -> list[tuple[list[str], Match]]:
    aliases = [(_words_of(alias), Match(game, alias)) for alias in game.aliases]
    return [(_words_of(game.name), Match(game)), *aliases]


def _ranked(game: Listed, wanted: list[str]) -> tuple[int, Match] | None:
    """Smaller is better: a whole name, its start, its words, a part of it, the description."""
    typed, found = "".join(wanted), []
    for parts, match in _names(game):
        name = "".join(parts)
        tests = (name == typed, name.startswith(typed), _starts_words(wanted, parts), typed in name)
        if any(tests):
            found.append((2 * tests.index(True) + bool(match.alias), match))
    if not found and len(typed) >= _SHORTEST_CLUE:
        about = (game.name, family_title(game), game.origin, game.summary)
        if _starts_words(wanted, _words_of(" ".join(about))):
            return 8, Match(game)
    return min(found, key=lambda each: each[0], default=None)


def _misspelt(game: Listed, wanted: list[str]) -> Match | None:
    typed = "".join(wanted)
    for parts, match in _names(game):
        forms = ("".join(parts), *parts)
        if any(SequenceMatcher(None, typed, form).ratio() >= _LIKENESS for form in forms):
            return match
    return None
