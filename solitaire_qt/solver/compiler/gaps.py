"""Compiles the games in which rows of single cards are sorted through their gaps."""

from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.base import in_force
from solitaire_qt.model.rules.gaps import Gap, ShuffleUnsorted, SortRows, gaps_of
from solitaire_qt.model.rules.leaving import TopCard
from solitaire_qt.model.rules.redeals import TurnWaste
from solitaire_qt.solver.compiler.draft import pack_of
from solitaire_qt.solver.compiler.entries import (
    GameSetting,
    require,
    require_plain_pile,
    require_rule,
)
from solitaire_qt.solver.core.gap_space import GapRules
from solitaire_qt.solver.shuffles import NoRedeal

_MOST_PLACES = 255  # a move's pile is one byte


def compile_gaps(setting: GameSetting) -> GapRules:
    game, board = setting.game, setting.board()
    require_rule(game.goal, SortRows)
    require(not (game.turning or game.automatic), "gaps with a stock or automatic steps")
    require(len(pack := pack_of(board)) == len(set(pack)), "gaps with several packs")
    gaps = dict(gaps_of(game))
    require(0 < len(gaps) <= _MOST_PLACES, f"more than {_MOST_PLACES} places")
    names, first = tuple(gaps), next(iter(gaps.values()))
    width = len(first.row)
    require(width and not len(names) % width, "rows of several lengths")
    for spec in game.piles:
        require_plain_pile(spec)
        require(not (spec.pairs or spec.present or spec.covered_by), "gaps with other rules")
        gives, takes = in_force(spec.gives, board.options), in_force(spec.takes, board.options)
        if spec.name not in gaps:
            require(not (gives or takes), "piles in play beside the rows")
            continue
        require(spec.role is not Role.STOCK and takes == [gaps[spec.name]], "gaps with other rules")
        require(len(gives) == 1, "gaps with other rules")
        require_rule(gives[0], TopCard)
        require_rule(gap := gaps[spec.name], Gap, "first", "fixed", "row", "place")
        start = (place := names.index(spec.name)) - place % width
        regular = (first.first, first.fixed, names[start : start + width], place - start)
        require((gap.first, gap.fixed, gap.row, gap.place) == regular, "irregular rows")
    if type(game.redeal) not in (NoRedeal, TurnWaste):
        require_rule(game.redeal, ShuffleUnsorted, "passes")
    limit = game.redeal.limit(board)
    return GapRules(width, first.first - 1, first.fixed, 0 if limit is None else max(1, limit))
