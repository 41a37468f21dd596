"""The fields of the stock and its redeals, which bring the piles that they need."""

from solitaire_qt.i18n import _
from solitaire_qt.model.editing.fields import Field
from solitaire_qt.model.editing.groups import of_role
from solitaire_qt.model.editing.paths import Table, drop, get, has, keys_at
from solitaire_qt.model.editing.placing import move_group, point
from solitaire_qt.model.editing.rule_fields import rule_fields
from solitaire_qt.model.editing.rule_paths import rules_at
from solitaire_qt.model.editing.setting_fields import setting_fields
from solitaire_qt.model.editing.starters import add_group
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.redeals import TurnWaste

_FED = {"to_waste": Role.WASTE, "to_hand": Role.HAND}


def turning_fields(table: Table, title: str) -> list[Field]:
    old = next(iter(keys_at(table, ("turning",))), "")

    def bring_piles(table: Table, tag: str) -> None:
        if tag == old:
            return
        for group in of_role(table, _FED[old]) if old in _FED else ():
            if group.names == (group.prefix,) and not has(table, (*group.path, "takes")):
                drop(table, group.path)
        stocks = of_role(table, Role.STOCK)
        if not (tag or has(table, ("redeal",)) or has(table, ("automatic",))):
            for group in stocks:
                drop(table, group.path)
        fed = _FED.get(tag)
        lacking = fed and all(len(group.names) > 1 for group in of_role(table, fed))
        if tag and not stocks:
            add_group(table, "stock")
        if fed and lacking:
            _add_beside_stock(table, fed)

    first, *rest = rule_fields(table, ("turning",), title, _("There is none to turn"))
    return [first.then(bring_piles), *rest]


def _add_beside_stock(table: Table, role: Role) -> None:
    """It takes the stock's place, and the stock moves one to the left."""
    stock = of_role(table, Role.STOCK)[0].key
    add_group(table, role.value)
    x, y = point(table, stock, "at")
    table["piles"][list(table["piles"])[-1]]["at"] = [round(x - 0.5, 2), y]
    move_group(table, stock, -1.5, 0)


def redeal_fields(table: Table) -> list[Field]:
    """A game that names no redeal turns its waste over, so those two are one choice here."""

    def bring_stock(table: Table, tag: str) -> None:
        if tag not in ("", TurnWaste.tag) and not of_role(table, Role.STOCK):
            add_group(table, "stock")

    first, *rest = rule_fields(table, ("redeal",), _("A redeal"))
    first = first._replace(choices=first.choices[1:]).then(bring_stock)
    if rules_at(table, ("redeal",)) or get(table, ("redeal",)):
        return [first, *rest]
    usual = first._replace(
        value=TurnWaste.tag,
        put=lambda table, tag: tag == TurnWaste.tag or first.put(table, tag),
    )
    return [usual, *setting_fields(table, ("redeal", TurnWaste.tag), TurnWaste)]
