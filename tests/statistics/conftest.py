from contextlib import closing

import pytest

from solitaire_qt.storage.store import Store


@pytest.fixture
def store():
    with closing(Store(pytest.fail)) as opened:
        yield opened


@pytest.fixture
def shown(qtbot):
    def show(dialog):
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
            dialog.activateWindow()
        return dialog

    return show
