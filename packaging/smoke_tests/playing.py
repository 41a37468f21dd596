"""What every installed copy must do. But for the aids, it is played on Klondike's first deal."""

import gzip
from collections.abc import Callable
from pathlib import Path

from recipe.product import run
from smoke_tests.aids import use_every_aid
from smoke_tests.program import TITLE, Program
from smoke_tests.screenshots import CLOTH, TABLE, has_colour, table
from smoke_tests.virtual_display import check, eventually, wait

from solitaire_qt import APP_ID, APP_NAME, WORKER_FLAG, __version__
from solitaire_qt.model.games import GAME_IDS
from solitaire_qt.view.subprocesses import MEDIA_WORKER_FLAG

DEAL = ("--game", "klondike", "--deal", "1")
# Places in a window of the size that it has at first.
_ACE, _FOUNDATION, _STOCK, _JACK = (745, 480), (590, 170), (120, 170), (120, 380)
_WINDOWS = {
    "chooser": ["ctrl+g"],
    "deck": ["ctrl+d"],
    "statistics": ["ctrl+i"],
    "about": ["alt+g", "b"],
}
_MAGENTA, _BLUE, _YELLOW, _CYAN = "#e000e0", "#2020c0", "#f0e000", "#00e0e0"


def ace_is_home(program: Program) -> bool:
    return program.current()["piles"]["f1"] == ["AH"]


def play_a_move(program: Program, name: str, title: str = TITLE) -> None:
    """Start the deal afresh, and leave the window open."""
    program.start(*DEAL)
    window = table(program, title)
    check(f"{name}: the deal starts with no card home", not ace_is_home(program))
    program.display.drag(window, _ACE, _FOUNDATION)
    eventually(f"{name}: a dragged ace goes home", lambda: ace_is_home(program))
    program.display.settled(window, *TABLE)
    program.display.screenshot(name)


def save(program: Program) -> Path:
    """Through the file dialog, to a name with a space in it."""
    display, file = program.display, program.documents / "my game.solitaire"
    display.key("ctrl+s")
    display.settled(display.window("Save the Game"), 0, 0, 300, 100)
    display.key("ctrl+a")
    display.type(program.name_of(file))
    display.key("Return")
    eventually("Save writes a file", file.exists)
    display.window(TITLE)
    return file


def reopen(program: Program, file: Path, double_click: Callable[[Path], None]) -> None:
    """The saved game, opened as the desktop would, must displace another."""
    program.start("--game", "freecell", "--deal", "2")
    table(program, "FreeCell #2 - ")
    program.quit()
    double_click(file)
    table(program)
    eventually("the file type opens the saved game", lambda: ace_is_home(program))
    program.display.screenshot("reopened")


def refuse_a_damaged_file(program: Program, double_click: Callable[[Path], None]) -> None:
    display, damaged = program.display, program.documents / "damaged.solitaire"
    damaged.write_text("{")
    double_click(damaged)
    display.settled(display.window(f"^{APP_NAME}$"), 0, 0, 200, 60)
    display.screenshot("damaged-file")
    display.key("Return")
    eventually("a damaged file is refused in a message", lambda: not program.processes())


def use_the_command_line(program: Program) -> None:
    check("the version is the source's", program.cli("--version").split()[-1] == __version__)
    games = program.answers("games")
    check(f"the command line lists {len(games)} games", len(games) == len(GAME_IDS))
    answer = program.answer("solve", *DEAL, "--seconds", "40")
    check(f"solve finds a win, in {answer['seconds']} s", answer["verdict"] == "winnable")
    line = " ".join(answer["moves"])
    check("that win replays", program.answer("show", *DEAL, "--moves", line)["won"])


