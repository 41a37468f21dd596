"""What has moved or been renamed since the first release, so that programs written for it work.

When you move or rename something public, add a row `old: new`. Paths leave out `solitaire_qt.`.

    "view.old": "view.new"                    a module, or a package with all that is in it
    "view.old": ("view.one", "view.two")      a module that was split; the first with a name wins
    "view.kept": ("view.kept", "view.two")    a module that remains, but gave names to another
    "view.old:Name": "view.new:Other"         one name, whether or not its module remains
    "view.new:Class.old": "view.new:Class.new"    a member, under today's name of its class
    "view.new:Class.old": "view.legacy:function"  a method that is gone; the function takes `self`

Rows chain: what moves a second time needs only a row for that move. A renamed member can be read,
set and called by its old name, but a subclass that overrides the old name is not heard. A renamed
argument has no row: keep its name.

`tests/release` fails if a released name is lost, or if the project itself uses an old one.
"""

OLD_NAMES: dict[str, str | tuple[str, ...]] = {
    # model
    "model.game:one_pack": "model.legacy.rules:one_pack",
    "model.game:two_packs": "model.legacy.rules:two_packs",
    "model.intents": ("model.intents", "model.best_place"),
    "model.options": ("model.options", "model.legacy.options"),
    "model.piles": ("model.piles", "model.legacy.piles"),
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
    "solver.effort": "solver.budgets",
    "solver.lines:Player": "solver.lines:LinePlayer",
    "solver.plans:regardless": "solver.plans:unpruned_plan",
    "solver.spaces:Style": "solver.spaces:SearchOptions",
    "solver.tables:Setting": "solver.compiler.entries:GameSetting",
    "solver.klondike:is_exact": "solver.legacy:is_exact",
    "solver.spaces:can_bundle": "solver.legacy:can_bundle",
    "solver.spaces:refills_from_waste": "solver.legacy:refills_from_waste",
    "solver.spaces:is_row_game": "solver.tables:is_row_game",
    "solver.tables:FACES": "solver.compiler.entries:FACES",
    "solver.tables:mask_of": "solver.compiler.entries:mask_of",
    #
    # solver.core
    "solver.core.judges": "solver.core.heuristics",
    "solver.core.judges:Judge": "solver.core.heuristics:Heuristic",
    "solver.core.judges:Neighbours": "solver.core.heuristics:GolfHeuristic",
    "solver.core.judges:Partners": "solver.core.heuristics:PyramidHeuristic",
    "solver.core.judges:Timetable": "solver.core.heuristics:CalculationHeuristic",
    "solver.core.heuristics": ("solver.core.heuristics", "solver.core.calculation_heuristic"),
    "solver.core.klondike_cards:Cards": "solver.core.klondike_cards:KlondikeCards",
    "solver.core.klondike_outlook": "solver.core.klondike_relaxation",
    "solver.core.klondike_outlook:Outlook": "solver.core.klondike_relaxation:KlondikeRelaxation",
    "solver.core.klondike_vote:Choice": "solver.core.klondike_vote:Candidate",
    "solver.core.knots": "solver.core.yukon_deadlock",
    "solver.core.knots:Knots": "solver.core.yukon_deadlock:YukonDeadlock",
    "solver.core.layout:Kind": "solver.core.layout:PileKind",
    "solver.core.layout:Layout": "solver.core.layout:CompiledLayout",
    "solver.core.rehearsal": "solver.core.waste_relaxation",
    "solver.core.rehearsal:Rehearsal": "solver.core.waste_relaxation:WasteRelaxation",
    "solver.core.table": "solver.core.working_position",
    "solver.core.table:Table": "solver.core.working_position:WorkingPosition",
    #
    # storage
    #
    # controller
    "controller.adviser:LOST": "solver.protocol:UNWINNABLE",
    "controller.solver_client:Job": "controller.legacy:Job",
    "controller.opening": "controller.launch_request",
    "controller.opening:Request": "controller.launch_request:LaunchRequest",
    "controller.solver_client:Lane": "controller.solver_client:Priority",
    #
    # view
    "view.about": "view.dialogs.about",
    "view.application": "view.shell.application",
    "view.banner": "view.table.banner",
    "view.chooser": "view.dialogs.chooser",
    "view.chooser.gallery": "view.dialogs.chooser.preview_cache",
    "view.chooser.gallery:Format": "view.dialogs.chooser.preview_cache:PreviewFormat",
    "view.chooser.gallery:Gallery": "view.dialogs.chooser.preview_cache:PreviewCache",
    "view.chooser.shelves": "view.dialogs.chooser.filters",
    "view.chooser.shelves:Shelf": "view.dialogs.chooser.filters:GameFilter",
    "view.chooser.shelves:family_shelves": "view.dialogs.chooser.filters:family_filters",
    "view.chooser.shelves:personal_shelves": "view.dialogs.chooser.filters:personal_filters",
    "view.chooser.tile": "view.dialogs.chooser.delegate",
    "view.chooser.tile:Tile": "view.dialogs.chooser.delegate:GameDelegate",
    "view.commands": "view.shell.commands",
    "view.deal_number": "view.dialogs.deal_number",
    "view.decks": "view.dialogs.decks",
    "view.decks.gallery": "view.dialogs.decks.picker",
    "view.decks.gallery:Gallery": "view.dialogs.decks.picker:PicturePicker",
    "view.endings": "view.table.end_panels",
    "view.endings:Endings": "view.table.end_panels:EndPanels",
    "view.errors": "view.shell.error_reporter",
    "view.notices": "view.shell.notices",
    "view.picture": "view.table.preview",
    "view.picture:Picture": "view.table.preview:LayoutPreview",
    "view.replay": "view.shell.replay_bar",
    "view.settings": "view.dialogs.settings",
    "view.sound": "view.audio.sounds",
    "view.stack": "view.dialogs.pile_dialog",
    "view.stack:StackDialog": "view.dialogs.pile_dialog:PileDialog",
    "view.statistics": "view.dialogs.statistics",
    "view.statistics.colours": "view.theme.colours",
    "view.statistics.tables:Table": "view.dialogs.statistics.tables:RecordsTable",
    "view.statistics.tiles:Tile": "view.dialogs.statistics.tiles:FigureTile",
    "view.statistics.tiles:Tiles": "view.dialogs.statistics.tiles:FigureTiles",
    "view.status": "view.shell.status_bar",
    "view.window": "view.shell.window",
    "view.shell.window:Window.look": "view.shell.window:Window.theme",
    "view.shell.window:Window.access": "view.shell.window:Window.accessibility",
    "view.shell.window:Window.endings": "view.shell.window:Window.end_panels",
    "view.audio.sounds:Sounds.speaker": "view.audio.sounds:Sounds.worker",
    "view.dialogs.chooser.games:Entry": "view.dialogs.chooser.games:GameTile",
    "view.dialogs.chooser.catalogue:listed": "view.dialogs.chooser.catalogue:game_by_id",
    "view.dialogs.chooser.grid:Grid.tile": "view.dialogs.chooser.grid:Grid.delegate",
    "view.dialogs.chooser.grid:Grid.gallery": "view.dialogs.chooser.grid:Grid.previews",
    "view.dialogs.decks.dialog:DeckDialog.galleries": (
        "view.dialogs.decks.dialog:DeckDialog.pickers"
    ),
    #
    # view.access
    "view.access": "view.accessibility",
    "view.access.access": "view.accessibility.accessibility",
    "view.access.access:Access": "view.accessibility.accessibility:Accessibility",
    "view.access.layouts": "view.accessibility.keyboard_layouts",
    "view.access.spelling": "view.accessibility.card_typeahead",
    "view.access.spelling:Spelling": "view.accessibility.card_typeahead:CardTypeahead",
    "view.access.stand_ins": "view.accessibility.accessible_piles",
    "view.access.stand_ins:StandIn": "view.accessibility.accessible_piles:AccessiblePile",
    "view.access.stand_ins:StandIns": "view.accessibility.accessible_piles:AccessiblePiles",
    "view.access.steering": "view.accessibility.navigation",
    "view.access.voice": "view.accessibility.announcer",
    "view.access.voice:Voice": "view.accessibility.announcer:Announcer",
    "view.accessibility.keyboard:Keyboard.spelling": (
        "view.accessibility.keyboard:Keyboard.typeahead"
    ),
    "view.accessibility.narrator:Narrator.voice": "view.accessibility.narrator:Narrator.announcer",
    "view.accessibility.announcer:Announcer.stand_ins": (
        "view.accessibility.announcer:Announcer.accessible_piles"
    ),
    #
    # view.art
    "view.art": "view.theme",
    "view.art.albums": "view.theme.image_cache",
    "view.art.albums:Album": "view.theme.image_cache:ImageSet",
    "view.art.albums:Order": "view.theme.image_cache:ImportRequest",
    "view.art.easel": "view.theme.rasterise",
    "view.art.errand": "view.theme.import_job",
    "view.art.errand:Errand": "view.theme.import_job:ImportJob",
    "view.art.errand:at_hand": "view.theme.import_job:cached_result",
    "view.art.foreign": "view.theme.imported_deck",
    "view.art.foreign:AlbumDeck": "view.theme.imported_deck:ImportedDeck",
    "view.art.helpers": "view.subprocesses",
    "view.art.helpers:HELPER_FLAG": "view.subprocesses:MEDIA_WORKER_FLAG",
    "view.art.helpers:end_helper": "controller.supervisor:end_process",
    "view.art.helpers:start_helper": "view.subprocesses:start_media_worker",
    "view.art.imports": "view.theme.imported_files",
    "view.art.imports:Imports": "view.theme.imported_files:ImportedFiles",
    "view.art.look": "view.theme.theme",
    "view.art.look:Look": "view.theme.theme:Theme",
    "view.art.shelf": "view.theme.startup_cache",
    "view.art.shelf:SHELF": "view.theme.startup_cache:STARTUP_CACHE",
    "view.art.shelf:Shelf": "view.theme.startup_cache:StartupCache",
    "view.art.speaker": "view.audio.audio_worker",
    "view.art.studio": "view.theme.import_worker",
    "view.art.studio:fill_order": "view.theme.import_worker:serve_request",
    #
    # view.table
    "view.table.cards:Cards": "view.table.cards:CardItems",
    "view.table.cards:CardItem.wear": "view.table.cards:CardItem.show_sprite",
    "view.table.hand": "view.table.selection",
    "view.table.hand:Hand": "view.table.selection:Selection",
    "view.table.layout:Layout": "view.table.layout:TableLayout",
    "view.table.slots:Print": "view.table.slots:SlotMark",
    "view.table.slots:Slots.show_board": "view.legacy:show_board",
    "view.table.slots:paint_print": "view.table.slots:paint_slot_mark",
    "view.table.slots:prints": "view.table.slots:slot_marks",
    "view.table.table:Table": "view.table.table:TableView",
    "view.table.table:TableView.look": "view.table.table:TableView.theme",
    "view.table.table:TableView.hand": "view.table.table:TableView.selection",
    #
    # cli and the top level
}
