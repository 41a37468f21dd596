"""Files, pasted text and shared deals, for the view."""

from solitaire_qt.storage.opening import Opened, read_file, read_text
from solitaire_qt.storage.savefile import read_save, write_save
from solitaire_qt.storage.sharing import deal_line, parse_deal_line, result_line

__all__ = [
    "Opened",
    "deal_line",
    "parse_deal_line",
    "read_file",
    "read_save",
    "read_text",
    "result_line",
    "write_save",
]
