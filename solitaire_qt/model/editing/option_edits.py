"""Adding and removing a draft's options and their values, with all that depends on them."""

from collections.abc import Callable
from itertools import count
from typing import Any

from solitaire_qt.i18n import _
from solitaire_qt.model.editing.groups import groups, option_values
from solitaire_qt.model.editing.paths import Table, drop, get, keys_at, listed, put, table_at
from solitaire_qt.model.editing.rule_paths import all_rules, condition, remove_rule
from solitaire_qt.model.options import NOT, OR


def unused_key(table: Table, start: str) -> str:
    return next(key for n in count(1) if (key := f"{start}{n}") not in table)


def add_option(table: Table) -> None:
    values = {"choice1": _("First choice"), "choice2": _("Second choice")}
    key = unused_key(table_at(table, ("options",)), "option")
    put(table, ("options", key), {"title": _("New option"), "values": values, "changes_odds": True})


def add_value(table: Table, name: str) -> None:
    """Whatever depends on the option starts out the same as under its default."""

    def spelt_out(setting: Table) -> Table:
        values = option_values(table, setting)
        return setting | {"values": values | {key: next(iter(values.values()), 1)}}

    key = unused_key(table_at(table, ("options", name, "values")), "choice")
    _change_settings(table, name, spelt_out)
    put(table, ("options", name, "values", key), _("Another choice"))
    drop(table, ("options", name, "digit_keys"))


def remove_value(table: Table, name: str, value: str) -> None:
    def without(setting: Table) -> Table:
        drop(setting, ("values", value))
        return setting

    _change_settings(table, name, without)
    for key in ("values", "everyday"):
        drop(table, ("options", name, key, value))
    if get(table, ("options", name, "window_default")) == value:
        drop(table, ("options", name, "window_default"))
    for rule in all_rules(table):
        option, values, wanted = condition(get(table, (*rule.path, "when"), ""))
        if option == name and (left := [each for each in values.split(OR) if each != value]):
            put(table, (*rule.path, "when"), f"{name}{NOT * (not wanted)}={OR.join(left)}")
    _settle_conditions(table, name, lambda each: False if each == value else None)


def make_default(table: Table, name: str, value: str) -> None:
    values = table_at(table, ("options", name, "values"))
    if value in list(values)[1:]:
        put(table, ("options", name, "values"), {value: values[value]} | values)


def settle(table: Table, name: str, value: str = "") -> None:
    """Remove the option, and leave the game as it is under this value, or else the default."""

    def settled(setting: Table) -> Any:
        found = option_values(table, setting).get(value, 1)
        other, wanted, _equal = condition(setting.get("when", ""))
        if other in ("", name):
            return "unlimited" if other and wanted != value else found
        # A limit that holds only under another option's value.
        others = keys_at(table, ("options", other, "values"))
        values = {each: found if each == wanted else "unlimited" for each in others}
        return {"option": other, "values": values}

    values = keys_at(table, ("options", name, "values"))
    value = value if value in values else next(iter(values), "")
    _change_settings(table, name, settled)
    _settle_conditions(table, name, lambda each: value in each.split(OR))
    drop(table, ("options", name))
    for group in groups(table):
        if get(table, (*group.path, "count")) == 0:
            drop(table, group.path)


def _change_settings(part: Any, name: str, change: Callable[[Table], Any]) -> None:
    """Replace each `{ option = name }`."""
    if isinstance(part, dict | list):
        for key in list(part) if isinstance(part, dict) else range(len(part)):
            if isinstance(part[key], dict) and part[key].get("option") == name:
                part[key] = change(part[key])
            else:
                _change_settings(part[key], name, change)


def _settle_conditions(table: Table, name: str, is_so: Callable[[str], bool | None]) -> None:
    """`is_so` says whether the option has a value; None if that is still open."""

    def verdict(text: Any) -> bool | None:
        option, value, wanted = condition(text)
        return None if option != name or (so := is_so(value)) is None else so == wanted

    for rule in reversed(list(all_rules(table))):
        for setting in rule.settings("passes"):
            limits = get(table, (*rule.path, setting.key))
            for place, limit in enumerate(limits if isinstance(limits, list) else ()):
                if (holds := verdict(get(limit, ("when",)))) is not None:
                    del limit["when"]
                    limits[place] = limit if holds else "unlimited"
        holds = verdict(get(table, (*rule.path, "when")))
        if holds is not None:
            drop(table, (*rule.path, "when")) if holds else remove_rule(table, rule.path)
    if verdict(table.get("turn_up_by_hand")) is not None:
        del table["turn_up_by_hand"]
    for preset in keys_at(table, ("presets",)):
        path = ("presets", preset, "options")
        if left := [each for each in listed(get(table, path)) if verdict(each) is None]:
            put(table, path, left)
        else:
            drop(table, ("presets", preset))
