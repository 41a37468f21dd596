"""Light, dark or as the system: the setting, and when it is put into force."""

from PySide6.QtCore import QCoreApplication

from solitaire_qt.controller.preferences import Preferences, Settings

_IN_FORCE = "colourScheme"  # a property of the application, whose palette all windows share


def follow_appearance(preferences: Preferences) -> None:
    """Call it before the window is made, so that nothing is drawn twice."""
    preferences.changed.connect(lambda: show_appearance(preferences.now))
    show_appearance(preferences.now)


def show_appearance(settings: Settings) -> None:
    """With the defaults, a start neither loads nor changes anything."""
    scheme = "" if settings.appearance == "system" else settings.appearance
    if settings.high_contrast:
        scheme = "black-on-white" if scheme == "light" else "white-on-black"
    application = QCoreApplication.instance()
    if application and scheme != (application.property(_IN_FORCE) or ""):
        from solitaire_qt.view.theme.schemes import use_scheme

        application.setProperty(_IN_FORCE, scheme)
        use_scheme(scheme)
