"""Games and their piles in words, taken from the rules themselves under the options in force."""

from typing import NamedTuple

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import RANK_LABELS, is_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import family
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules.arriving import SpaceRule, WasteFillsSpace
from solitaire_qt.model.rules.automatic import Refill, TurnUp
from solitaire_qt.model.rules.base import Rule, in_force

_WINDOWS_GAMES = (
    "fortunes-favor",
    "accordion",
    "beleaguered-castle",
    "calculation",
    "quadrille",
    "chameleon",
    "four-seasons",
    "queens-audience",
)
_ORIGINS = {"klondike": _("Amiga"), **dict.fromkeys(_WINDOWS_GAMES, _("Windows 95"))}
_PLURALS = {
    _("Cell"): _("Cells"),
    _("Column"): _("Columns"),
    _("Foundation"): _("Foundations"),
    _("Marker"): _("Markers"),
    _("Pile"): _("Piles"),
    _("Place"): _("Tableau"),
    _("Queen"): _("Queens"),
    _("Row"): _("Rows"),
    _("Waste"): _("Waste piles"),
}


class PileGroup(NamedTuple):
    """Piles that share their rules."""

    title: str
    piles: tuple[str, ...]
    rules: tuple[str, ...]


def origin(game: Game) -> str:
    """The system whose old program had this game, if either did."""
    return _ORIGINS.get(game.id, "")


def family_title(game: Game) -> str:
    return _("{game} family").format(game=family(game)[0].name)


def pile_rules(board: Board, spec: PileSpec) -> list[str]:
    """Sentences on what the pile takes, then on what it gives."""
    game = board.game
    takes = in_force(spec.takes, board.options)
    refills = [s for s in game.automatic if isinstance(s, Refill) and s.role is spec.role]
    # A waste that fills spaces by itself leaves the player no card to fill them with.
    moot = WasteFillsSpace if any("waste" in step.sources for step in refills) else ()
    rules: list[Rule | None] = [
        game.turning if spec.role is Role.STOCK else None,
        spec.pairs,
        *(rule for rule in takes if not isinstance(rule, SpaceRule)),
        *refills,
        *(rule for rule in takes if isinstance(rule, SpaceRule) and not isinstance(rule, moot)),
    ]
    sentences = [rule.describe(board) for rule in rules if rule]
    if spec.role is Role.FOUNDATION and not spec.takes:
        sentences.append(_("A finished run comes here by itself."))
    sentences += _leaving(board, spec)
    if spec.role in (Role.TABLEAU, Role.RESERVE) and not spec.takes:
        sentences.append(_("Nothing is built here."))
    if game.shortcut and spec.role is Role.TABLEAU:
        sentences.append(_("A run may be dragged as one if there is room to move it card by card."))
    return sentences or [_("These cards are for show, and never move.")]


def _leaving(board: Board, spec: PileSpec) -> list[str]:
    gives = in_force(spec.gives, board.options)
    if spec.role is Role.FOUNDATION:
        return [_("The top card may come back into play.") if gives else _("Cards stay here.")]
    kin = [board.game.specs[name] for name in board.game.named(spec.role)]
    if any(each.covered_by for each in kin):
        return [_("A card may be played once no other overlaps it.")]
    if spec.flow is not None and not spec.takes:
        return [_("A card leaves the row only to be discarded.")]
    if spec.role in (Role.CELL, Role.HAND) or (spec.role is Role.RESERVE and len(kin) > 1):
        return [_("A card that lies here may be played at any time.")]
    return [rule.describe(board) for rule in gives]


def pile_groups(board: Board) -> list[PileGroup]:
    """All of the game's piles, those that have yet to appear included."""
    found: dict[tuple[str, tuple[str, ...]], list[PileSpec]] = {}
    for spec in board.game.piles:
        found.setdefault((spec.kind, tuple(pile_rules(board, spec))), []).append(spec)
    kinds = [kind for kind, _rules in found]
    return [
        PileGroup(_title(specs, kinds.count(kind) == 1), tuple(s.name for s in specs), rules)
        for (kind, rules), specs in found.items()
    ]


def _title(specs: list[PileSpec], all_of_their_kind: bool) -> str:
    if len(specs) == 1:
        return specs[0].title
    plural = _PLURALS.get(specs[0].kind, specs[0].kind)
    if all_of_their_kind:
        return plural
    first, last = ("".join(filter(str.isdigit, specs[end].name)) for end in (0, -1))
    return _("{piles} {first} to {last}").format(piles=plural, first=first, last=last)


def automatic_steps(board: Board) -> list[str]:
    """Those that are not among a pile's rules, and that can arise from this deal."""
    layout = (pile for name, pile in board.piles.items() if name != "stock")
    hides_cards = not all(is_up(card) for pile in layout for card in pile)
    return [
        step.describe(board)
        for step in board.game.all_automatic
        if (hides_cards if isinstance(step, TurnUp) else not isinstance(step, Refill))
    ]


def explain_pile(board: Board, spec: PileSpec) -> str:
    """One line for the status bar."""
    if board.free_play:
        return _(
            "Free Play: drag any card anywhere. "
            "A right click, F or Shift+F turns a card or a pile over."
        )
    return _("{pile}: {rules}").format(pile=spec.title, rules=" ".join(pile_rules(board, spec)))


def empty_mark(board: Board, spec: PileSpec) -> str:
    """What an empty pile shows: what it takes or, if it takes nothing, what it is."""
    rules: list[Rule] = [*filter(None, [spec.pairs]), *in_force(spec.takes, board.options)]
    if spec.series and not rules:
        return "–".join(RANK_LABELS[spec.series.ranks[end]] for end in (0, -1))
    if not rules:
        return "" if spec.name[-1].isdigit() else spec.kind
    unmarked = spec.kind if spec.role is Role.DISCARD else ""
    return next(filter(None, (rule.mark(board) for rule in rules)), unmarked)
