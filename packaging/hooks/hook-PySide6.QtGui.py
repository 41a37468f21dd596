"""Replaces PyInstaller's hook, so that an unwanted plugin brings none of its libraries along."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies
from recipe.contents import is_wanted_plugin

hiddenimports, _plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _plugins if is_wanted_plugin(source)]
