"""Makes a game of a definition. Nothing in a definition is ever run."""

import math
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress

from solitaire_qt.i18n import _
from solitaire_qt.model.definitions import limits
from solitaire_qt.model.definitions.forms import Reader, choice
from solitaire_qt.model.definitions.game_forms import GameForms
from solitaire_qt.model.definitions.merging import OWN_KEYS, Table, merged
from solitaire_qt.model.definitions.node import DefinitionError, Node
from solitaire_qt.model.definitions.piles import read_piles
from solitaire_qt.model.definitions.texts import in_players_language
from solitaire_qt.model.definitions.uses import options_used
from solitaire_qt.model.definitions.vocabulary import VOCABULARY
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Click, Game
from solitaire_qt.model.options import RULES, Option, Preset
from solitaire_qt.model.rules.dealing import Deal, DealStep, Rows, SetOut
from solitaire_qt.model.rules.dealing_in_pairs import InPairs
from solitaire_qt.model.rules.goals import AllGoals, CompleteFoundations, Goal
from solitaire_qt.model.rules.pack import Pack
from solitaire_qt.model.rules.redeals import TurnWaste

KEYS = (
    "format", "extends", "id", "name", "aliases", "family", "origin", "summary", "tip", "pack",
    "deal", "note", "turning", "redeal", "automatic", "turn_up_by_hand", "goal", "shortcut",
    "click", "auto_home", "never_mirrored", "popular", "piles", "options", "presets", "scoring",
)  # fmt: skip
OPTION_KEYS = (
    "title",
    "values",
    "mid_game",
    "menu",
    "tip",
    "digit_keys",
    "changes_odds",
    "window_default",
    "everyday",
    "main",
)
PRESET_KEYS = ("menu", "tip", "options", "foundation_click")
_WORD = "[a-z0-9][a-z0-9_]{0,29}"


def parse_table(text: str) -> Table:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = _("its lists are nested too deeply") if isinstance(error, RecursionError) else error
        raise DefinitionError("", _("it is not TOML: {cause}").format(cause=cause)) from None


def with_parents(table: Table, parent_of: Callable[[str], Table]) -> Table:
    """The whole definition, with nothing left to a parent."""
    root = Node(table)
    version = root.get("format") or Node(limits.VERSION)
    if version.whole(1, 10**6) > limits.VERSION:
        version.fail(_("this definition is for a newer version of Solitaire Qt"))
    root.table(KEYS)
    inherited = {}
    if extends := root.get("extends"):
        name = extends.word()
        try:
            parent = parent_of(name)
        except InputError as error:
            extends.fail(str(error))
        inherited = {key: value for key, value in parent.items() if key not in OWN_KEYS}
        inherited.setdefault("family", id_of(Node(parent)))
    whole: Table = merged(inherited, table) | {"format": limits.VERSION}
    for key in ("piles", "options", "presets"):
        if isinstance(whole.get(key), dict):
            whole[key] = {name: each for name, each in whole[key].items() if each is not False}
    _drop_idle_options(whole, inherited, table)
    return {key: whole[key] for key in KEYS if key in whole and key != "extends"}


def _drop_idle_options(whole: Table, inherited: Table, own: Table) -> None:
    """A variant that settles what a parent's option decided does not have that option."""
    options = whole.get("options")
    if "options" not in inherited or not isinstance(options, dict):
        return
    needed = {*options_used(whole), *own.get("options", ())}
    whole["options"] = {name: each for name, each in options.items() if name in needed}
    if not whole["options"]:
        del whole["options"]


def game_of(table: Table, known_as: str = "", *, shipped: bool = False) -> Game:
    """Only a player's game needs checking in depth, and that is done on its text as written."""
    if shipped:
        return _game(table, in_players_language(table), known_as, checked=True)
    from solitaire_qt.model.definitions.own_texts import as_shown

    game = _game(table, table, known_as, checked=False)
    if (shown := as_shown(table)) != table:
        with suppress(DefinitionError):  # a translation may be too long for its place
            return _game(table, shown, known_as, checked=True)
    return game


def _game(table: Table, shown: Table, known_as: str, *, checked: bool) -> Game:
    root = Node(shown)
    name, game_id = root.need("name").text(limits.NAME), id_of(Node(table))
    options = _options(root)
    reader = Reader(options)
    piles = read_piles(root.need("piles"), reader)
    reader.dealing = True
    pack = reader.value(Pack, root.get("pack") or Node({}))
    listed = root.need("deal").items(limits.STEPS)
    deal = Deal(
        tuple(_step(each, reader) for each in listed), root.text_at("note", limits.PARAGRAPH)
    )
    reader.dealing = False
    aliases, by_hand = root.get("aliases"), root.get("turn_up_by_hand")
    game = Game(
        known_as or game_id,
        name,
        summary=root.text_at("summary", limits.PARAGRAPH),
        setup="",
        tip=root.text_at("tip", limits.PARAGRAPH),
        piles=piles,
        deal=deal,
        turning=next(iter(reader.rules(root, "turning")), None),
        redeal=next(iter(reader.rules(root, "redeal")), TurnWaste()),
        automatic=tuple(reader.rules(root, "automatic")),
        turn_up_by_hand=reader.condition(by_hand) if by_hand else None,
        goal=_goal(root, reader),
        options=tuple(options.values()),
        presets=_presets(root, reader),
        scoring=tuple(reader.rules(root, "scoring")),
        cards=pack,
        shortcut=root.switch_at("shortcut"),
        click=choice(each, Click) if (each := root.get("click")) else Click.HOME,
        never_mirrored=root.switch_at("never_mirrored"),
        auto_home=root.switch_at("auto_home"),
        aliases=tuple(each.text(limits.NAME) for each in aliases.items(20)) if aliases else (),
        family=_as_id(each) if (each := root.get("family")) else game_id,
        origin=root.text_at("origin", limits.NAME),
        popular=each.whole(1, limits.PLACE) if (each := root.get("popular")) else 0,
    )
    if not checked:
        from solitaire_qt.model.definitions.validation import validate

        validate(game, root, reader.places)
    # These three need the game itself, which is otherwise frozen.
    vars(game).update(definition=table, goal=game.goal.for_deal(game))
    vars(game).update(setup=game.describe_deal(game.full_options()))
    forms = GameForms(game)
    return forms.under({}) if forms.deciding else game


