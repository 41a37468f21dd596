"""What has moved or been renamed since the first release, so that programs written for it work.

When you move or rename something public, add a row `old: new`. Paths leave out `solitaire_qt.`.

    "view.old": "view.new"                    a module, or a package with all that is in it
    "view.old": ("view.one", "view.two")      a module that was split; the first with a name wins
    "view.kept": ("view.kept", "view.two")    a module that remains, but gave names to another
    "view.old:Name": "view.new:Other"         one name, whether or not its module remains
    "view.new:Class.old": "view.new:Class.new"    a member, under today's name of its class

Rows chain: what moves a second time needs only a row for that move. A renamed member can be read,
set and called by its old name, but a subclass that overrides the old name is not heard. A renamed
argument has no row: keep its name.

`tests/release` fails if a released name is lost, or if the project itself uses an old one.
"""

OLD_NAMES: dict[str, str | tuple[str, ...]] = {
    # model
    #
    # model.games
    #
    # model.rules
    #
    # solver
    #
    # solver.core
    #
    # storage
    #
    # controller
    #
    # view
    #
    # view.access
    #
    # view.art
    #
    # view.table
    #
    # cli and the top level
}
