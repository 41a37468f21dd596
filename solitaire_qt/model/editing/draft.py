"""A definition as it stands in the editor, right or wrong."""

from collections.abc import Callable, Container
from copy import deepcopy
from functools import cached_property
from itertools import count

from solitaire_qt.i18n import _
from solitaire_qt.model.definitions import limits
from solitaire_qt.model.definitions.files import parse_definition, whole_table
from solitaire_qt.model.definitions.merging import OWN_KEYS
from solitaire_qt.model.definitions.node import DefinitionError
from solitaire_qt.model.definitions.own_texts import as_kept, as_shown
from solitaire_qt.model.definitions.writing import format_definition, format_table
from solitaire_qt.model.editing.follow_up import follow_up
from solitaire_qt.model.editing.paths import Table
from solitaire_qt.model.editing.starters import blank_table
from solitaire_qt.model.game import Game


class Draft:
    """Its text is all of its state, so nothing that was typed can be lost. It never changes."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Draft) and other.text == self.text

    def __hash__(self) -> int:
        return hash(self.text)

    @cached_property
    def table(self) -> Table | None:
        """As the forms show it; None while the text is beyond them. Do not change it."""
        try:
            return as_shown(whole_table(self.text))
        except DefinitionError:
            return None

    @cached_property
    def _loaded(self) -> Game | DefinitionError:
        try:
            return parse_definition(self.text)
        except DefinitionError as error:
            return error

    @property
    def game(self) -> Game | None:
        return self._loaded if isinstance(self._loaded, Game) else None

    @property
    def mistake(self) -> DefinitionError | None:
        return None if isinstance(self._loaded, Game) else self._loaded

    @property
    def name(self) -> str:
        return " ".join(str((self.table or {}).get("name") or _("Unnamed game")).split())

    def edited(self, change: Callable[[Table], object]) -> "Draft":
        """With the change, and what follows from it. The text is then laid out afresh."""
        if self.table is None:
            return self
        table = deepcopy(self.table)
        change(table)
        if repr(table) == repr(self.table):
            return self
        follow_up(self.table, table)
        return Draft(format_table(as_kept(table, whole_table(self.text))))


def blank(taken: Container[str] = ()) -> Draft:
    """`taken` holds the names that the player's games have already."""
    return Draft(format_table({"name": _unused(_("My Game"), taken), **blank_table()}))


def copy_of(game: Game, taken: Container[str] = ()) -> Draft:
    """The same rules, under a name of the player's."""
    table = whole_table(format_definition(game))
    head = {
        "name": _unused(game.name if game.is_own else _("My {game}").format(game=game.name), taken),
        "summary": game.summary if game.is_own else _("Based on {game}.").format(game=game.name),
        "family": game.family,
    }
    stale = (*OWN_KEYS, *(() if game.is_own else ("note",)))  # it tells of the deal as it was
    rest = {key: value for key, value in table.items() if key not in stale}
    return Draft(format_table({key: value for key, value in head.items() if value} | rest))


def _unused(name: str, taken: Container[str]) -> str:
    short = name[: limits.NAME - 4]
    names = (f"{short} {number}" if number > 1 else name[: limits.NAME] for number in count(1))
    return next(each for each in names if each not in taken)
