"""A game's rules as the fast search reads them, compiled once for each set of options."""

from functools import lru_cache

from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.automatic import CloseUp
from solitaire_qt.model.rules.gaps import SortRows
from solitaire_qt.solver.compiler.entries import ROLE_BITS, CannotCompile, GameSetting
from solitaire_qt.solver.compiler.gaps import compile_gaps
from solitaire_qt.solver.compiler.piles import compile_piles
from solitaire_qt.solver.compiler.rows import RowRules, compile_row
from solitaire_qt.solver.core.gap_space import GapRules
from solitaire_qt.solver.core.layout import ALL_CARDS, CompiledLayout

Tables = CompiledLayout | RowRules | GapRules


def is_row_game(game: Game) -> bool:
    closes_up = any(isinstance(step, CloseUp) for step in game.automatic)
    return closes_up and any(spec.flow is not None for spec in game.piles)


@lru_cache(maxsize=64)
def compiled(setting: GameSetting) -> Tables | str:
    """The tables, or why there are none."""
    try:
        if isinstance(setting.game.goal, SortRows):
            return compile_gaps(setting)
        return compile_row(setting) if is_row_game(setting.game) else compile_piles(setting)
    except CannotCompile as reason:
        return str(reason)


def layout_of(setting: GameSetting, *, refills: bool = True) -> CompiledLayout:
    """Without `refills`, the player fills spaces from the waste at will: an easier game."""
    layout = compiled(setting)
    if not isinstance(layout, CompiledLayout):
        raise CannotCompile(layout)
    return layout if refills else _without_refills(setting)


@lru_cache(maxsize=16)
def _without_refills(setting: GameSetting) -> CompiledLayout:
    layout = compile_piles(setting)
    for place in layout.refilled:
        layout.kinds[place].starts = ALL_CARDS
        layout.kinds[place].starts_from |= ROLE_BITS[Role.WASTE]
    layout.refilled, layout.refill_from = [], []
    return layout


@lru_cache(maxsize=16)
def layout_with_shortcut(setting: GameSetting) -> CompiledLayout:
    """The tables in which one move carries a run through the cells and the spaces."""
    layout = compile_piles(setting)
    layout.has_shortcut = True
    for place in layout.columns:
        kind = layout.kinds[place]
        kind.carries, kind.takes_runs = kind.onto, True
    return layout


def row_rules(setting: GameSetting) -> RowRules:
    rules = compiled(setting)
    if not isinstance(rules, RowRules):
        raise CannotCompile(rules)
    return rules
