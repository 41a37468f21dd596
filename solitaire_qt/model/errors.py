"""The error that bad input raises."""

from solitaire_qt.i18n import _


class InputError(ValueError):
    """Input that cannot be used. The message is one line, fit to show to a player."""


class Quotes:
    """The window quotes as its language does. A terminal, and a program, get plain marks."""

    typographic = False


def quoted(text: object) -> str:
    """Foreign text made fit for a one-line message: quoted, escaped and short."""
    if Quotes.typographic and isinstance(text, str):
        shown = "".join(each if each.isprintable() else repr(each)[1:-1] for each in text[:39])
        return in_quotes(shown if len(shown) <= 38 else shown[:37] + "…")
    shown = repr(text)
    return shown if len(shown) <= 40 else shown[:38] + "…" + shown[-1]


def in_quotes(title: str) -> str:
    return _("“{title}”").format(title=title)


def bad_value(key: str, value: object) -> InputError:
    return InputError(_("{key} cannot be {value}").format(key=quoted(key), value=quoted(value)))
