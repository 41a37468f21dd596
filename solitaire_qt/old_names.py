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
    "model.game:one_pack": "model.legacy.rules:one_pack",
    "model.game:two_packs": "model.legacy.rules:two_packs",
    "model.options": ("model.options", "model.legacy.options"),
    "model.scoring": ("model.scoring", "model.legacy.scoring"),
    #
    # model.games
    "model.games:FAMILIES": "model.legacy.games:FAMILIES",
    "model.games.parts": "model.legacy.parts",
    "model.games.klondike": "model.legacy.games",
    "model.games.klondike:GAMES": "model.legacy.games:klondike",
    "model.games.fortunes_favor": "model.legacy.games",
    "model.games.fortunes_favor:GAMES": "model.legacy.games:fortunes_favor",
    "model.games.accordion": "model.legacy.games",
    "model.games.accordion:GAMES": "model.legacy.games:accordion",
    "model.games.castle": "model.legacy.games",
    "model.games.castle:GAMES": "model.legacy.games:castle",
    "model.games.calculation": "model.legacy.games",
    "model.games.calculation:GAMES": "model.legacy.games:calculation",
    "model.games.quadrille": "model.legacy.games",
    "model.games.quadrille:GAMES": "model.legacy.games:quadrille",
    "model.games.chameleon": "model.legacy.games",
    "model.games.chameleon:GAMES": "model.legacy.games:chameleon",
    "model.games.four_seasons": "model.legacy.games",
    "model.games.four_seasons:GAMES": "model.legacy.games:four_seasons",
    "model.games.audience": "model.legacy.games",
    "model.games.audience:GAMES": "model.legacy.games:audience",
    "model.games.freecell": "model.legacy.games",
    "model.games.freecell:GAMES": "model.legacy.games:freecell",
    "model.games.spider": "model.legacy.games",
    "model.games.spider:GAMES": "model.legacy.games:spider",
    "model.games.pyramid": "model.legacy.games",
    "model.games.pyramid:GAMES": "model.legacy.games:pyramid",
    "model.games.golf": "model.legacy.games",
    "model.games.golf:GAMES": "model.legacy.games:golf",
    "model.games.yukon": "model.legacy.games",
    "model.games.yukon:GAMES": "model.legacy.games:yukon",
    "model.games.forty_thieves": "model.legacy.games",
    "model.games.forty_thieves:GAMES": "model.legacy.games:forty_thieves",
    #
    # model.rules
    "model.rules.arriving": ("model.rules.arriving", "model.legacy.rules"),
    "model.rules.goals:ClearTableau": "model.rules.goals:Clear",
    "model.rules.goals:FourSuitColumns": "model.rules.goals:SuitColumns",
    "model.rules.goals:Wedding": "model.rules.goals:LeaveOnly",
    #
    # solver
    "solver.klondike:is_exact": "solver.legacy:is_exact",
    "solver.spaces:is_row_game": "solver.tables:is_row_game",
    "solver.tables:FACES": "solver.compiler.entries:FACES",
    "solver.tables:mask_of": "solver.compiler.entries:mask_of",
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
