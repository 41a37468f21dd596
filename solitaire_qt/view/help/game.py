"""A game's page of help."""

from collections.abc import Sequence

from PySide6.QtCore import QSize

from solitaire_qt.controller.numbers import number
from solitaire_qt.i18n import _, listed, paragraph
from solitaire_qt.model import scoring
from solitaire_qt.model.board import Board
from solitaire_qt.model.game import Click, Game
from solitaire_qt.model.games import family
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.attacks import Attack
from solitaire_qt.model.rules.gaps import Gap
from solitaire_qt.model.rules.maze import Between
from solitaire_qt.model.wording import PileGroup, automatic_steps, family_title
from solitaire_qt.view.help.markup import Html, aside, entry, image, joined, section, table, tag
from solitaire_qt.view.table.preview import LABEL_SIZE

_BEST = _("A click sends cards to their best place. Click them again for the next place.")
_BEST_WITHOUT_DRAGGING = _("Click cards and then their place. A double click picks the best place.")
_TWO_CLICKS = _("Click a card and then its place. A double click sends it to a foundation.")
_TO_FOUNDATION = _("A click sends a card to a foundation, if it can go there.")
_OWN_CLICKS = {
    Click.PLAY: _("A click plays a card that fits."),
    Click.PAIR: _(
        "Click two cards, in either order, to pair them. A card that may go alone needs one click."
    ),
}


def game_page(
    board: Board,
    groups: Sequence[PileGroup],
    picture: QSize,
    on_table: Game,
    *,
    dragging: bool,
    to_foundation: bool = False,
) -> Html:
    """`board` is the game as dealt. The page's images are `picture:` and `label:NUMBER`."""
    game = board.game
    description = _("The layout of {game}, its piles numbered as below").format(game=game.name)
    drawing = image("picture:", picture.width(), picture.height(), description)
    free_play = _("Free Play is on, so the rules below are yours to keep or to break.")
    return joined(
        [
            tag("h1", game.name),
            aside(game.summary),
            "" if game.id == on_table.id else _ways_out(game, on_table),
            section(_("Object"), game.goal.describe(board)),
            section(_("Layout"), tag("p", drawing), game.describe_deal(board.options)),
            section(
                _("Play"),
                tag("p", tag("b", free_play)) if board.free_play else "",
                _rules(groups),
                paragraph(automatic_steps(board)),
                _gestures(board, dragging=dragging, to_foundation=to_foundation),
            ),
            _options(board),
            section(_("Tips"), game.tip),
            section(_("Score"), *_score(board)),
            section(_("Other names"), listed(game.aliases)) if game.aliases else "",
            _relatives(game, on_table),
        ]
    )


def rules_page(board: Board, groups: Sequence[PileGroup]) -> Html:
    """The part of a game's page that its rules write."""
    game = board.game
    return joined(
        [
            section(_("Object"), game.goal.describe(board)),
            section(_("Layout"), game.describe_deal(board.options)),
            section(_("Play"), _rules(groups), paragraph(automatic_steps(board))),
            section(_("Score"), *_score(board)),
        ]
    )


def _play_link(game: Game) -> Html:
    return tag("a", _("Play {game}").format(game=game.name), href=f"play:{game.id}")


def _ways_out(game: Game, on_table: Game) -> Html:
    back = tag("a", _("Back to {game}").format(game=on_table.name), href=f"game:{on_table.id}")
    return tag("p", tag("b", _play_link(game)), " · ", back)


def _rules(groups: Sequence[PileGroup]) -> Html:
    rows = (
        tag(
            "tr",
            tag("td", image(f"label:{n}", LABEL_SIZE, LABEL_SIZE, str(n)), width=LABEL_SIZE + 7),
            tag("td", entry(group.title, paragraph(group.rules)), class_="rule"),
        )
        for n, group in enumerate(groups, 1)
    )
    return tag("table", *rows, width="100%", cellspacing=0, cellpadding=0)


def _click(click: Click, *, dragging: bool, to_foundation: bool) -> str:
    if click in _OWN_CLICKS:
        return _OWN_CLICKS[click]
    if to_foundation and click is not Click.BEST:
        return _TO_FOUNDATION if dragging else _TWO_CLICKS
    if click is Click.CHOOSE:
        return _TWO_CLICKS
    return _BEST if dragging else _BEST_WITHOUT_DRAGGING


def _gestures(board: Board, *, dragging: bool, to_foundation: bool) -> str:
    game = board.game
    sentences = [_click(game.click, dragging=dragging, to_foundation=to_foundation)]
    rules = game.all_rules()
    if any(isinstance(rule, Attack) for rule in rules):
        sentences = [
            _(
                "Click a pile to attack it with the least that will do. Or heap the attackers that"
                " you choose, and move them onto it."
            )
        ]
    elif game.click is Click.CHOOSE and not game.named(Role.FOUNDATION):
        sentences = [_("Click a card and then its place.")]
    if any(isinstance(rule, Gap) for rule in rules):
        sentences.append(_("A click on a gap fetches its card."))
    if any(isinstance(rule, Between) for rule in rules):
        sentences.append(_("A click on a gap fetches its card, if only one fits."))
    if game.click in (Click.HOME, Click.CHOOSE) and game.named(Role.FOUNDATION):
        sentences.append(_("A right click on the felt sends home every card that can go."))
    if game.click is not Click.PAIR and any(spec.pairs for spec in game.piles):
        sentences.append(_("To play a pair, move one of its two cards onto the other."))
    if game.turning and game.specs[game.stock].gives:
        sentences.append(
            _("While the stock's card has a partner, it takes a second click to turn it.")
        )
    if game.turning and game.redeal.limit(board) == 1:
        sentences.append(_("Click the stock, or press D, to turn it."))
    elif game.turning:
        sentences.append(_("Click the stock, or press D, to turn it or to redeal."))
    elif game.redeal.applies(game):
        sentences.append(_("Click the arrow, or press D, to redeal."))
    return paragraph(sentences)


def _options(board: Board) -> str:
    rows = [(each.title, each.full_title(board.options[each.name])) for each in board.game.options]
    note = aside(_("The Options menu changes these, and this page follows."))
    return section(_("Options in force"), table(rows, 60), note) if rows else ""


def _score(board: Board) -> list[str]:
    system = scoring.system(board)
    rows = [
        (("+" if points > 0 else "−") + number(abs(points)), event)
        for points, event in system.table(board)
    ]
    return [*([table(rows, 16)] if rows else []), system.describe(board)]


def _relatives(game: Game, on_table: Game) -> str:
    games = family(game)
    entries = [
        entry(
            tag("a", each.name, href=f"game:{each.id}"),
            each.summary,
            *([] if each.id == on_table.id else [" ", _play_link(each)]),
        )
        for each in games
        if each.id != game.id
    ]
    return section(family_title(game), *entries) if entries else ""
