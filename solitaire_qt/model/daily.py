"""The three daily deals. They come from a file that never changes (see docs/daily.md)."""

import json
import re
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solitaire_qt.i18n import _
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import get_game
from solitaire_qt.model.options import RULES
from solitaire_qt.model.session import Session

DIFFICULTIES = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}
SCHEDULE_FILE = Path(__file__).parents[1] / "resources" / "deals" / "daily.json"
ID_PREFIX = "daily-"
_ID = re.compile(rf"{ID_PREFIX}([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})-({'|'.join(DIFFICULTIES)})")


class Daily(NamedTuple):
    day: date
    difficulty: str

    @property
    def id(self) -> str:
        """The `result_id` of every attempt at it, by which a session is known to be daily."""
        return f"{ID_PREFIX}{self.day.isoformat()}-{self.difficulty}"

    @property
    def _slot(self) -> dict[str, Any]:
        return _schedule()[self.day.toordinal() % len(_schedule())][self.difficulty]

    @property
    def game(self) -> Game:
        return get_game(self._slot["game"])

    @property
    def deal(self) -> int:
        deals = self._slot["deals"].split()
        return int(deals[self.day.toordinal() // len(_schedule()) % len(deals)])

    @property
    def options(self) -> dict[str, str]:
        """All of them. One that the file lacks has its default, and defaults never change."""
        return self.game.full_options(self._slot["options"])

    @property
    def is_past(self) -> bool:
        return self.day < today()

    @property
    def is_future(self) -> bool:
        return self.day > today()

    def dealt(self) -> Session:
        session = Session(self.game, self.deal, self.options)
        session.result_id = self.id
        return session

    def is_played_in(self, session: Session) -> bool:
        """Whether the session has this deal's cards and, Free Play apart, only its options."""
        options = self.options
        if (session.game.id, session.deal) != (self.game.id, self.deal):
            return False
        had = session.start_options.items() | {
            setting
            for cursor in range(len(session.steps) + 1)
            for setting in session.position_at(cursor).options
        }
        return session.pack == self.game.pack(self.deal, options) and all(
            name == RULES.name or options[name] == value
            for name, value in had | session.settings_played
        )


def today() -> date:
    """By the player's own clock, so that a day's deals open at local midnight."""
    return date.today()


def deals_of(day: date) -> list[Daily]:
    """The easiest first."""
    return [Daily(day, difficulty) for difficulty in DIFFICULTIES]


def daily_of(result_id: str) -> Daily | None:
    if found := _ID.fullmatch(result_id):
        with suppress(ValueError):
            return Daily(date.fromisoformat(found[1]), found[2])
    return None


@cache
def _schedule() -> list[dict[str, dict[str, Any]]]:
    days: list[dict[str, dict[str, Any]]] = json.loads(SCHEDULE_FILE.read_text(encoding="utf-8"))
    return days
