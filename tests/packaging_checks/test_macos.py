"""As much of macOS's behaviour as can be shown on any system."""

import plistlib

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMenu
from recipe import macos, product

from solitaire_qt.storage.savefile import SUFFIX
from solitaire_qt.view.shell.application import _FileOpening
from tests.ui.conftest import launch  # noqa: F401

SAVE = product.ROOT / "tests" / "data" / "formats" / "version-1.solitaire"


def test_a_file_open_event_opens_the_saved_game(launch, qapp):  # noqa: F811
    player = launch("freecell", 2)
    qapp.installEventFilter(_FileOpening(player.window, player.window.files.open_path))
    QApplication.postEvent(qapp, QFileOpenEvent(str(SAVE)))
    QApplication.processEvents()
    assert (player.session.game.id, player.session.deal) == ("klondike", 1)
    assert player.session.steps


def test_only_about_settings_and_quit_move_to_the_application_menu(launch):  # noqa: F811
    window, roles = launch().window, QAction.MenuRole
    # Not through QAction.menu, after which PySide 6.9 deletes the menu.
    menus = window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
    titles = [menu.menuAction() for menu in window.findChildren(QMenu)]
    actions = [a for menu in menus for a in menu.actions() if not (a in titles or a.isSeparator())]
    actions.remove(window.toolbar.toggleViewAction())  # Qt's own, which its text leaves in place
    moved = {a.menuRole(): a for a in actions if a.menuRole() is not roles.NoRole}
    assert moved == {
        roles.AboutRole: window.commands["about"],
        roles.PreferencesRole: window.commands["settings"],
        roles.QuitRole: window.commands["quit"],
    }


def test_the_application_declares_its_document_type_and_retina():
    info = plistlib.loads(plistlib.dumps(macos.info_plist()))
    (declared,), (opened,) = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]
    assert info["NSHighResolutionCapable"] and not info["LSBackgroundOnly"]


def test_the_application_names_the_oldest_system_of_the_locked_qt():
    assert macos.info_plist()["LSMinimumSystemVersion"] == macos.MINIMUM_SYSTEM
    locked = (product.ROOT / "requirements.lock").read_text("utf-8")
    assert f"pyside6-essentials=={macos.MINIMUM_IS_FOR_QT}." in locked, "look the minimum up again"
    manual = (product.ROOT / "docs" / "installing.md").read_text("utf-8")
    assert f"macOS {macos.MINIMUM_SYSTEM} or later" in manual
