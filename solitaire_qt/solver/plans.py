"""Which searches share the time for a position, and what each of them can prove."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.poker import PokerHands
from solitaire_qt.solver import by_engine, choices, gaps, klondike, lines, spaces
from solitaire_qt.solver.arranging import Arranging
from solitaire_qt.solver.assumptions import features, of_spaces
from solitaire_qt.solver.attack_paths import AttackPaths, is_attack_game
from solitaire_qt.solver.compiler.rows import RowRules
from solitaire_qt.solver.core.engine_space import EngineSpace
from solitaire_qt.solver.core.gap_space import GapRules
from solitaire_qt.solver.core.heuristics import Heuristic
from solitaire_qt.solver.core.layout import CompiledLayout
from solitaire_qt.solver.core.nodes import DEAD
from solitaire_qt.solver.core.run_space import RunGuide
from solitaire_qt.solver.core.search import Search, Space
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.deals import is_shipped
from solitaire_qt.solver.spaces import SearchOptions

WEIGHTS_FILE = Path(__file__).parents[1] / "resources" / "deals" / "weights.json"
Tuning = dict[str, int]
_NOISE = 30
_SHARE_OF_QUICK_DISCARDS = 6
_GUIDED_NODES = 20_000
_GUIDED_STRIDE = 100


class Plan(NamedTuple):
    search: Search
    reader: lines.Reader | None  # None if its wins need not be real
    proves_loss: bool
    share: int = 1
    room: int = 0  # the positions after which it is given up; 0 is no limit

    def is_over(self) -> bool:
        search = self.search
        return search.exhausted or search.best.won or 0 < self.room <= search.added

    def steps(self, game: Game, position: Position) -> Iterator[lines.Step]:
        """The best line so far, for as long as the engine allows its moves."""
        assert self.reader
        with suppress(InputError):
            yield from self.reader(lines.LinePlayer(game, position), self.search.line())


@cache
def tunings() -> dict[str, Tuning]:
    found: dict[str, Tuning] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return found


def tuning_name(game: Game, position: Position) -> str:
    """The game's id, with the options of the tuning that fits best: `klondike draw=3`."""
    if not is_shipped(game):
        return ""
    return _tuning_name(game.id, position.options)


@cache
def _tuning_name(game_id: str, options: tuple[tuple[str, str], ...]) -> str:
    words = {game_id, *map("=".join, options)}
    fitting = (name for name in tunings() if set(name.split()) <= words)
    return max(fitting, key=lambda name: len(name.split()), default=game_id)


def tuning_of(game: Game, position: Position) -> Tuning:
    return tunings()["default"] | tunings().get(tuning_name(game, position), {})


def plans(game: Game, position: Position, attempt: int = 0) -> Iterator[Plan]:
    """The best finder of wins comes first. Later attempts shake the order of the search."""
    tuning = tuning_of(game, position)
    yield from tuned_plans(game, position, tuning, attempt)
    # A deal that misleads one heuristic seldom misleads a second.
    if rival := tunings().get(f"{tuning_name(game, position)} rival"):
        yield next(tuned_plans(game, position, tuning | rival, attempt))._replace(share=1)


def tuned_plans(game: Game, position: Position, tuning: Tuning, attempt: int = 0) -> Iterator[Plan]:
    weights = Weights(tuning)

    def search(space: Space) -> Search:
        noise = _NOISE * (1 + attempt % 3) if attempt else 0
        return Search(space, tuning["spread"], tuning["stride"], noise, attempt)

    def piles(style: SearchOptions) -> Search:
        return search(spaces.pile_space(game, position, weights, style))

    if branches := spaces.branches_of(game, position):
        reader = partial(choices.steps, branches)
        if tuning["hasty"]:
            hasty = spaces.choice_space(branches, weights, SearchOptions(hasty=True))
            yield Plan(search(hasty), reader, False, tuning["hasty"])
        yield Plan(search(spaces.choice_space(branches, weights, SearchOptions())), reader, True, 2)
        return
    layout = spaces.tables_for(game, position)
    if layout is None:
        yield from _beyond_tables(game, position)
        yield _by_engine(game, position, attempt)
        return
    if isinstance(layout, GapRules):
        yield Plan(search(gaps.gap_space(game, position, layout, weights)), gaps.gap_steps, True)
        return
    if isinstance(layout, RowRules):
        yield Plan(search(spaces.row_space(game, position, weights)), lines.row_steps, True)
        return
    if tuning["hasty"]:
        style = SearchOptions(hasty=True, shortcut=of_spaces.runs_go_through_spaces(layout))
        steps = lines.shortcut_steps if style.shortcut else lines.pile_steps
        yield Plan(piles(style), steps, False, tuning["hasty"])
    if not layout.is_plain:
        yield Plan(piles(SearchOptions()), lines.pile_steps, True, 2)
        return
    if klondike.suits_own_search(game, position):
        exact = klondike.plays_exactly(game, position)
        if not exact:
            yield Plan(piles(SearchOptions()), lines.pile_steps, True, 2)
        space = klondike.klondike_space(game, position, weights, dead_ends=True)
        yield Plan(
            search(space), partial(klondike.klondike_steps, space) if exact else None, True, 2
        )
        if not space.cards.talon.is_open:
            easier = klondike.klondike_space(
                game, position, weights, dead_ends=True, open_talon=True
            )
            yield Plan(search(easier), None, True)
        return
    if share := tuning["blurred"] or _SHARE_OF_QUICK_DISCARDS * features.compares_tops(layout):
        yield Plan(piles(SearchOptions(blurred=True)), lines.pile_steps, False, share)
    yield Plan(piles(SearchOptions()), lines.pile_steps, True, 2)
    eased, pooled = of_spaces.refills_can_wait(layout), spaces.can_pool(layout, position)
    if runs := spaces.run_space(game, position, weights):
        reader = partial(guided_steps, partial(RunGuide, Weights(dict.fromkeys(tuning, 0)), runs))
        yield Plan(search(runs), reader, True, tuning["prover"] or 2)
    elif eased or pooled:
        share = tuning["prover"] or max(2, tuning["blurred"])
        yield Plan(piles(SearchOptions(eased=eased, pooled=pooled)), None, True, share)


