"""Entries for the rules that tables cannot hold. The core runs them, and prunes nothing."""

from collections import Counter
from typing import NamedTuple

from solitaire_qt.model.cards import ACE, JOKERS, rank
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules import filling, maze, sets
from solitaire_qt.model.rules.automatic import CloseUp, Refill, RefillFromBelow
from solitaire_qt.model.rules.building import Build
from solitaire_qt.model.rules.leaving import TopCard
from solitaire_qt.model.rules.osmosis import Osmosis
from solitaire_qt.model.rules.pairing import Reach
from solitaire_qt.solver.compiler.draft import GameDraft
from solitaire_qt.solver.compiler.entries import Entries, by_card, mask_of, mask_of_ranks, require
from solitaire_qt.solver.core import conditions, goals, steps
from solitaire_qt.solver.core import layout as core

TURNING = Entries[GameDraft]()
AUTOMATIC = Entries[GameDraft]()
GOAL = Entries[GameDraft]()


def _tableau(draft: GameDraft, *, ordered: bool = True) -> list[int]:
    return draft.in_play(draft.game.named(Role.TABLEAU), ordered=ordered)


def _require_alike_sides(draft: GameDraft, places: list[int]) -> None:
    """The core keeps the sides of cards only where they move as runs."""
    keeping = {any(draft.piles[n].carries) or draft.piles[n].one_way for n in places}
    require(len(keeping) <= 1, "whole piles move between unlike places")


@TURNING.entry(filling.CloseAndFill)
def _close_and_fill(rule: filling.CloseAndFill, draft: GameDraft) -> None:
    _require_alike_sides(draft, places := _tableau(draft))
    draft.layout.turning = steps.CloseAndFill(places)


@TURNING.entry(filling.FillOrGather)
def _fill_or_gather(rule: filling.FillOrGather, draft: GameDraft) -> None:
    (waste,) = draft.in_play((draft.game.waste,))
    draft.layout.turning = steps.FillOrGather(_tableau(draft), waste, draft.layout.stock)


@TURNING.entry(filling.ToHandForSpace)
def _to_hand_for_space(rule: filling.ToHandForSpace, draft: GameDraft) -> None:
    (hand,), spaces = draft.in_play(rule.targets(draft.board)), _tableau(draft, ordered=False)
    require(spaces, "a hand that waits for a tableau that the game lacks")
    draft.layout.turning = steps.ToHand(hand, spaces, -1)


@TURNING.entry(filling.OverWaste)
def _over_waste(rule: filling.OverWaste, draft: GameDraft) -> None:
    places = draft.in_play((*rule.targets(draft.board), draft.game.waste))
    _require_alike_sides(draft, places)
    draft.layout.turning = steps.ToHand(places[0], [], places[1])


@AUTOMATIC.entry(Refill, "role", "sources", "while_empty")
def _refill(rule: Refill, draft: GameDraft) -> None:
    places, sources = draft.in_play(draft.game.named(rule.role)), draft.in_play(rule.sources)
    require(not set(places) & {*sources, draft.layout.stock}, "a refill that never ends")
    draft.layout.steps.append(steps.Refill(places, sources, draft.in_play(rule.while_empty)))


@AUTOMATIC.entry(RefillFromBelow, "piles", "sources")
def _refill_from_below(rule: RefillFromBelow, draft: GameDraft) -> None:
    places, sources = draft.in_play(rule.piles), draft.in_play(rule.sources)
    is_apart = not set(places) & {*sources, draft.layout.stock}
    require(is_apart and len(places) == len(sources), "a refill that never ends")
    draft.layout.steps.append(steps.RefillFromBelow(places, sources))


@AUTOMATIC.entry(CloseUp)
def _close_up(rule: CloseUp, draft: GameDraft) -> None:
    _require_alike_sides(draft, places := _tableau(draft))
    draft.layout.steps.append(steps.CloseUp(places))


def _judge_whole_table(draft: GameDraft, goal: goals.Goal, gain: int) -> None:
    layout = draft.layout
    layout.goal, layout.whole_table, layout.goal_gain = core.WHOLE_TABLE, goal, gain


@GOAL.entry(sets.RankSets)
def _rank_sets(rule: sets.RankSets, draft: GameDraft) -> None:
    places, sizes = _tableau(draft, ordered=False), Counter(map(rank, draft.pack))
    require(max(sizes.values()) < 16, "more cards of a rank than a tally holds")
    require(all(any(draft.piles[n].carries) for n in places), "sets whose cards move singly")
    goal = goals.RankSets(places, [sizes[each] for each in range(ACE, 14)])
    _judge_whole_table(draft, goal, len(draft.pack))


def _successors(last: int) -> list[int]:
    return by_card(lambda before, card: maze.follows(card, before, last))


@GOAL.entry(maze.InOrder, "last")
def _in_order(rule: maze.InOrder, draft: GameDraft) -> None:
    draft.reads_suits = True
    goal = goals.InOrder(_tableau(draft), _successors(rule.last))
    _judge_whole_table(draft, goal, rule.size(draft.board))


