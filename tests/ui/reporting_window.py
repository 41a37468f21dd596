"""The window as a process of its own. It prints where the focus goes and, at F12, what it shows."""

import json

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit

from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.model.cards import code
from solitaire_qt.view.shell.application import make_window


def tell(**facts):
    print(json.dumps(facts), flush=True)


def report(window):
    controller, focused = window.controller, QApplication.focusWidget()
    pile, place = window.accessibility.keyboard.cursor.hit
    cards = controller.board.piles[pile.name]
    tell(
        moves=" ".join(map(str, controller.session.moves())),
        card=code(cards[place]) if cards else "",
        status=window.status.line.text(),
        thinking=controller.dealing.solver.process is not None,
        paused=controller.paused,
        typed=focused.text() if isinstance(focused, QLineEdit) else None,
        favourites=list(window.preferences.now.favourites),
    )


def main():
    application = QApplication([])
    window = make_window(LaunchRequest.checked(None, "klondike", "1", {}))

    def follow_focus():
        if active := application.focusWidget() and application.focusWidget().window():
            if not active.property("reports"):
                active.setProperty("reports", True)
                QShortcut(QKeySequence("F12"), active, lambda: report(window))
            tell(focus=type(active).__name__)

    def begin():
        application.focusChanged.connect(follow_focus)
        follow_focus()

    window.table.first_painted.connect(begin)
    window.show()
    application.exec()


if __name__ == "__main__":
    main()
