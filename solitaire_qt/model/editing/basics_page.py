"""The first page: the few choices that make most games. Each is a field of another page too."""

from typing import Any

from solitaire_qt.i18n import _
from solitaire_qt.model.definitions import limits
from solitaire_qt.model.editing.fields import Field, Kind, Section, with_value, words
from solitaire_qt.model.editing.groups import Group, PileNaming, of_role, option_values
from solitaire_qt.model.editing.option_edits import settle
from solitaire_qt.model.editing.paths import Table, drop, get, has, listed
from solitaire_qt.model.editing.pile_page import remove_group
from solitaire_qt.model.editing.rule_fields import settings_of
from solitaire_qt.model.editing.rule_paths import add_rule, form_of, remove_rule, usual_rules
from solitaire_qt.model.editing.setting_fields import followed_options, option_titles
from solitaire_qt.model.editing.starters import add_group
from solitaire_qt.model.editing.stock_fields import turning_fields
from solitaire_qt.model.editing.titles import rule_titles, value_title
from solitaire_qt.model.editing.value_fields import FieldSpec, value_field
from solitaire_qt.model.errors import in_quotes
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.building import Suits

_OFFERED = 8  # the numbers in a list of choices


def basics_page(table: Table) -> list[Section]:
    tableau = next(iter(of_role(table, Role.TABLEAU)), None)
    packs = _fixed("count", FieldSpec(table, ("pack", "copies"), _("Packs"), 1))
    game = [words(table, ("name",), _("Name")), packs._replace(bounds=(1, limits.PACKS))]
    sections = [Section("", game)]
    if tableau:
        sections.append(Section(PileNaming(table).title(tableau), _tableau(table, tableau)))
    sections.append(Section(_("Stock"), _stock(table)))
    extras = ((Role.CELL, _("Free cells")), (Role.RESERVE, _("Reserves")))
    return [*sections, Section(_("Other piles"), [_extra(table, *each) for each in extras])]


def _fixed(form: str, spec: FieldSpec) -> Field:
    """Where an option decides the setting, a fixed value takes that option out of the game."""
    value = get(spec.table, spec.path)
    if not (names := followed_options(value)):
        return value_field(form, spec)
    offered = value_field(form, spec._replace(table={}, default=1)).choices
    numbers = {*range(form == "count", _OFFERED + 1)}
    numbers |= {n for n in option_values(spec.table, value).values() if type(n) is int}
    switches = ((True, _("Yes")), (False, _("No"))) if form == "switch" else ()
    offered = offered or switches or tuple((n, str(n)) for n in sorted(numbers))
    option = in_quotes(option_titles(spec.table).get(names[0], names[0]))
    choices = ((None, _("Option {option}").format(option=option)), *offered)

    def fix(table: Table, answer: Any) -> None:
        if answer is not None:
            meanings = option_values(table, listed(value)[0])
            get(table, spec.path[:-1])[spec.path[-1]] = answer
            settle(table, names[0], next((k for k in meanings if meanings[k] == answer), ""))

    return Field(spec.path, spec.title, Kind.CHOICE, None, fix, choices)


def _count(table: Table, group: Group, title: str) -> Field:
    path = (*group.path, "count")
    form = (
        "count or 0" if followed_options(get(table, path)) and group.role is Role.CELL else "count"
    )
    return _fixed(form, FieldSpec(table, path, title, group.size))._replace(
        bounds=(1, limits.PILES)
    )


def _tableau(table: Table, group: Group) -> list[Field]:
    fields = [_count(table, group, _("How many"))]
    names = PileNaming(table)
    steps = [
        step
        for step in usual_rules(table, ("deal",))
        if step.kind.tag == "rows"
        and {*names.resolve(get(table, (*step.path, "to")))} & {*group.names}
    ]
    if len(steps) == 1:
        fields += settings_of(table, steps[0])[1:3]
    takes = {rule.kind.tag: rule for rule in usual_rules(table, (*group.path, "takes"))}
    if takes.keys() <= {"build", "space"} or "build" in takes:
        fields.append(_building(table, group))
    for tag, key, title in (
        ("build", "direction", _("Direction")),
        ("space", "ranks", _("Spaces take")),
    ):
        own = settings_of(table, takes[tag]) if tag in takes else []
        fields += [each._replace(title=title) for each in own if each.path[-1] == key]
    return [*fields, _moving(table, group)]


def _building(table: Table, group: Group) -> Field:
    path = (*group.path, "takes")
    rule = next((each for each in usual_rules(table, path) if each.kind.tag == "build"), None)
    now = get(table, (*rule.path, "suits"), Suits.ANY.value) if rule else None

    def choose(table: Table, suits: str | None) -> None:
        if suits == now:
            return
        if suits is None:
            drop(table, path)
        elif rule:
            next(f for f in settings_of(table, rule) if f.path[-1] == "suits").put(table, suits)
        else:
            add_rule(table, path, "build", {"suits": suits})
            if not has(table, (*path, "space")):
                add_rule(table, path, "space", {})

    choices = (
        *((each.value, value_title("suits", each.value)) for each in Suits),
        (None, _("No building")),
    )
    return Field(
        (*path, "build"), _("Build in"), Kind.CHOICE, now, choose, with_value(choices, now)
    )


def _moving(table: Table, group: Group) -> Field:
    path = (*group.path, "gives")
    rule = next(iter(usual_rules(table, path)), None)
    now = rule.kind.tag if rule else None

    def choose(table: Table, tag: str) -> None:
        if tag != now:
            if rule:
                remove_rule(table, rule.path)
            add_rule(table, path, tag, {})

    choices = with_value(
        tuple(rule_titles("gives").items())[:3], now, rule_titles("gives").get(now or "", "")
    )
    return Field(path, _("Move"), Kind.CHOICE, now, choose, choices)


def _stock(table: Table) -> list[Field]:
    fields = turning_fields(table, _("The stock"))[:1]
    for rule in usual_rules(table, ("turning",))[:1]:
        titles = {field.path: field.title for field in settings_of(table, rule)}
        for setting in rule.settings("count", "passes"):
            path = (*rule.path, setting.key)
            fields.append(
                _fixed(form_of(setting), FieldSpec(table, path, titles[path], setting.default))
            )
    return fields


def _extra(table: Table, role: Role, title: str) -> Field:
    """How many piles of a role there are, from none."""
    group = next(iter(of_role(table, role)), None)
    count = _count(table, group, title) if group else None
    if count and count.kind is not Kind.NUMBER:
        return count

    def change(table: Table, number: int) -> None:
        if count and number:
            count.put(table, number)
        elif group:
            remove_group(table, group)
        elif number:
            add_group(table, role.value, number)

    size = group.size if group else 0
    return Field(("", role.value), title, Kind.NUMBER, size, change, bounds=(0, limits.PILES))