def _as_id(node: Node) -> str:
    """An id as it is, or that of a name."""
    name = node.text(limits.NAME).lower()
    if not name.isascii():
        from unicodedata import normalize

        name = normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", name.replace("'", "").lower()))[: limits.NAME] or "game"


def id_of(root: Node) -> str:
    return _as_id(root.get("id") or root.need("name"))


def _word(node: Node, word: str) -> str:
    if not re.fullmatch(_WORD, word):
        node.fail(_("a name here is made of small letters, digits and underscores"))
    return word


def _options(root: Node) -> dict[str, Option]:
    options: dict[str, Option] = {}
    listed = root.get("options") or Node({})
    for name, node in listed.entries():
        node.table(OPTION_KEYS)
        if name == RULES.name:
            node.fail(_("every game has this option already"))
        if len(options) == limits.OPTIONS:
            listed.fail(_("a game may have at most {count} options").format(count=limits.OPTIONS))
        titles = dict(node.need("values").entries())
        if not 0 < len(titles) <= limits.VALUES:
            node.child("values").fail(
                _("an option has 1 to {count} values").format(count=limits.VALUES)
            )
        values = {_word(each, value): each.text(limits.NAME) for value, each in titles.items()}
        digits = node.get("digit_keys")
        if digits and digits.switch() and not all(re.fullmatch("[0-9]", each) for each in values):
            digits.fail(_("every value must then be a digit"))
        everyday = node.get("everyday") or Node({})
        everyday.table(values)
        options[name] = Option(
            _word(node, name),
            node.need("title").text(limits.NAME),
            values,
            mid_game=node.switch_at("mid_game", default=True),
            menu=node.text_at("menu", limits.NAME),
            tip=node.text_at("tip", limits.PARAGRAPH),
            digit_keys=bool(digits),
            changes_odds=node.switch_at("changes_odds"),
            window_default=each.one_of({value: value for value in values})
            if (each := node.get("window_default"))
            else "",
            main=node.switch_at("main"),
            everyday={value: each.text(limits.NAME) for value, each in everyday.entries()},
        )
        if sum(option.main for option in options.values()) > 1:
            node.child("main").fail(_("a game has only one main option"))
    if math.prod(len(each.values) for each in options.values() if not each.mid_game) > limits.DEALS:
        text = _("the options that decide the deal may have at most {count} combinations")
        listed.fail(text.format(count=limits.DEALS))
    return options


def _presets(root: Node, reader: Reader) -> tuple[Preset, ...]:
    presets = []
    for name, node in (root.get("presets") or Node({})).entries():
        node.table(PRESET_KEYS)
        options = dict(map(reader.condition, node.need("options").items(limits.OPTIONS)))
        menu = node.need("menu").text(limits.NAME)
        tip = node.text_at("tip", limits.PARAGRAPH)
        click = node.switch_at("foundation_click")
        presets.append(Preset(_word(node, name), menu, tip, options, click))
    root.child("presets").check_length(len(presets), limits.OPTIONS)
    return tuple(presets)


def _step(node: Node, reader: Reader) -> DealStep:
    """A step is named by the key of its main setting."""
    steps = VOCABULARY["deal"]
    tag = next((key for key in node.table() if key in steps), None)
    if tag is None:
        node.fail(_("a step needs one of these keys: {keys}").format(keys=", ".join(steps)))
    step = reader.rule(steps[tag], node)
    assert isinstance(step, DealStep)
    lists: dict[str, tuple[object, ...] | None] = {}
    if isinstance(step, Rows):
        lists = {"rows": step.size, "down": step.down, "up": step.up}
    elif isinstance(step, InPairs):
        lists = {"in_pairs": step.size}
    elif isinstance(step, SetOut):
        lists = {"set_out": step.cards}
    for key, listed in lists.items():
        assert isinstance(step, Rows | InPairs | SetOut)
        if listed and len(listed) not in (1, len(step.to)):
            text = _("the list has {given} items for {count} piles")
            node.child(key).fail(text.format(given=len(listed), count=len(step.to)))
    return step


def _goal(root: Node, reader: Reader) -> Goal:
    goals: list[Goal] = reader.rules(root, "goal")
    if not goals:
        goals.append(CompleteFoundations())
        reader.places.append((goals[0], root.child("goal")))
    if len(goals) == 1 and not goals[0].condition:
        return goals[0]
    return AllGoals(tuple(goals))
