"""Figures and results in words."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from solitaire_qt.controller.figures import Unit
from solitaire_qt.controller.numbers import NOTHING, number
from solitaire_qt.controller.records import MIXED, Result, Summary, clock_text
from solitaire_qt.i18n import _, listed, pgettext
from solitaire_qt.model import scoring
from solitaire_qt.model.games import get_game, has_namesake, is_known
from solitaire_qt.view.score_text import score_text

_AIDS = {
    "undo": pgettext("an aid that was used", "Undo"),
    "restart": _("Restart"),
    "view-stack": _("View Stack"),
    "hint": _("Hint"),
    "solver": _("Solver"),
}


def percent(share: float) -> str:
    """Rounded, but never to 0 or 100 unless that is exact."""
    whole = round(100 * share)
    return _("{percent}%").format(percent=min(max(whole, 1), 99) if 0 < share < 1 else whole)


def rate(summary: Summary) -> str:
    return percent(summary.rate) if summary.played else NOTHING


def share(value: float | None) -> str:
    return NOTHING if value is None else percent(value)


def score(game_id: str, system: str, points: int) -> str:
    return score_text(get_game(game_id), system, points) if is_known(game_id) else number(points)


def clock(seconds: float | None) -> str:
    return NOTHING if seconds is None else clock_text(seconds)


def game_name(game_id: str) -> str:
    """A later version may have recorded games that this one lacks."""
    if not is_known(game_id):
        return game_id
    game = get_game(game_id)
    if not has_namesake(game):
        return game.name
    return _("{game} (rules {mark})").format(game=game.name, mark=game.id.partition("~")[2][:4])


def variant_name(game_id: str, variant: str) -> str:
    """The options that set it apart, with the game's main one. Empty if there are none."""
    if variant == MIXED:
        return _("Options changed in play")
    chosen = dict(word.partition("=")[::2] for word in variant.split())
    return listed(
        _("{option}: {value}").format(
            option=option.title,
            value=option.values.get(chosen.get(option.name, option.default), "?"),
        )
        for option in (get_game(game_id).options if is_known(game_id) else ())
        if option.name in chosen or (option.main and option.changes_odds)
    )


def game_and_variant(game_id: str, variant: str) -> str:
    return " · ".join(filter(None, (game_name(game_id), variant_name(game_id, variant))))


def outcome(result: Result) -> str:
    if result.impossible:
        return _("Lost, impossible")
    return _("Won") if result.won else _("Lost")


def deal(result: Result) -> str:
    if result.set_up:
        return _("Set up")
    if not result.daily:
        return str(result.deal)
    text = _("Daily of {day}, late: {deal}") if result.late else _("Daily of {day}: {deal}")
    return text.format(day=axis_date(result.daily.day, Unit.DAY), deal=result.deal)


def aids(result: Result) -> str:
    return listed(_AIDS.get(aid, aid) for aid in result.aids.split())


def options(result: Result) -> str:
    """Those that are not the defaults."""
    known = get_game(result.game).all_options if is_known(result.game) else {}
    return listed(
        _("{option}: {value}").format(option=option.title, value=option.values.get(value, value))
        for name, value in result.readable_options().items()
        if (option := known.get(name)) and value not in (option.default, option.window_default)
    )


def axis_date(start: date, unit: Unit) -> str:
    # Translators: these are Qt date formats.
    pattern = {Unit.MONTH: _("MMM yyyy"), Unit.YEAR: _("yyyy")}.get(unit, _("d MMM"))
    return _dated(start, pattern)


def period_name(start: date, unit: Unit) -> str:
    if unit in (Unit.MONTH, Unit.YEAR):
        return axis_date(start, unit)
    day = _dated(start, _("d MMM yyyy"))
    return _("Week of {day}").format(day=day) if unit is Unit.WEEK else day


def day_name(day: date) -> str:
    return _dated(day, _("d MMMM yyyy"))


def month_name(day: date) -> str:
    name = QLocale().standaloneMonthName(day.month)
    return _("{month} {year}").format(month=name, year=day.year)


def _dated(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def system_title(game_id: str, system: str) -> str:
    return scoring.system_title(get_game(game_id), system) if is_known(game_id) else system
