"""A deal, as steps that lay cards out and say what they do."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Annotated, NamedTuple

from solitaire_qt.i18n import N_, _, capitalised, ngettext, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import DOWN, FACE, Card, card_of, face_down, face_up, rank, suit
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.nouns import a_rank, all_of, bare_rank, one_of, the_card
from solitaire_qt.model.piles import PileSpec, title_of
from solitaire_qt.model.rules.base import Rule, in_force
from solitaire_qt.model.rules.pack import Pack
from solitaire_qt.model.rules.presence import is_dealt_to
from solitaire_qt.model.rules.settings import PileName, PileNames, Ranks
from solitaire_qt.model.values import DERIVED, Spelling, Value

PerPile = tuple[int, ...]  # one number for all of the piles, or one for each
_MOST_PHRASES = 3  # for one step; past that, a list of numbers is easier to read


class Wanted(NamedTuple):
    """A card, a rank or, with neither, any card."""

    rank: int | None = None
    suit: int | None = None

    def matches(self, card: Card) -> bool:
        return self.rank in (None, rank(card)) and self.suit in (None, suit(card))

    @property
    def noun(self) -> str:
        if self.rank is None:
            return _("a card")
        return a_rank(self.rank) if self.suit is None else the_card(card_of(self.rank, self.suit))


class DealStep(Rule):
    @abstractmethod
    def run(self, dealer: Dealer) -> None: ...

    @abstractmethod
    def needs(self, board: Board, left: int) -> list[Wanted]:
        """The cards that it takes out of a pack that has so many left."""

    def describe(self, board: Board) -> str:
        return self.account(board, board.pack_size)

    @abstractmethod
    def account(self, board: Board, left: int) -> str:
        """The step in words, when the pack has so many cards left."""


def dealt_specs(board: Board, names: Sequence[str]) -> list[PileSpec]:
    """An option can take piles off the table, and then the deal passes them by."""
    there = {spec.name: spec for spec in board.game.piles if is_dealt_to(spec, board.options)}
    return [there[name] for name in names if name in there]


def deal_entry(specs: Sequence[PileSpec], text: str) -> str:
    # Translators: what the deal gives to some piles, as in "Columns 1 to 4: 7 cards each, face up."
    return _("{piles}: {cards}.").format(piles=title_of(specs), cards=text)


class _Share(NamedTuple):
    pile: PileSpec
    size: int
    down: int


class Slot(NamedTuple):
    """Where one card is dealt."""

    pile: str
    down: bool = False


class Rows(DealStep, tag="rows"):
    """Row by row, until each pile has had its cards. Without a number, until the pack is gone."""

    meaning = N_(
        "Row by row. `down` of each pile's cards lie face down, or all but `up`. A card that fits"
        " a foundation in `home` goes there instead. With `to_and_fro`, every second row is dealt"
        " backwards. Cards of the ranks `passing` go under the pack instead."
    )

    size: Annotated[PerPile | None, Spelling("sizes or rest", key="rows")]
    to: PileNames
    down: Annotated[PerPile, Spelling("sizes")] = (0,)
    up: Annotated[PerPile | None, Spelling("sizes")] = None  # in place of `down`
    home: PileNames = ()  # a card that fits one of these foundations goes there instead
    to_and_fro: bool = False
    passing: Ranks = ()

    def _shares(self, board: Board, left: int) -> list[_Share]:
        specs = dealt_specs(board, self.to)

        def of(numbers: PerPile, spec: PileSpec) -> int:
            return numbers[self.to.index(spec.name) if len(numbers) > 1 else 0]

        shares = []
        for place, spec in enumerate(specs):
            size = of(self.size, spec) if self.size else len(range(place, left, len(specs)))
            down = max(0, size - of(self.up, spec)) if self.up else min(size, of(self.down, spec))
            shares.append(_Share(spec, size, down))
        return shares

    def needs(self, board: Board, left: int) -> list[Wanted]:
        return [Wanted()] * sum(share.size for share in self._shares(board, left))

    def slots(self, board: Board, left: int) -> Iterator[Slot]:
        shares = self._shares(board, left)
        for row in range(max((share.size for share in shares), default=0)):
            for pile, size, down in shares[:: -1 if self.to_and_fro and row % 2 else 1]:
                if row < size:
                    yield Slot(pile.name, row < down)

    def run(self, dealer: Dealer) -> None:
        board = dealer.board
        homes = dealt_specs(board, self.home)
        for pile, down in self.slots(board, len(dealer.pack)):
            card = dealer.next_but(self.passing)
            fits = (
                home.name
                for home in homes
                if home.series and home.series.accepts(board.base, board.piles[home.name], card)
            )
            if home := next(fits, None):
                dealer.lay(home, card)
            else:
                dealer.lay(pile, face_down(card) if down else card)

    def account(self, board: Board, left: int) -> str:
        shares = [_as_it_lies(share) for share in self._shares(board, left) if share.size]
        runs = list(_like_runs(shares))
        sentences = [
            deal_entry(
                [share.pile for share in run],
                _("{cards}, {faces}").format(cards=_sizes(run), faces=_faces(run)),
            )
            for run in ([shares] if len(runs) > _MOST_PHRASES else runs)
        ]
        if self.to_and_fro:
            sentences.append(_("The rows are dealt to and fro."))
        if self.passing:
            text = _("{card} goes under the pack instead.")
            sentences.append(capitalised(text.format(card=one_of(map(a_rank, self.passing)))))
        if self.home:
            sentences.append(_("A card that fits a foundation goes there instead."))
        return paragraph(sentences)


def _as_it_lies(share: _Share) -> _Share:
    """An uncovered top card is turned up before play."""
    pile = share.pile
    hidden = pile.covered_by or pile.stays_down or not pile.gives
    hidden = hidden or not all(rule.turns_up((DOWN,) * share.size) for rule in pile.gives)
    return share if hidden else share._replace(down=min(share.down, share.size - 1))


def _like_runs(shares: list[_Share]) -> Iterator[list[_Share]]:
    """Neighbours that one phrase describes: alike, or at least three that grow or shrink by one."""

    def fits(run: list[_Share]) -> bool:
        steps = {share.size - before.size for before, share in pairwise(run)}
        even = steps <= {0} or (len(run) > 2 and steps in ({1}, {-1}))
        return even and 1 in (len({s.down for s in run}), len({s.size - s.down for s in run}))

    while shares:
        length = max(n for n in range(1, len(shares) + 1) if fits(shares[:n]))
        yield shares[:length]
        shares = shares[length:]


def _sizes(run: list[_Share]) -> str:
    first, last = run[0].size, run[-1].size
    if {share.size - before.size for before, share in pairwise(run)} not in (set(), {0}, {1}, {-1}):
        return _("{numbers} cards").format(numbers=all_of(str(share.size) for share in run))
    if first != last:
        return _("from {first} to {last} cards").format(first=first, last=last)
    if len(run) == 1:
        return ngettext("{count} card", "{count} cards", first).format(count=first)
    return ngettext("{count} card each", "{count} cards each", first).format(count=first)


def _faces(run: list[_Share]) -> str:
    ups, down = {share.size - share.down for share in run}, max(share.down for share in run)
    if not down:
        return _("face up")
    if ups == {0}:
        return _("face down")
    if ups == {1}:
        return _("with only the top one face up")
    if len({share.down for share in run}) == 1:
        text = ngettext("the lowest {count} face down", "the lowest {count} face down", down)
        return text.format(count=down)
    if len(ups) > 1:
        return _("with {numbers} face down").format(
            numbers=all_of(str(share.down) for share in run)
        )
    up = ups.pop()
    return ngettext("the top {count} face up", "the top {count} face up", up).format(count=up)


class SetOut(DealStep, tag="set_out"):
    """The first such cards are lifted out of the pack, one for each pile."""

    meaning = N_("Lifts the first such card out of the pack for each pile.")

    cards: Annotated[tuple[Wanted, ...], Spelling("wanted", key="set_out")]
    to: PileNames
    different_suits: bool = False

    def _pairs(self, board: Board) -> list[tuple[PileSpec, Wanted]]:
        wanted = dict(zip(self.to, self.cards * len(self.to), strict=False))
        return [(spec, wanted[spec.name]) for spec in dealt_specs(board, self.to)]

    def needs(self, board: Board, left: int) -> list[Wanted]:
        return [wanted for _spec, wanted in self._pairs(board)]

    def run(self, dealer: Dealer) -> None:
        used: set[int] = set()

        def fits(wanted: Wanted, card: Card) -> bool:
            return wanted.matches(card) and not (self.different_suits and suit(card) in used)

        for spec, wanted in self._pairs(dealer.board):
            card = dealer.lift(partial(fits, wanted))
            used.add(suit(card))
            dealer.lay(spec.name, card)

    def account(self, board: Board, left: int) -> str:
        if not (pairs := self._pairs(board)):
            return ""
        specs, nouns = [spec for spec, _wanted in pairs], [wanted.noun for _spec, wanted in pairs]
        if len(pairs) == 1 or len(set(nouns)) > 1:
            return deal_entry(specs, all_of(nouns))
        text = _("{card} each, in different suits") if self.different_suits else _("{card} each")
        return deal_entry(specs, text.format(card=nouns[0]))


class Base(DealStep, tag="base"):
    """One card starts a foundation, and its rank becomes the base rank."""

    meaning = N_("One card to this foundation; its rank is the base rank.")

    foundation: Annotated[str, Spelling("pile", key="base")]

    def needs(self, board: Board, left: int) -> list[Wanted]:
        return [Wanted()]

    def run(self, dealer: Dealer) -> None:
        dealer.base(self.foundation)

    def account(self, board: Board, left: int) -> str:
        return deal_entry(
            [board.game.specs[self.foundation]], _("the next card, which sets the base rank")
        )


class Last(DealStep, tag="last"):
    """A card is moved to the end of the pack."""

    meaning = N_("Moves the first such card to the end of the pack.")

    cards: Annotated[tuple[Wanted, ...], Spelling("wanted", key="last")]

    def needs(self, board: Board, left: int) -> list[Wanted]:
        return []

    def run(self, dealer: Dealer) -> None:
        for wanted in self.cards:
            if any(map(wanted.matches, dealer.pack)):
                dealer.pack.append(dealer.lift(wanted.matches))

    def account(self, board: Board, left: int) -> str:
        text = _("{card} is kept for last.")
        return paragraph(capitalised(text.format(card=wanted.noun)) for wanted in self.cards)


class TakeOut(DealStep, tag="take_out"):
    """Cards of these ranks that have been dealt are moved to another pile."""

    meaning = N_("Moves the dealt cards of these ranks to another pile.")

    ranks: Annotated[tuple[int, ...], Spelling("ranks", key="take_out")]
    to: PileName

    def needs(self, board: Board, left: int) -> list[Wanted]:
        return []

    def run(self, dealer: Dealer) -> None:
        piles = dealer.board.piles
        taken = [face_up(c) for pile in piles.values() for c in pile if rank(c) in self.ranks]
        for name, pile in piles.items():
            piles[name] = tuple(card for card in pile if rank(card) not in self.ranks)
        piles[self.to] += tuple(sorted(taken, key=lambda card: card & FACE))

    def account(self, board: Board, left: int) -> str:
        text = _("Then every {rank} is taken out.")
        return paragraph(text.format(rank=bare_rank(each)) for each in self.ranks)


class Deal(Value, tag="deal"):
    """The steps in order. What they leave over becomes the stock."""

    steps: Annotated[tuple[DealStep, ...], DERIVED]
    note: Annotated[str, DERIVED] = ""

    def __call__(self, dealer: Dealer) -> None:
        for step in in_force(self.steps, dealer.board.options):
            step.run(dealer)

    def slots(self, board: Board) -> Iterator[Slot]:
        """Where its rows go, card by card."""
        left = board.pack_size
        for step in in_force(self.steps, board.options):
            if isinstance(step, Rows):
                yield from step.slots(board, left)
            left -= len(step.needs(board, left))

    def describe(self, board: Board) -> str:
        pack = board.game.cards
        left = whole = board.pack_size
        sentences = pack.describe(board.options) if isinstance(pack, Pack) else []
        covered: set[str] = set()
        account = ""
        for step in in_force(self.steps, board.options):
            last, account = account, step.account(board, left)
            if account and account == last:
                sentences.append(_("Then the same again."))
            elif isinstance(step, Rows) and covered.intersection(step.to):
                sentences += [_("More cards go on top of those."), account]
            else:
                sentences.append(account)
            covered.update(step.to if isinstance(step, Rows) else ())
            left -= len(step.needs(board, left))
        if left == whole:
            sentences.append(_("Nothing is dealt: the whole pack is the stock."))
        elif left > 0:
            text = ngettext(
                "{count} card is left for the stock.",
                "The other {count} cards are the stock.",
                left,
            )
            sentences.append(text.format(count=left))
        return paragraph(filter(None, [*sentences, self.note]))
