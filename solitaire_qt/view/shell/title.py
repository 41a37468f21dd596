"""The window's title."""

from solitaire_qt import APP_NAME
from solitaire_qt.controller.controller import Controller
from solitaire_qt.i18n import _
from solitaire_qt.model.daily import DIFFICULTIES


def window_title(controller: Controller) -> str:
    session, daily = controller.session, controller.daily
    player = controller.records.shown_name(controller.records.player, unnamed="")
    program = f"{APP_NAME} ({player})" if player else APP_NAME
    names = {"game": session.game.name, "deal": session.deal, "program": program}
    if not daily:
        return _("{game} - {program}").format(game=session.title, program=program)
    from solitaire_qt.view.dialogs.statistics.wording import day_name

    title = (
        _("{game} #{deal} - Daily deal of {day}, {difficulty}, late - {program}")
        if controller.records.is_late(daily)
        else _("{game} #{deal} - Daily deal of {day}, {difficulty} - {program}")
    )
    return title.format(day=day_name(daily.day), difficulty=DIFFICULTIES[daily.difficulty], **names)
