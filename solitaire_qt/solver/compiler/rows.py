"""Compiles the games that are played in one row, which closes up."""

from typing import NamedTuple

from solitaire_qt.model.board import Board
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules import rows
from solitaire_qt.model.rules.automatic import CloseUp, turns_up_by_hand
from solitaire_qt.model.rules.base import Rule, in_force
from solitaire_qt.model.rules.goals import LeaveOnly, OnePile
from solitaire_qt.model.rules.leaving import TopCard, WholePile
from solitaire_qt.model.rules.presence import InRow
from solitaire_qt.model.rules.redeals import TurnWaste
from solitaire_qt.model.rules.stock import ToRowEnd
from solitaire_qt.solver.compiler.draft import pack_of
from solitaire_qt.solver.compiler.entries import (
    FACES,
    GameSetting,
    require,
    require_plain_pile,
    require_rule,
)

_ALIKE = bytes(rows.alike(one, other) for one in FACES for other in FACES)


class RowRules(NamedTuple):
    """Which two cards of a row make a move, and how far apart they lie."""

    alike: bytes
    reaches: bytes
    ending: bytes = b""  # the row that wins, if cards are discarded


def compile_row(setting: GameSetting) -> RowRules:
    game, board = setting.game, setting.board()
    row = [game.specs[name] for name in game.named(Role.TABLEAU)]
    has_room = len(row) >= len(pack_of(board))
    require(has_room or not game.stock, "a row with no room for the whole stock")
    _require_rules(board, game.automatic, CloseUp)
    require_rule(game.redeal, TurnWaste)
    require(not turns_up_by_hand(board), "cards of a row are turned up by hand")
    if game.turning:
        require_rule(game.turning, ToRowEnd)
    require(bool(game.turning) == bool(game.stock), "a stock that is not turned")
    others = []
    for spec in game.piles:
        require_plain_pile(spec, "whole", *["stays_down"] * (spec.role is Role.ORNAMENT))
        require(not (spec.covered_by or spec.series), "a row with covers or foundations")
        if spec.role is Role.TABLEAU:
            require_rule(spec.present, InRow)
            require(spec.flow == row.index(spec) and not spec.pairs, "an irregular row")
        elif spec.name == game.stock:
            require(not (spec.gives or spec.takes or spec.pairs), "a stock that is in play")
        elif spec.role is not Role.ORNAMENT or spec.gives or spec.takes or spec.pairs:
            others.append(spec)
    return _discarding(board, row, others) if others else _covering(board, row)


def _covering(board: Board, row: list[PileSpec]) -> RowRules:
    require_rule(board.game.goal, OnePile)
    distances = set()
    for spec in row:
        require(spec.whole, "piles of a row are split")
        _require_rules(board, spec.gives, WholePile)
        takes = sorted(in_force(spec.takes, board.options), key=lambda rule: rule.tag)
        require(len(takes) == 2, "a row with other rules")
        reach, match = takes
        require_rule(reach, rows.FromTheRight, "place", "distances")
        require_rule(match, rows.SameSuitOrRank)
        assert isinstance(reach, rows.FromTheRight)
        require(reach.place == spec.flow, "an irregular row")
        distances.add(frozenset(reach.distances))
    require(len(distances) == 1, "an irregular row")
    reaches = sorted(each for each in distances.pop() if each < len(row))
    require(all(0 < each < 256 for each in reaches), "moves to the right, or very far")
    return RowRules(_ALIKE, bytes(reaches))


def _discarding(board: Board, row: list[PileSpec], others: list[PileSpec]) -> RowRules:
    goal, discard = board.game.goal, others[0]
    require(not board.game.named(Role.ORNAMENT), "piles beside the row")
    require_rule(goal, LeaveOnly, "cards")
    assert isinstance(goal, LeaveOnly)
    require(goal.cards and all(card in FACES for card in goal.cards), "an impossible ending")
    require(len(others) == 1 and discard.role is Role.DISCARD, "piles beside the row")
    require(not (discard.gives or discard.present), "discards that are in play")
    for spec in row:
        _require_rules(board, spec.gives, TopCard)
        require(not (spec.takes or spec.whole), "a row that is built on")
    reaches = []
    if in_force(discard.takes, board.options):
        _require_rules(board, discard.takes, rows.OneBetween)
        reaches.append(2)
    if discard.pairs:
        require_rule(discard.pairs, rows.TwoBetween)
        reaches.append(3)
    return RowRules(_ALIKE, bytes(reaches), bytes(goal.cards))


def _require_rules(board: Board, rules: tuple[Rule, ...], wanted: type[Rule]) -> None:
    found = in_force(rules, board.options)
    require(found, f"no {wanted.__name__}")
    for rule in found:
        require_rule(rule, wanted)
