"""Review's words for a game that a change of options has lost."""

from solitaire_qt.view.replay import ReplayBar

from solitaire_qt.model.moves import TURN, set_option
from solitaire_qt.model.session import Session
from solitaire_qt.view.table.marks import Mark
from tests.ui.test_advice import wait_for


def test_review_names_the_change_of_options_and_marks_no_card(launch):
    player = launch()
    session = Session(player.controller.game, 390615170, {"draw": "3"})
    for move in (TURN, set_option("scoring", "vegas"), TURN):
        session.add_step([move])
    player.controller.open(session)
    player.menu("Solver", "Review")
    wait_for(player, lambda: player.window.findChild(ReplayBar) is not None)
    assert player.status == "Step 2 changed the options, and the new ones allow no win."
    assert not player.table.marks.shown[Mark.HINT]