def open_every_window(program: Program) -> None:
    display = program.display
    main = display.window(TITLE)
    for name, keys in _WINDOWS.items():
        display.key(*keys)
        wait(f"the {name} window opens", lambda: display.active() not in ("", main))
        display.settled(display.active(), 0, 0, 900, 700)
        display.screenshot(name)
        check(f"the {name} window opens, with no error", not _errors(program))
        display.key("Escape")
        wait(f"the {name} window closes", lambda: display.active() == main)
    before = display.settled(main, *TABLE)
    display.key("F1")
    wait("help opens", lambda: display.pixels(main, *TABLE) != before)
    display.settled(main, *TABLE)
    display.screenshot("help")
    check("help opens, with no error", not _errors(program))


def _errors(program: Program) -> str:
    logged = "".join(file.read_text() for file in program.logs.glob("*.log"))
    print(logged, end="")
    return logged


def ask_for_a_hint_and_kill(program: Program) -> None:
    display = program.display
    window = table(program)
    before = display.settled(window, *TABLE)
    check("no solver runs until it is asked", not program.processes(WORKER_FLAG))
    display.key("h")
    eventually("H starts the solver's process", lambda: program.processes(WORKER_FLAG))
    eventually("the hint is marked on the table", lambda: display.pixels(window, *TABLE) != before)
    display.screenshot("hint")
    check("the solver opens no window", display.active() == window)
    check("the solver waits for more", program.processes(WORKER_FLAG))
    program.kill()
    eventually("the solver ends with the killed window", lambda: not program.processes(WORKER_FLAG))
    check("the game outlives the kill", ace_is_home(program))


def show_the_players_pictures(program: Program) -> None:
    def picture(name: str, colour: str) -> str:
        run("convert", "-size", "200x280", f"xc:{colour}", program.documents / name)
        return program.name_of(program.documents / name)

    def shows(window: str, place: tuple[int, int], colour: str) -> bool:
        return has_colour(program.display.pixels(window, *place), colour, tolerance=60)

    deck = program.documents / "deck.svgz"
    deck.write_bytes(gzip.compress(_plain_deck(_YELLOW).encode()))
    jpeg, webp = picture("back.jpg", _MAGENTA), picture("cloth.webp", _BLUE)
    for settings, expected in (
        (
            {"back": jpeg, "cloth": webp, "faces": program.name_of(deck)},
            {
                "a JPEG back": (_STOCK, _MAGENTA),
                "a WebP cloth": (CLOTH, _BLUE),
                "an .svgz deck": (_JACK, _YELLOW),
            },
        ),
        ({"back": picture("back.png", _CYAN)}, {"a PNG back": (_STOCK, _CYAN)}),
    ):
        program.use_settings(**settings)
        program.start()
        window = program.display.window(TITLE)
        for what, sought in expected.items():
            eventually(f"{what} is shown", lambda w=window, s=sought: shows(w, *s))
        program.display.screenshot("pictures")
        program.quit()
    program.use_settings()


def _plain_deck(colour: str) -> str:
    ranks = [*map(str, range(1, 11)), "jack", "queen", "king"]
    names = [f"{rank}_{suit}" for suit in ("club", "diamond", "heart", "spade") for rank in ranks]
    cards = "".join(
        f'<rect id="{name}" x="{place * 100}" width="100" height="140" fill="{colour}"/>'
        for place, name in enumerate([*names, "back"])
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5300 140">{cards}</svg>'


def try_everything(program: Program) -> None:
    """Begins with the window open and the ace home, and ends with it closed."""
    ask_for_a_hint_and_kill(program)
    use_the_command_line(program)
    program.output_of(APP_ID, MEDIA_WORKER_FLAG, "audio", "NULL")
    check("the sound process opens a silent device", True)
    show_the_players_pictures(program)
    program.start()
    table(program)
    open_every_window(program)
    program.kill()
    use_every_aid(program)
    check(f"{APP_NAME} has logged no error", not _errors(program))


def snapshot(*folders: Path) -> dict[Path, bytes]:
    files = (file for folder in folders for file in folder.rglob("*") if file.is_file())
    return {file: file.read_bytes() for file in files}
