"""Games, options and values as people type them: case, spaces, accents and punctuation aside."""

import re
from collections.abc import Iterable, Mapping

from solitaire_qt.i18n import ENGLISH, _, language
from solitaire_qt.model.errors import InputError, quoted
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import GAME_IDS, Entry, english_entries, entries, get_game
from solitaire_qt.model.options import Option, Options

APOSTROPHES = "'`\u00b4\u2018\u2019\u02bc\u2032"
GENERIC_WORDS = ("solitaire", "patience")  # may follow any game's name
_SPELLING = {**dict.fromkeys(map(ord, APOSTROPHES)), ord("&"): " and ", ord("œ"): "oe"}
_SPELLING |= {hiragana: chr(hiragana + 0x60) for hiragana in range(0x3041, 0x3097)}  # as katakana
_LIKENESS = 0.7


def words(text: str) -> list[str]:
    """In lower case, without accents, apostrophes or invisible characters."""
    plain = text.translate(_SPELLING)
    if not plain.isascii():
        from unicodedata import category, normalize

        letters = normalize("NFKD", plain).casefold()
        plain = "".join(each for each in letters if category(each) not in ("Mn", "Cf"))
    return re.findall(r"[^\W_]+", plain.casefold())


def folded(text: str) -> str:
    """What is the same in every way of typing a name."""
    return "".join(words(text))


def game_names() -> dict[str, list[str]]:
    """Each folded name, with the ids that answer to it. An English name means the same anywhere."""
    names = _names_of(entries())
    return names if language() == ENGLISH else names | _names_of(english_entries())


def _names_of(games: Iterable[Entry]) -> dict[str, list[str]]:
    """A game's own name hides others' aliases."""
    own: dict[str, list[str]] = {}
    others: dict[str, list[str]] = {}
    for entry in games:
        for found, names in ((own, (entry.id, entry.name)), (others, entry.aliases)):
            for key in set(map(folded, names)):
                found.setdefault(key, []).append(entry.id)
    return others | own


def find_game(text: str) -> Game:
    """The game of that id, name or other name. Raises InputError, with the nearest name if any."""
    key = folded(text)
    for game_id in GAME_IDS:
        if game_id.replace("-", "") == key:
            return get_game(game_id)
    names = game_names()
    forms = (key, *(key.removesuffix(word) for word in GENERIC_WORDS))
    games = [get_game(game_id) for game_id in next((names[k] for k in forms if k in names), ())]
    if len(games) == 1:
        return games[0]
    if games:
        message = _("{name} is a name of several games: {games}")
        raise InputError(message.format(name=quoted(text), games=", ".join(g.name for g in games)))
    if near := nearest_game(text):
        message = _("unknown game {name}: did you mean {nearest}?")
        raise InputError(message.format(name=quoted(text), nearest=near.name))
    raise InputError(_("unknown game {name}").format(name=quoted(text)))


def named_game(name: str | None, rules_file: str | None) -> Game:
    """The game that `--game` or `--rules` gives."""
    if rules_file is None:
        return find_game(name or "")
    from solitaire_qt.model.definitions.files import read_definition

    return read_definition(rules_file)


def nearest_game(text: str) -> Game | None:
    # "Solitaire" in two names is no likeness.
    generic = "|".join(GENERIC_WORDS)
    names = {re.sub(f"(?<=.)({generic})$", "", key): ids for key, ids in game_names().items()}
    near = _nearest(re.sub(f"({generic})$", "", folded(text)), names)
    return get_game(names[near][0]) if near else None


def option_named(game: Game, text: str) -> Option | None:
    """By its name, or by its title in the menu."""
    name = _match(text, {name: option.title for name, option in game.all_options.items()})
    return game.all_options[name] if name else None


def value_named(option: Option, text: str) -> str | None:
    # Punctuation counts in a number: -3 is not 3, and 1.0 is not 10.
    if text not in option.values and re.search(r"[-\u2212.,]\d", text):
        return None
    return _match(text, option.values)


def read_setting(game: Game, name: str, value: str) -> tuple[str, str]:
    """An option and its value, as they are stored. Raises InputError with the cause."""
    option = option_named(game, name)
    if option is None and (near := _nearest(name, game.all_options)):
        message = _("{game} has no option {name}: did you mean {nearest}?")
        raise InputError(message.format(game=game.name, name=quoted(name), nearest=near))
    option = option or game.option(name)
    found = value_named(option, value)
    if found is None and (near := _nearest(value, filter(str.isalpha, option.values))):
        message = _("option {name} has no value {value}: did you mean {nearest}?")
        raise InputError(message.format(name=option.name, value=quoted(value), nearest=near))
    return option.name, found or option.checked(value)


def read_options(game: Game, typed: Options) -> dict[str, str]:
    return dict(read_setting(game, name, value) for name, value in typed.items())


def _match(text: str, titles: Mapping[str, str]) -> str | None:
    if text in titles:
        return text
    names = {folded(title): name for name, title in titles.items()}
    return (names | {folded(name): name for name in titles}).get(folded(text))


def _nearest(text: str, names: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    key, known = folded(text), {folded(name): name for name in names}
    begun = [each for each in known if len(key) > 3 and each.startswith(key)]
    close = begun if len(begun) == 1 else get_close_matches(key, known, 1, _LIKENESS) or begun
    return known[close[0]] if close else None
