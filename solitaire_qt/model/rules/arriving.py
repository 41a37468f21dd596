"""Rules on what may arrive on a pile, besides building and foundations' series."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Self

from solitaire_qt.i18n import N_, _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import (
    ACE,
    KING,
    Card,
    face_up_count,
    is_up,
    rank,
    rank_label,
    suit,
    wrapped,
)
from solitaire_qt.model.nouns import a_rank, one_of, one_of_suits, the_card
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.position import NO_BASE
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.automatic import Refill
from solitaire_qt.model.rules.base import Arrival, Takes, in_force
from solitaire_qt.model.rules.settings import AnyRanks, Count, Ranks, Roles, SomeSuits
from solitaire_qt.model.values import DERIVED

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game

_ACE_TO_TEN = frozenset(range(ACE, 11))


class Stated(Takes):
    """A rule whose one sentence serves both as its help and as its refusal."""

    sentence: ClassVar[str] = ""
    label: ClassVar[str] = ""

    def refusal(self, arrival: Arrival) -> str:
        return self.sentence

    def describe(self, board: Board) -> str:
        return self.sentence

    def mark(self, board: Board) -> str:
        return self.label


class Only(Takes, tag="only"):
    """The pile takes only these ranks and suits, and only from piles of these roles."""

    meaning = N_("What the pile takes, empty or not, and from piles of which roles.")

    ranks: AnyRanks = None
    sources: Roles = ()
    beside_pairs: Annotated[bool, DERIVED] = False  # the pile takes pairs too
    suits: SomeSuits = ()

    def on_pile(self, spec: PileSpec, row: tuple[str, ...]) -> tuple[Self, ...]:
        return (self.changed(beside_pairs=spec.pairs is not None),)

    def allows(self, arrival: Arrival) -> bool:
        head = arrival.cards[0]
        fits = self.takes_rank(head) and self.takes_suit(head)
        return fits and self.takes_from(arrival.source.role)

    def takes_suit(self, card: Card) -> bool:
        return not self.suits or suit(card) in self.suits

    def takes_rank(self, card: Card) -> bool:
        return self.ranks is None or rank(card) in self.ranks

    def takes_from(self, role: Role) -> bool:
        return not self.sources or role in self.sources

    def refusal(self, arrival: Arrival) -> str:
        if not self.takes_suit(arrival.cards[0]):
            return self._on_suits()
        if self.takes_rank(arrival.cards[0]):
            return self._on_sources(arrival.board)
        return self._on_ranks()

    def _on_suits(self) -> str:
        return Reason("only-suits", suits=one_of_suits(self.suits))

    def _wanted(self) -> str:
        ranks = self.ranks or ()
        if _ACE_TO_TEN.issubset(ranks):
            courts = (a_rank(each) for each in ranks if each not in _ACE_TO_TEN)
            return one_of([_("a card from ace to ten"), *courts])
        return one_of(map(a_rank, ranks))

    def _on_ranks(self) -> str:
        if not self.ranks:
            return Reason("takes-nothing")
        if self.beside_pairs:
            return Reason("needs-partner", wanted=self._wanted())
        return Reason("only-rank", wanted=self._wanted())

    def _on_sources(self, board: Board) -> str:
        if self.sources == (Role.HAND,) and getattr(board.game.turning, "tag", "") == "to_hand":
            return Reason("only-from-hand")
        return Reason("only-from-source", sources=one_of(board.game.kinds_of(self.sources)))

    def describe(self, board: Board) -> str:
        sentences = [] if self.ranks is None else [self._on_ranks()]
        sentences += [self._on_suits()] if self.suits else []
        sentences += [self._on_sources(board)] if self.sources else []
        return paragraph(sentences) or _("Any card may be laid here.")

    def mark(self, board: Board) -> str:
        if self.ranks is not None and set(self.ranks) == _ACE_TO_TEN:
            return f"{rank_label(ACE)}–10"
        if self.ranks is not None:
            ranks = [
                r
                for r in self.ranks
                if r not in _ACE_TO_TEN or not _ACE_TO_TEN.issubset(self.ranks)
            ]
            return " ".join(map(rank_label, ranks)) if len(ranks) <= 3 else ""
        if self.suits:
            return ""
        marks = {(): _("Any"), (Role.HAND,): _("From hand"), (Role.WASTE,): _("From waste")}
        return marks.get(self.sources, "")


class Space(Only, tag="space"):
    """The same, while the pile is empty. Where spaces refill, it has a say only afterwards."""

    meaning = N_(
        "What an empty pile takes, and from piles of which roles. Without this rule, anything. "
        "`below_base` stands for the rank below the base rank. Piles of the roles `after_reserve` "
        "must wait until every reserve is empty."
    )

    below_base: bool = False
    after_reserve: Roles = ()

    def in_deal(self, board: Board) -> Self:
        """With the rank that `below_base` stands for: none, until the base rank is chosen."""
        if not self.below_base:
            return self
        ranks = () if board.base == NO_BASE else (wrapped(board.base - 1),)
        return self.changed(below_base=False, ranks=ranks)

    def _must_wait(self, arrival: Arrival) -> bool:
        return arrival.source.role in self.after_reserve and arrival.board.count(Role.RESERVE) > 0

    def allows(self, arrival: Arrival) -> bool:
        if arrival.onto:
            return True
        return Only.allows(self.in_deal(arrival.board), arrival) and not self._must_wait(arrival)

    def refusal(self, arrival: Arrival) -> str:
        if self._must_wait(arrival):
            return self._on_waiting(arrival.board)
        return Only.refusal(self.in_deal(arrival.board), arrival)

    def mistake(self, game: "Game") -> str | None:
        if self.below_base and self.ranks is not None:
            return _("it takes either ranks or below_base")
        return None

    def mark(self, board: Board) -> str:
        return Only.mark(self.in_deal(board), board)

    def _on_waiting(self, board: Board) -> str:
        sources = one_of(board.game.kinds_of(self.after_reserve))
        return Reason("space-after-reserve", sources=sources)

    def _on_suits(self) -> str:
        return Reason("space-needs-suits", suits=one_of_suits(self.suits))

    @property
    def takes_anything(self) -> bool:
        return self.ranks is None and not (
            self.sources or self.suits or self.below_base or self.after_reserve
        )

    def _on_ranks(self) -> str:
        if self.ranks:
            return Reason("space-needs-rank", wanted=self._wanted())
        return Reason("space-needs-pair") if self.beside_pairs else Reason("space-stays-empty")

    def _on_sources(self, board: Board) -> str:
        if self.sources == (Role.WASTE,):
            return Reason("space-needs-waste")
        return Reason("space-needs-source", sources=one_of(board.game.kinds_of(self.sources)))

    def describe(self, board: Board) -> str:
        if self.after_reserve:
            plain = self.changed(after_reserve=()).describe(board)
            return paragraph([plain, self._on_waiting(board)])
        if self.below_base:
            rest = self.changed(below_base=False)
            text = _("A space is kept for the rank below the base rank.")
            return text if rest.takes_anything else paragraph([text, rest.describe(board)])
        steps = in_force(board.game.automatic, board.options)
        refilled = any(isinstance(step, Refill) for step in steps)
        if self.takes_anything and refilled:
            return _("When no such card is left, anything that can be moved may fill it.")
        if self.takes_anything:
            return _("Anything that can be moved may fill a space.")
        if refilled and (self.ranks, self.suits, self.sources) == (None, (), (Role.WASTE,)):
            return _("When no such card is left, only the top card of the waste may fill it.")
        return super().describe(board)


class NotOnto(Takes, tag="not_onto"):
    """Nothing is laid on a card of these ranks or suits."""

    meaning = N_(
        "Nothing goes on a card of these ranks or suits or, with `base`, of the base rank."
    )

    ranks: Ranks = ()
    base: bool = False  # nor on one of the base rank
    suits: SomeSuits = ()

    def closed_ranks(self, board: Board) -> tuple[int, ...]:
        return (*self.ranks, board.base) if self.base else self.ranks

    def is_closed(self, board: Board, top: Card) -> bool:
        return rank(top) in self.closed_ranks(board) or suit(top) in self.suits

    def allows(self, arrival: Arrival) -> bool:
        return not (arrival.onto and self.is_closed(arrival.board, arrival.onto[-1]))

    def refusal(self, arrival: Arrival) -> str:
        if suit(arrival.onto[-1]) in self.suits:
            return Reason("not-built-on-suits", suits=one_of_suits(self.suits))
        return Reason("not-built-on", wanted=a_rank(rank(arrival.onto[-1])))

    def mistake(self, game: "Game") -> str | None:
        if self.ranks or self.suits or self.base:
            return None
        return _("it needs ranks, or base = true")

    def describe(self, board: Board) -> str:
        if len(self.ranks) == KING:
            return _("Nothing is built here.")
        ranks = (
            [Reason("not-built-on", wanted=one_of(map(a_rank, self.ranks)))] if self.ranks else []
        )
        base = [_("Nothing may be built on a card of the base rank.")] if self.base else []
        suits = [Reason("not-built-on-suits", suits=one_of_suits(self.suits))] if self.suits else []
        return " ".join([*ranks, *base, *suits])


class Holds(Takes, tag="holds"):
    """A move may not leave more than so many cards here."""

    meaning = N_("The most cards that a move may leave here.")

    most: Count = 1
    cell: Annotated[bool, DERIVED] = True

    def on_pile(self, spec: PileSpec, row: tuple[str, ...]) -> tuple[Self, ...]:
        return (self.changed(cell=spec.role is Role.CELL),)

    def allows(self, arrival: Arrival) -> bool:
        return len(arrival.onto) + len(arrival.cards) <= self.most

    def refusal(self, arrival: Arrival) -> str:
        return self.describe(arrival.board)

    def describe(self, board: Board) -> str:
        if self.most > 1:
            return Reason("pile-is-full", count=self.most)
        return Reason("cell-holds-one") if self.cell else Reason("only-when-empty")

    def mark(self, board: Board) -> str:
        return _("Free") if self.cell else _("Any") if self.most == 1 else ""


class AllFaceUpOfColumn(Stated, tag="whole_runs"):
    meaning = N_("From a column, only all of its face-up cards.")
    sentence = Reason("whole-column")

    def allows(self, arrival: Arrival) -> bool:
        source = arrival.source
        if source.role is not Role.TABLEAU:
            return True
        return len(arrival.cards) == face_up_count(arrival.board.piles[source.name])


class Outranked(Takes, tag="outranked"):
    """One card, if a higher one of its suit lies on top of another pile of the same role."""

    meaning = N_("A card below a higher one of its suit on top of another pile of its role.")

    ace_high: bool = True

    def height(self, card: Card) -> int:
        return KING + 1 if self.ace_high and rank(card) == ACE else rank(card)

    def allows(self, arrival: Arrival) -> bool:
        board, source, card = arrival.board, arrival.source, arrival.cards[-1]
        tops = (board.top(name) for name in board.game.named(source.role) if name != source.name)
        return len(arrival.cards) == 1 and any(
            is_up(top) and suit(top) == suit(card) and self.height(top) > self.height(card)
            for top in tops
            if top is not None
        )

    def refusal(self, arrival: Arrival) -> str:
        if len(arrival.cards) > 1:
            return Reason("one-card-only")
        return Reason("not-outranked", card=the_card(arrival.cards[-1]))

    def describe(self, board: Board) -> str:
        rule = _("A top card comes here if a higher card of its suit lies on top of another pile.")
        return paragraph([rule, _("Aces are high.") if self.ace_high else _("Aces are low.")])
