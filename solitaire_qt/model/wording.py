"""Games and their piles in words, taken from the rules themselves under the options in force."""

from typing import NamedTuple

from solitaire_qt.i18n import _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import RANK_LABELS, is_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import family
from solitaire_qt.model.piles import PileSpec, Role, title_of
from solitaire_qt.model.rules.arriving import Space
from solitaire_qt.model.rules.automatic import Refill, TurnUp
from solitaire_qt.model.rules.base import Rule, in_force
from solitaire_qt.model.rules.gaps import Gap
from solitaire_qt.model.rules.leaving import TopCard
from solitaire_qt.model.rules.maze import Between
from solitaire_qt.model.rules.presence import OnceEmpty

_LEAST_SHARED = 3  # rules; fewer are quicker to read again than to look up


class PileGroup(NamedTuple):
    """Piles that share their rules."""

    title: str
    piles: tuple[str, ...]
    rules: tuple[str, ...]


def origin(game: Game) -> str:
    """The system whose old program had this game, if either did."""
    return game.origin


def family_title(game: Game) -> str:
    return _("{game} family").format(game=family(game)[0].name)


def pile_rules(board: Board, spec: PileSpec) -> list[str]:
    """Sentences on what the pile takes, then on what it gives."""
    game = board.game
    takes = in_force(spec.takes, board.options)
    steps = in_force(game.automatic, board.options)
    refills = [s for s in steps if isinstance(s, Refill) and s.role is spec.role]
    # A waste that fills spaces by itself leaves the player no card to fill them with.
    moot = (Role.WASTE,) if any(game.waste in step.sources for step in refills) else None
    only_fills = (
        spec.role is Role.STOCK
        and not game.turning
        and any(spec.name in step.route(game).sources for step in steps)
    )
    rules: list[Rule | None] = [
        (game.turning or game.redeal) if spec.role is Role.STOCK and not only_fills else None,
        spec.pairs,
        *(rule for rule in takes if not isinstance(rule, Space)),
        *refills,
        *(rule for rule in takes if isinstance(rule, Space) and rule.sources != moot),
    ]
    sentences = [rule.describe(board) for rule in rules if rule]
    if only_fills:
        sentences.append(_("Its cards come into play by themselves, one at a time."))
    if spec.role is Role.DISCARD and not sentences:
        sentences.append(_("Cards that have left the game lie here."))
    if spec.role is Role.FOUNDATION and not spec.takes:
        sentences.append(_("A finished run comes here by itself."))
    sentences += _leaving(board, spec)
    if spec.role in (Role.TABLEAU, Role.RESERVE) and not spec.takes:
        sentences.append(_("Nothing is built here."))
    gives_singly = all(isinstance(rule, TopCard) for rule in in_force(spec.gives, board.options))
    if game.shortcut and spec.role is Role.TABLEAU and gives_singly:
        sentences.append(_("A run may be dragged as one if there is room to move it card by card."))
    if isinstance(spec.present, OnceEmpty):
        sentences.append(spec.present.describe(board))
    return sentences or [_("These cards are for show, and never move.")]


def _leaving(board: Board, spec: PileSpec) -> list[str]:
    gives = in_force(spec.gives, board.options)
    if spec.role is Role.FOUNDATION:
        return [_("The top card may come back into play.") if gives else _("Cards stay here.")]
    if not gives or any(isinstance(rule, Gap | Between) for rule in spec.takes):
        return []
    kin = [board.game.specs[name] for name in board.game.named(spec.role)]
    if any(each.covered_by for each in kin):
        return [_("A card may be played once no other overlaps it.")]
    if spec.flow is not None and not spec.takes:
        return [_("A card leaves the row only to be discarded.")]
    if len(kin) > 1 and spec.role is not Role.CELL and spec.fan.shows_all:
        return [rule.describe(board) for rule in gives]
    if spec.role in (Role.CELL, Role.HAND) or (spec.role is Role.RESERVE and len(kin) > 1):
        return [_("A card that lies here may be played at any time.")]
    return [rule.describe(board) for rule in gives]


def pile_groups(board: Board) -> list[PileGroup]:
    """All of the game's piles, those that have yet to appear included."""
    found: dict[tuple[str, tuple[str, ...]], list[PileSpec]] = {}
    for spec in board.game.piles:
        found.setdefault((spec.kind, tuple(pile_rules(board, spec))), []).append(spec)
    kinds = [kind for kind, _rules in found]
    groups = [
        PileGroup(_title(specs, kinds.count(kind) == 1), tuple(s.name for s in specs), rules)
        for (kind, rules), specs in found.items()
    ]
    return [_shortened(board, group, groups[:place]) for place, group in enumerate(groups)]


def _shortened(board: Board, group: PileGroup, earlier: list[PileGroup]) -> PileGroup:
    """Piles that are much like earlier ones of their kind tell only how they differ."""

    def rule_types(spec: PileSpec) -> list[type]:
        return [type(rule) for rule in in_force((*spec.takes, *spec.gives), board.options)]

    spec = board.game.specs[group.piles[0]]
    for other in earlier:
        model = board.game.specs[other.piles[0]]
        own = [rule for rule in group.rules if rule not in other.rules]
        # Or else the reference would bring in a rule that these piles lack.
        only_adds = set(other.rules) <= set(group.rules)
        only_varies = len(other.rules) == len(group.rules) and rule_types(model) == rule_types(spec)
        shares_much = len(group.rules) - len(own) >= _LEAST_SHARED
        if model.kind == spec.kind and shares_much and (only_adds or only_varies):
            reference = _("Otherwise as for {piles}.").format(piles=other.title)
            return group._replace(rules=(*own, reference))
    return group


def _title(specs: list[PileSpec], all_of_their_kind: bool) -> str:
    return specs[0].kinds if all_of_their_kind and len(specs) > 1 else title_of(specs)


def automatic_steps(board: Board) -> list[str]:
    """Those that are not among a pile's rules, and that can arise from this deal."""
    layout = (
        board.piles[s.name] for s in board.specs() if s.role is not Role.STOCK and not s.stays_down
    )
    hides_cards = not all(is_up(card) for pile in layout for card in pile)
    return [
        step.describe(board)
        for step in in_force(board.game.all_automatic, board.options)
        if (hides_cards if isinstance(step, TurnUp) else not isinstance(step, Refill))
    ]


def explain_pile(board: Board, spec: PileSpec) -> str:
    """One line for the status bar."""
    if board.free_play:
        return _(
            "Free Play: drag any card anywhere. "
            "A right click, F or Shift+F turns a card or a pile over."
        )
    return _("{pile}: {rules}").format(pile=spec.title, rules=paragraph(pile_rules(board, spec)))


def empty_mark(board: Board, spec: PileSpec) -> str:
    """What an empty pile shows: what it takes or, if it takes nothing, what it is."""
    rules: list[Rule] = [*filter(None, [spec.pairs]), *in_force(spec.takes, board.options)]
    if spec.series and not rules and spec.series.starts_anywhere(board.base):
        return _("Runs")
    if spec.series and not rules:
        return "–".join(RANK_LABELS[spec.series.ranks[end]] for end in (0, -1))
    if not rules:
        return "" if spec.number else spec.kind
    unmarked = spec.kind if spec.role is Role.DISCARD else ""
    return next(filter(None, (rule.mark(board) for rule in rules)), unmarked)
