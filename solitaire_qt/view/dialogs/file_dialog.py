"""Asking for a file to open or to write."""

import os

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from solitaire_qt.i18n import _


def file_dialog(
    parent: QWidget, title: str, kinds: str, name: str = "", folder: str = ""
) -> QFileDialog:
    """With a `name` to suggest, the file is to be written. Show it with `open`."""
    documents = QStandardPaths.StandardLocation.DocumentsLocation
    folder = folder or QStandardPaths.writableLocation(documents)
    dialog = QFileDialog(
        parent, title, folder if os.path.isdir(folder) else os.path.expanduser("~")
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters([kinds, _("All files") + " (*)"])
    if name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(name.rpartition(".")[2])
        dialog.selectFile(name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return dialog
