"""Save files and shared deals, for the view."""

from solitaire_qt.storage.savefile import read_save, write_save
from solitaire_qt.storage.sharing import deal_line, parse_deal_line, result_line

__all__ = ["deal_line", "parse_deal_line", "read_save", "result_line", "write_save"]