class _Pile(NamedTuple):
    draft: GameDraft
    place: int

    def add(self, condition: conditions.Condition) -> None:
        self.draft.conditions.setdefault(self.place, []).append(condition)


_OF_A_PILE = Entries[_Pile]()


def read_piles(draft: GameDraft) -> None:
    layout = draft.layout
    for place, pile in enumerate(draft.piles):
        for rule in pile.further:
            layout.is_plain = False
            _OF_A_PILE.compile(rule, _Pile(draft, place))
        if pile.reach and pile.reach is not Reach.ANY:
            specs, allows = draft.game.piles, pile.reach.allows
            near = [mask_of(n for n, b in enumerate(specs) if allows(a, b)) for a in specs]
            _Pile(draft, place).add(conditions.WithinReach(near))
            draft.ordered.update(range(len(specs)))
            layout.is_plain = False
        if pile.only_waste_is_covered or (pile.spec.series and pile.spec.series.in_layout):
            layout.is_plain = False
    if max(draft.pack) in JOKERS:
        _add_jokers(draft)
    require(layout.turning is None or layout.pass_limit == 1, "a redeal beside such a turn")


def _add_jokers(draft: GameDraft) -> None:
    """The tables are made for 52 cards. Where cards only build singly, a joker fits anywhere."""
    layout, jokers = draft.layout, mask_of(JOKERS)
    is_simple = layout.is_plain and not (layout.removes_suits or layout.gather_shuffles)
    require(is_simple and layout.goal == core.CLEAR_TABLEAU, "jokers")
    layout.is_plain = False
    for place, pile in enumerate(draft.piles):
        rules = {type(rule) for rule in (*pile.gives, *pile.takes)}
        require(rules <= {TopCard, Build} and not pile.spec.pairs, "jokers")
        fitting = [cards | jokers for cards in (*pile.onto, core.ALL_CARDS, core.ALL_CARDS)]
        pile.onto = fitting if pile.takes else pile.onto
        pile.starts |= jokers if pile.starts else 0
        draft.must_leave[place] |= jokers if draft.must_leave[place] else 0


@_OF_A_PILE.entry(sets.FirstOfRank, "pile")
def _first_of_rank(rule: sets.FirstOfRank, pile: _Pile) -> None:
    require(pile.draft.game.stock not in rule.kin(pile.draft.game), "a stock that is built on")
    kin = pile.draft.in_play(rule.kin(pile.draft.game))
    own = kin.index(pile.place)
    pile.add(conditions.FirstOfRank(kin[:own], mask_of(kin[own + 1 :])))


@_OF_A_PILE.entry(sets.AllAlike)
def _all_alike(rule: sets.AllAlike, pile: _Pile) -> None:
    draft = pile.draft
    for role in {each.spec.role for each in draft.piles if each.gives}:
        draft.in_play(draft.game.named(role), ordered=False)
        require(not any(each.spec.covered_by for each in draft.of_role(role)), "a set is covered")
    require(not draft.piles[pile.place].gives, "sets go to a pile that gives")
    pile.add(conditions.AllAlike())


@_OF_A_PILE.entry(Osmosis, "pile")
def _osmosis(rule: Osmosis, pile: _Pile) -> None:
    draft = pile.draft
    places = [*draft.places(rule.earlier(draft.game)[-1:]), pile.place]
    for other in (draft.piles[place] for place in places):
        is_alone = [type(each) for each in other.takes] == [Osmosis] and not other.spec.pairs
        require(is_alone and not (other.gives or other.spec.series), "osmosis with other rules")
    draft.kept.update(places)
    if places[:-1]:
        pile.add(conditions.RankIsThere(places[0]))


@_OF_A_PILE.entry(maze.Between, "pile", "last")
def _between(rule: maze.Between, pile: _Pile) -> None:
    draft = pile.draft
    draft.reads_suits = True
    line = [-1, *draft.in_play(rule.kin(draft.game)), -1]
    own = line.index(pile.place)
    left, right = line[own - 1], line[own + 1]
    ends = mask_of_ranks((ACE,) * (left < 0) + (rule.last,) * (right < 0))
    pile.add(conditions.Between(left, right, ends, _successors(rule.last)))


@_OF_A_PILE.entry(filling.TurnsNext)
def _turns_next(rule: filling.TurnsNext, pile: _Pile) -> None:
    require(type(pile.draft.game.turning) is filling.ToHandForSpace, "a move that turns the stock")
    pile.add(conditions.TurnsNext())


@_OF_A_PILE.entry(filling.WithEmptyHand)
def _with_empty_hand(rule: filling.WithEmptyHand, pile: _Pile) -> None:
    draft = pile.draft
    require(not any(each.pairs_with_cover for each in draft.piles), "covering pairs that wait")
    draft.piles[pile.place].gives_once_empty = draft.in_play(draft.game.named(Role.HAND))
