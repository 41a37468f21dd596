"""The page of the options that a game leaves to its player, and of their presets."""

from functools import partial
from typing import Any

from solitaire_qt.i18n import _
from solitaire_qt.model.definitions import limits
from solitaire_qt.model.definitions.uses import options_used
from solitaire_qt.model.editing import option_edits
from solitaire_qt.model.editing.fields import (
    Field,
    Kind,
    Section,
    button,
    choice,
    remove_button,
    switch,
    words,
)
from solitaire_qt.model.editing.paths import Path, Table, drop, get, keys_at, listed, put, table_at
from solitaire_qt.model.editing.rule_paths import condition
from solitaire_qt.model.editing.setting_fields import option_titles, value_titles
from solitaire_qt.model.errors import in_quotes


def options_page(table: Table) -> list[Section]:
    titles = option_titles(table)
    note = _(
        "An option is a choice in the Options menu. Add one here, and then let a rule follow it."
        " Among the rarer settings, each rule says when it applies, and the button beside a number"
        " leaves that to an option."
    )
    adding = [button(("options",), "add", _("Add an Option"), option_edits.add_option)]
    adding += [button(("presets",), "add", _("Add a Preset"), _add_preset)] * bool(titles)
    presets = keys_at(table, ("presets",))[: limits.OPTIONS]
    return [
        Section(_("Options"), adding, note),
        *(_option(table, name, title) for name, title in titles.items()),
        *(_preset(table, ("presets", name)) for name in presets),
    ]


def _kept_when_empty(field: Field) -> Field:
    """A text that keeps its key while it is empty, so that its field stays too."""
    return field._replace(
        put=lambda table, text: (
            field.put(table, text) if text.strip() else put(table, field.path, "")
        )
    )


def _option(table: Table, name: str, title: str) -> Section:
    path, values = ("options", name), value_titles(table, name)
    fields = [_kept_when_empty(words(table, (*path, "title"), _("Title")))]
    for number, (value, text) in enumerate(values.items(), 1):
        field = words(table, (*path, "values", value), _("Choice {number}").format(number=number))
        remove = partial(option_edits.remove_value, name=name, value=value)
        tool = remove_button(field.path, text, remove)
        fields.append(_kept_when_empty(field)._replace(tools=(tool,) * (len(values) > 2)))

    def make_default(table: Table, value: str) -> None:
        option_edits.make_default(table, name, value)

    usual, choices = next(iter(values), None), tuple(values.items())
    rare = [
        switch(table, (*path, "mid_game"), _("It may change in mid-game"), True),
        switch(table, (*path, "main"), _("Offer it in the list of games")),
        switch(table, (*path, "changes_odds"), _("Keep its statistics apart")),
        switch(table, (*path, "digit_keys"), _("Digit keys choose it")),
        words(table, (*path, "menu"), _("In the menu")),
        words(table, (*path, "tip"), _("In the status bar")),
        choice(
            table,
            (*path, "window_default"),
            _("A new player gets"),
            {None: _("The default")} | values,
        ),
        *(
            words(
                table,
                (*path, "everyday", value),
                _("{value} is also called").format(value=in_quotes(text)),
            )
            for value, text in values.items()
        ),
    ]
    fields += [
        Field((*path, "values"), _("Default"), Kind.CHOICE, usual, make_default, choices),
        *(field._replace(rare=True) for field in rare),
        button(
            (*path, "values"), "add", _("Add a Choice"), partial(option_edits.add_value, name=name)
        ),
        button(path, "remove", _("Remove the Option"), partial(option_edits.settle, name=name)),
    ]
    used = name in options_used({key: part for key, part in table.items() if key != "presets"})
    return Section(title, fields, "" if used else _("No rule follows this option yet."))


def _add_preset(table: Table) -> None:
    name = next(iter(option_titles(table)))
    setting = f"{name}={next(iter(value_titles(table, name)), '')}"
    key = option_edits.unused_key(table_at(table, ("presets",)), "preset")
    put(table, ("presets", key), {"menu": _("New preset"), "options": [setting]})


def _preset(table: Table, path: Path) -> Section:
    chosen = dict(condition(each)[:2] for each in listed(get(table, (*path, "options"))))

    def field(name: str, title: str) -> Field:
        def store(table: Table, value: Any) -> None:
            settings = (chosen | {name: value}).items()
            put(table, (*path, "options"), [f"{key}={each}" for key, each in settings if each])

        choices = (("", _("Left as it is")), *value_titles(table, name).items())
        return Field(
            (*path, "options"), title, Kind.CHOICE, chosen.get(name, ""), store, choices, name=name
        )

    click = switch(table, (*path, "foundation_click"), _("A click goes only to a foundation"))
    fields = [
        words(table, (*path, "menu"), _("In the menu")),
        *(field(*each) for each in option_titles(table).items()),
        words(table, (*path, "tip"), _("In the status bar"))._replace(rare=True),
        click._replace(rare=True),
        button(path, "remove", _("Remove the Preset"), lambda table: drop(table, path)),
    ]
    return Section(_("Preset"), fields, _("One command that sets several options."))