def guided_steps(
    guide: Callable[[list[int]], Heuristic], player: lines.LinePlayer, moves: Iterable[int]
) -> Iterator[lines.Step]:
    """As much of an easier game's line as the real one can follow."""
    heuristic = guide(list(moves))
    space = spaces.pile_space(player.game, player.position, heuristic.weights, spaces.UNPRUNED)
    space.heuristic = heuristic
    search = Search(space, stride=_GUIDED_STRIDE)
    search.run(_GUIDED_NODES)
    return lines.pile_steps(player, search.line())


def _beyond_tables(game: Game, position: Position) -> Iterator[Plan]:
    """Searches that serve some games far better than the engine's moves do."""
    if isinstance(game.goal, PokerHands):
        if (arranging := Arranging(game, position)).applies:
            yield Plan(Search(arranging.space()), arranging.steps, False, 60)
    elif is_attack_game(game, position):
        paths = AttackPaths(game, position)
        yield Plan(Search(paths.space(), spread=4), paths.steps, False, 20)
        if paths.is_lost():
            dead_end = EngineSpace(0, list, lambda _position: (DEAD, 0, False), 0)
            yield Plan(Search(dead_end), None, True)


def fallbacks(game: Game, position: Position) -> Iterator[Plan]:
    """Ever plainer searches that can both win and prove a loss, for when a line fails to replay."""
    if klondike.suits_own_search(game, position):
        yield unpruned_plan(game, position)
    yield _by_engine(game, position)


def _by_engine(game: Game, position: Position, attempt: int = 0) -> Plan:
    search = Search(by_engine.space(game, position), 2, 2, _NOISE if attempt else 0, attempt)
    return Plan(search, by_engine.steps, True)


def unpruned_plan(game: Game, position: Position) -> Plan:
    """A search that goes as far as it can, even in a position that is plainly lost."""
    if not isinstance(spaces.tables_for(game, position), CompiledLayout):
        return next(plans(game, position))
    tuning = tuning_of(game, position)
    space = spaces.pile_space(game, position, Weights(tuning), SearchOptions(dead_ends=False))
    return Plan(Search(space, tuning["spread"], tuning["stride"]), lines.pile_steps, True)


def short_tuning(game: Game, position: Position) -> Tuning:
    tuning, own = tuning_of(game, position), tuning_name(game, position)
    usual = {"stride": max(tuning["stride"] + 1, tuning["gain"] // 6), "hasty": 0, "blurred": 0}
    kin = f"{own.partition(' ')[0]} short"
    return tuning | (tunings().get(f"{own} short") or tunings().get(kin) or usual)


def shorter_plan(game: Game, position: Position, tuning: Tuning, attempt: int) -> Plan:
    """A search in which each single move costs the tuning's stride, every turn included."""
    if spaces.branches_of(game, position) or not isinstance(
        spaces.tables_for(game, position), CompiledLayout
    ):
        return next(tuned_plans(game, position, tuning, attempt))
    space = spaces.pile_space(game, position, Weights(tuning), SearchOptions())
    space.counts_turns = True
    noise = tuning["stride"] // 2 if attempt else 0
    search = Search(space, tuning["spread"], tuning["stride"], noise, attempt)
    return Plan(search, lines.pile_steps, False)


def nearest_progress(game: Game, position: Position) -> Plan:
    """A search that stops at the first gain on the goal, or card brought into play."""
    tables = spaces.tables_for(game, position)
    if isinstance(tables, CompiledLayout) and not spaces.sees_every_turn_up(tables, position):
        tables = None
    if not isinstance(tables, CompiledLayout | RowRules):
        any_gain = by_engine.space(game, position, stops_at_progress=True)
        return Plan(Search(any_gain, stride=2), by_engine.steps, False)
    weights = Weights(tuning_of(game, position))
    if isinstance(tables, RowRules):
        row = spaces.row_space(game, position, weights)
        return Plan(Search(row), lines.row_steps, False)
    space = spaces.pile_space(game, position, weights, spaces.UNPRUNED._replace(talon=True))
    space.stops_at_progress = True
    return Plan(Search(space, stride=2), lines.pile_steps, False)
