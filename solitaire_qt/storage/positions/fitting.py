"""Laying a position that has been read on the piles of a game, and finding games that it fits."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from solitaire_qt.i18n import _
from solitaire_qt.model.definitions.limits import DEALS
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import all_games
from solitaire_qt.model.names import find_game, folded, option_named, read_options
from solitaire_qt.model.options import Options
from solitaire_qt.model.piles import Role
from solitaire_qt.model.session import Session
from solitaire_qt.model.setting_up.as_dealt import could_be_reached
from solitaire_qt.model.setting_up.sketch import Sketch
from solitaire_qt.storage.positions.written import Written

Usual = Callable[[Game], Options]  # the options that the player has for a game

_DEFAULTS: Usual = Game.full_options


class Found(NamedTuple):
    sketches: list[Sketch]  # the likeliest first
    doubt: str = ""  # if the player must choose: why it is not the game on the table


def named_game(written: Written, at_hand: Game | None) -> Game | None:
    """The game that the position names, if any. The one at hand may be a player's own."""
    if not written.game_name:
        return None
    if at_hand and folded(written.game_name) in (folded(at_hand.name), folded(at_hand.plain_id)):
        return at_hand
    return find_game(written.game_name)


def sketch_in(
    written: Written, game: Game, usual: Options | None = None, chosen: Options | None = None
) -> Sketch:
    """Raises InputError if the game lacks the piles. The sketch may still have a `problem`.

    Options that are `chosen` outrank the position's own, and those the `usual` ones. One that
    decides the cards or the piles, and that is not given, takes the value that fits.
    """
    own = {k: v for k, v in written.options.items() if not game.is_own or option_named(game, k)}
    given = read_options(game, own) | read_options(game, chosen or {})
    sketches, errors = [], []
    for options in _combinations(game, game.full_options({**(usual or {}), **given}), given):
        sketch = Sketch(game, options, {}, written.state)
        try:
            sketch = sketch._replace(piles=written.piles(sketch.dealt))
            sketches.append(_scored(sketch.with_foundations_built(), written))
        except InputError as error:
            errors.append(error)
        if sketches and not _misfit(sketches[-1]):
            break
    if not sketches:
        raise errors[0]
    return min(sketches, key=_misfit)


def _combinations(game: Game, options: dict[str, str], given: Options) -> Iterator[dict[str, str]]:
    free = [each for each in game.options if not each.mid_game and each.name not in given]
    values = [dict.fromkeys([options[each.name], *each.values]) for each in free]
    columns = game.under(options).named(Role.TABLEAU)
    for each in islice(product(*values), DEALS):
        tried = options | {option.name: value for option, value in zip(free, each, strict=True)}
        if game.under(tried).named(Role.TABLEAU) == columns:  # more likely a line is missing
            yield tried


def _scored(sketch: Sketch, written: Written) -> Sketch:
    """The first release wrote the score, but not the points behind it."""
    game, score = sketch.dealt.game, written.score
    system, running = game.scoring_under(sketch.options), game.running_score
    if score is not None and system is game.event_points:
        return sketch._replace(state={"points": score, **sketch.state})
    if score is not None and running and system is running:
        return sketch._replace(state={"tally": score - running.start, **sketch.state})
    return sketch


def _misfit(sketch: Sketch) -> int:
    return sketch.surplus().total() + abs(sketch.shortfall())


def session_for_command(written: Written, game: Game | None, chosen: Options) -> Session:
    """As `--position` has it, with any `--game` or `--rules` and `--set`."""
    named = None if game and game.is_own else named_game(written, game)
    if game and named and named.id != game.id:
        message = _("it is a position of {named}, not of {game}")
        raise InputError(message.format(named=named.name, game=game.name))
    if not (game := game or named):
        raise InputError(_("it does not say which game it is: add --game"))
    return playable(sketch_in(written, game, chosen=chosen)).session()


def find_games(written: Written, on_table: Game, usual: Usual = _DEFAULTS) -> Found:
    """The game that it names, or else the one on the table if it fits, or else all that fit.

    If none does, the one that comes nearest. Raises InputError if no game has its piles.
    """
    if named := named_game(written, on_table):
        return Found([sketch_in(written, named, usual(named))])
    near = []
    try:
        near = [sketch_in(written, on_table, usual(on_table))]
        if _fits(near[0]):
            return Found(near)
        why = near[0].problem() or _("a pile has more cards than it ever gets")
    except InputError as error:
        why = str(error)
    for game in all_games():
        with suppress(InputError):
            near += [sketch_in(written, game, usual(game))] if game.id != on_table.id else []
    if not near:
        raise InputError(why)
    near.sort(key=lambda each: (_misfit(each), each.game is not on_table, _unlikelihood(each)))
    fitting = [each for each in near if not _misfit(each) and _fits(each)]
    return Found(fitting or near[:1], why if fitting or not near[0].problem() else "")


def playable(sketch: Sketch) -> Sketch:
    """Raises InputError with the sketch's problem, if it has one."""
    if problem := sketch.problem():
        text = _("this is no position of {game}: {why}")
        raise InputError(text.format(game=sketch.game.name, why=problem))
    return sketch


def _fits(sketch: Sketch) -> bool:
    return not sketch.problem() and could_be_reached(sketch.dealt, dict(sketch.piles))


def _unlikelihood(sketch: Sketch) -> tuple[bool, bool, int, str]:
    """Games that are dealt in just this shape come first, and then the popular ones."""
    dealt, game = sketch.dealt, sketch.game
    fresh = all(len(sketch.piles.get(name, ())) == len(pile) for name, pile in dealt.piles.items())
    return not fresh, not game.popular, game.popular, game.name.casefold()
