"""Finding games by any of their names, however those are typed."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from solitaire_qt.model.game import Game
from solitaire_qt.model.wording import family_title, origin

_APOSTROPHES = "'`\u00b4\u2018\u2019\u02bc"
_SHORTEST_CLUE = 3  # fewer letters than this would be found in every description
_LIKENESS = 0.78


class Match(NamedTuple):
    game: Game
    alias: str = ""  # the other name that it was found by


def search(games: Iterable[Game], query: str) -> list[Match]:
    """The best first. A slip of spelling is forgiven only when nothing else is found."""
    wanted, games = _words(query), list(games)
    if not wanted:
        return [Match(game) for game in games]
    ranked = [found for game in games if (found := _ranked(game, wanted))]
    return [match for _rank, match in sorted(ranked, key=lambda found: found[0])] or [
        match for game in games if (match := _misspelt(game, wanted))
    ]


def _words(text: str) -> list[str]:
    bare = text.translate(dict.fromkeys(map(ord, _APOSTROPHES)))
    letters = unicodedata.normalize("NFKD", bare).casefold()
    return re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))


def _starts_words(wanted: list[str], words: list[str]) -> bool:
    return all(any(word.startswith(each) for word in words) for each in wanted)


def _names(game: Game) -> list[tuple[list[str], Match]]:
    aliases = [(_words(alias), Match(game, alias)) for alias in game.aliases]
    return [(_words(game.name), Match(game)), *aliases]


def _ranked(game: Game, wanted: list[str]) -> tuple[int, Match] | None:
    """Smaller is better: a whole name, its start, its words, a part of it, the description."""
    typed, found = "".join(wanted), []
    for words, match in _names(game):
        name = "".join(words)
        tests = (name == typed, name.startswith(typed), _starts_words(wanted, words), typed in name)
        if any(tests):
            found.append((2 * tests.index(True) + bool(match.alias), match))
    if not found and len(typed) >= _SHORTEST_CLUE:
        about = (game.name, family_title(game), origin(game), game.summary, game.setup)
        if _starts_words(wanted, _words(" ".join(about))):
            return 8, Match(game)
    return min(found, key=lambda each: each[0], default=None)


def _misspelt(game: Game, wanted: list[str]) -> Match | None:
    typed = "".join(wanted)
    for words, match in _names(game):
        forms = ("".join(words), *words)
        if any(SequenceMatcher(None, typed, form).ratio() >= _LIKENESS for form in forms):
            return match
    return None
