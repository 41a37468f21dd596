"""What the window shows, judged by its pixels."""

from smoke_tests.program import TITLE, Program
from smoke_tests.virtual_display import wait

# Places in a window of the size that it has at first.
WINDOW_SIZE = (1180, 840)
TABLE, CLOTH = (0, 70, 1180, 700), (590, 740)


def table(program: Program, title: str = TITLE) -> str:
    """The window, once the cards lie still."""
    window = program.display.window(title)
    wait("the table is drawn", lambda: is_green(program.display.pixels(window, *CLOTH)))
    program.display.settled(window, *TABLE)
    return window


def is_green(pixel: bytes) -> bool:
    return len(pixel) == 3 and pixel[1] > max(pixel[0], pixel[2]) + 15


def has_colour(pixels: bytes, colour: str, tolerance: int = 8) -> bool:
    meant = bytes.fromhex(colour[1:])
    return any(
        all(abs(pixels[start + part] - meant[part]) < tolerance for part in range(3))
        for start in range(0, len(pixels), 3)
    )
