"""The fields of a rule's settings, each of which may be left to one of the game's options."""

from itertools import product
from typing import Any

from solitaire_qt.i18n import _
from solitaire_qt.model.definitions import limits
from solitaire_qt.model.definitions.forms import written_settings
from solitaire_qt.model.editing.fields import (
    Field,
    Kind,
    choice,
    number,
    remove_button,
    storing,
    with_value,
)
from solitaire_qt.model.editing.groups import groups, option_values
from solitaire_qt.model.editing.paths import (
    Path,
    Table,
    drop,
    get,
    has,
    items,
    keys_at,
    listed,
    put,
)
from solitaire_qt.model.editing.rule_paths import condition, form_of
from solitaire_qt.model.editing.titles import RARE, setting_title, value_title
from solitaire_qt.model.editing.value_fields import ROLES, FieldSpec, value_field
from solitaire_qt.model.errors import in_quotes
from solitaire_qt.model.options import NOT, OR
from solitaire_qt.model.values import Setting, Value

_IF, _UNLESS = _("If {option} is {value}"), _("Unless {option} is {value}")


def option_titles(table: Table) -> dict[str, str]:
    names = keys_at(table, ("options",))[: limits.OPTIONS]
    return {name: str(get(table, ("options", name, "title"), name)) for name in names}


def value_titles(table: Table, option: str) -> dict[str, str]:
    path = ("options", option, "values")
    return {value: str(get(table, (*path, value))) for value in keys_at(table, path)}


def conditions(table: Table, *, negatable: bool) -> dict[str, str]:
    titles = {}
    for name, title in option_titles(table).items():
        values = value_titles(table, name)
        forms = [("=", _IF)]
        forms += [(f"{NOT}=", _UNLESS)] * negatable
        for (sign, text), value in product(forms, values):
            titles[name + sign + value] = text.format(
                option=in_quotes(title), value=in_quotes(values[value])
            )
    return titles


def when_field(table: Table, rule: Path) -> list[Field]:
    path, titles = (*rule, "when"), conditions(table, negatable=True)
    name, values, wanted = condition(get(table, path, ""))
    if OR in values and name in option_titles(table):
        known = value_titles(table, name)
        several = _(" or ").join(in_quotes(known.get(each, each)) for each in values.split(OR))
        option = in_quotes(option_titles(table)[name])
        titles[get(table, path)] = (_IF if wanted else _UNLESS).format(option=option, value=several)
    field = choice(table, path, _("Applies"), {None: _("Always")} | titles)
    return [field._replace(rare=not has(table, path))] if titles or has(table, path) else []


def setting_fields(table: Table, rule: Path, kind: type[Value]) -> list[Field]:
    fields: list[Field] = []
    for key, setting in written_settings(kind).items():
        rare = not RARE.isdisjoint((key, f"{kind.tag}.{key}")) and setting.default is not ...
        rare = rare and (key in ("up", "down") or not has(table, (*rule, key)))
        found = _fields(
            FieldSpec(table, (*rule, key), setting_title(kind.tag, key), setting.default), setting
        )
        fields += (field._replace(rare=field.rare or rare) for field in found)
    return fields


def _fields(spec: FieldSpec, setting: Setting) -> list[Field]:
    form, default = form_of(setting), setting.default
    if form == "choice":
        values = [each.value for each in setting.annotation if each.value != "loose"]
        titles = {value: value_title(setting.key, value) for value in values}
        return [choice(*spec.table_path_title, titles, getattr(default, "value", None))]
    if isinstance(default, Value):
        return inner_fields(*spec.table_path_title, type(default))
    if form == "move points":
        return _move_points(spec.table, spec.path)
    if setting.spelling and setting.spelling.by_option:
        return varying_fields(form, spec)
    return [value_field(form, spec)]


def inner_fields(table: Table, path: Path, title: str, kind: type[Value]) -> list[Field]:
    """A switch and, while it is on, the settings of the value that stands there."""

    def turn(table: Table, on: bool) -> None:
        if on != has(table, path):
            storing(path)(table, {} if on else None)

    switch = Field(path, title, Kind.SWITCH, has(table, path), turn)
    return [switch, *(setting_fields(table, path, kind) if has(table, path) else ())]


def followed_options(value: Any) -> list[str]:
    """Those that decide a setting. Of a list of limits, there may be several."""
    return [str(each["option"]) for each in listed(value) if has(each, ("option",))]


def varying_fields(form: str, spec: FieldSpec) -> list[Field]:
    table, path = spec.table, spec.path
    value, titles = get(table, path), option_titles(table)
    sources = tuple(
        (name, _("Option {option}").format(option=in_quotes(title)))
        for name, title in titles.items()
    )

    def follow(table: Table, name: str) -> None:
        if name != (followed_options(value) or [""])[0]:
            first = next(iter(listed(value)), spec.default)
            now = next(iter(option_values(table, first).values()), first)
            now = now if isinstance(now, int | str) else {"suits": "CDHS"}.get(form, "unlimited")
            values = dict.fromkeys(value_titles(table, name), now)
            put(table, path, {"option": name, "values": values} if name else now)

    if not (names := followed_options(value)):
        field = value_field(form, spec)
        title = _("Leave {setting} to an option").format(setting=in_quotes(spec.title))
        tool = Field(path, title, Kind.MENU, None, follow, sources, name="settings")
        return [field._replace(tools=(tool,) if sources else ())]
    choices = with_value((("", _("Always the same")), *sources), names[0])
    fields = [Field(path, spec.title, Kind.CHOICE, names[0], follow, choices, name="option")]
    place = next(each for each in items(table, path) if has(table, (*each, "option")))
    return fields + _by_value(form, spec._replace(path=place), names[0])


def _by_value(form: str, spec: FieldSpec, option: str) -> list[Field]:
    """A field for each value of the option. Those that just mean themselves are rarely wanted."""
    path, values = (*spec.path, "values"), option_values(spec.table, get(spec.table, spec.path))
    shown = {"piles": spec.table.get("piles"), "values": values}

    def storing_all(field: Field) -> Field:
        def store(table: Table, answer: Any) -> None:
            changed = {"values": dict(values)}
            field.put(changed, answer)
            if changed["values"] != values:
                put(table, path, changed["values"])

        rare = not has(spec.table, path)
        return field._replace(path=(*path, field.path[-1]), put=store, rare=rare)

    titles = value_titles(spec.table, option)
    labels = {name: _("With {value}").format(value=in_quotes(titles[name])) for name in values}
    return [
        storing_all(value_field(form, FieldSpec(shown, ("values", name), label, ...)))
        for name, label in labels.items()
    ]


def _move_points(table: Table, path: Path) -> list[Field]:
    def title(source: Any, target: Any) -> str:
        source, target = (ROLES.get(str(each), str(each)) for each in (source, target))
        return _("{source} to {target}").format(source=source, target=target)

    def add(table: Table, roles: tuple[str, str]) -> None:
        move = {"from": roles[0], "to": roles[1], "points": 10}
        put(table, path, [*listed(get(table, path)), move])

    def field(move: Path) -> Field:
        name = title(get(table, (*move, "from")), get(table, (*move, "to")))
        remove = remove_button(move, name, lambda table: drop(table, move))
        points = number(table, (*move, "points"), name, -limits.POINTS, limits.POINTS, None)
        return points._replace(tools=(remove,))

    roles = dict.fromkeys(group.role.value for group in groups(table))
    moves = tuple((pair, title(*pair)) for pair in product(roles, roles) if pair[1] != "stock")
    adding = Field(path, _("Add a Move"), Kind.MENU, None, add, moves)
    return [*map(field, items(table, path)), adding]
