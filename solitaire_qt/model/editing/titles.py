"""Plain titles for the keys of a definition. One that has none here is shown as it is spelt."""

import re

from solitaire_qt.i18n import _, capitalised, translated
from solitaire_qt.model.definitions.vocabulary import VOCABULARY
from solitaire_qt.model.errors import in_quotes

# Under each key, the commonest rule first.
RULES = {
    "takes": {
        "build": _("Building"),
        "space": _("When the pile is empty"),
        "series": _("Cards in a set order"),
        "holds": _("A limit on its size"),
        "only": _("Only certain cards"),
        "not_onto": _("Ranks that nothing goes on"),
        "gap": _("Gaps: the card after its left neighbour"),
        "whole_runs": _("Only all of a column's face-up cards"),
        "outranked": _("A card that another pile outranks"),
        "same_suit_or_rank": _("The same suit or rank"),
        "from_the_right": _("From the right, in a row"),
        "one_between": _("A card between two alike, in a row"),
        "osmosis": _("A suit in any order, behind the pile before"),
        "between": _("Gaps: a card that fits either neighbour"),
        "one_way": _("Never turning back"),
        "all_alike": _("Cards of one rank on every pile"),
        "first_of_rank": _("A rank that a later pile shows"),
        "attack": _("Attackers that add up to more"),
        "turns_next": _("A card laid here turns the stock"),
    },
    "gives": {
        "top": _("One card at a time"),
        "runs": _("Runs in order"),
        "any_load": _("Any card, with all on top of it"),
        "top_or_all": _("One card, or all that are face up"),
        "whole_pile": _("Only the whole pile"),
        "last_card": _("Only its last card"),
        "empty_hand": _("Nothing while the hand has a card"),
    },
    "pairs": {
        "total": _("Two cards that add up"),
        "alike": _("Two cards alike"),
        "couple": _("Two ranks of one suit"),
        "two_between": _("Two cards between two alike, in a row"),
    },
    "present": {
        "while_filled": _("Goes with its last card"),
        "once_empty": _("Comes when other piles are empty"),
    },
    "deal": {
        "rows": _("Deal cards"),
        "set_out": _("Set certain cards out"),
        "base": _("Deal a card that sets the base rank"),
        "last": _("Keep a card for last"),
        "take_out": _("Take dealt cards out again"),
        "sink": _("Sink a rank to the bottom"),
        "start_on": _("Start a new pile at a rank"),
        "in_pairs": _("Deal cards in pairs"),
    },
    "turning": {
        "to_waste": _("Turns cards onto a waste"),
        "to_piles": _("Deals a card to each pile"),
        "to_hand": _("Gives one card, which must be played"),
        "to_row_end": _("Adds a card to the row"),
        "over_waste": _("Turns a card that then goes to the waste"),
        "to_hand_for_space": _("Gives one card for a space"),
        "to_waste_or_hand": _("Turns a card for the waste or a space"),
        "close_and_fill": _("Closes up the tableau and fills it"),
        "fill_or_gather": _("Fills the tableau, or gathers it"),
        "offer_base": _("Offers a base card, and then deals"),
    },
    "redeal": {
        "turn_waste": _("Turns the waste over"),
        "gather": _("Gathers piles and deals them again"),
        "deal_again": _("Repeats the deal"),
        "shuffle_unsorted": _("Shuffles the cards that are out of place"),
    },
    "automatic": {
        "refill": _("Fill spaces"),
        "remove_suits": _("Remove finished runs"),
        "close_up": _("Close up over gaps"),
        "draw_from_under": _("Draw from under a pile"),
        "refill_from_below": _("Fill each space from its own pile"),
        "turn_when_empty": _("Turn the stock when the piles are empty"),
        "choose_base": _("Let the player choose the base rank"),
    },
    "goal": {
        "foundations": _("Complete the foundations"),
        "clear": _("Clear piles"),
        "suit_columns": _("Sort the columns into suits"),
        "sort_rows": _("Sort the rows of gaps"),
        "one_pile": _("Gather the pack into one pile"),
        "sort_by_rank": _("Sort the cards by rank"),
        "leave_only": _("Leave only certain cards"),
        "rank_sets": _("Gather each rank in a pile"),
        "in_order": _("Put the pack in order"),
        "poker_hands": _("Make poker hands"),
    },
    "scoring": {
        "progress": _("Count progress towards the goal"),
        "points": _("Points for moves"),
        "running": _("Points for removals and streaks"),
        "wager": _("A stake and winnings"),
        "none": _("No score"),
    },
}
# By key, or by a rule's tag and key.
_SETTINGS = {
    "ace_high": _("Aces are high"),
    "after_reserve": _("Not before the reserves are empty, from"),
    "base": _("Foundation"),
    "below_base": _("The rank below the base rank"),
    "between.last": _("Highest rank"),
    "bonus": _("Bonus for speed"),
    "build": _("Runs have an order of their own"),
    "by": _("Alike in"),
    "cards": _("Cards"),
    "copies": _("Packs"),
    "count": _("How many"),
    "covering": _("A card may pair with its only cover"),
    "covering_waste": _("The waste's top two cards may pair"),
    "different_suits": _("Each of a different suit"),
    "direction": _("Direction"),
    "discard": _("The piles' cards first go to"),
    "distances": _("Places away"),
    "down": _("Face down, from the bottom"),
    "draw": _("Cards in a turn"),
    "either_way": _("The player chooses the direction"),
    "fill_spaces": _("Then the stock fills the spaces"),
    "first": _("A row starts with"),
    "first_goal": _("Only the first goal counts"),
    "first_suits": _("Suits that may start it"),
    "fixed": _("A card in its place stays there"),
    "foundation": _("A complete foundation"),
    "free_passes": _("Passes free of charge"),
    "holds.most": _("Cards at most"),
    "home": _("Cards that fit go to"),
    "in_layout": _("Takes other foundations' cards too"),
    "in_order.last": _("Highest rank"),
    "in_pairs": _("Cards in each"),
    "in_suit": _("All of one suit"),
    "jokers": _("Jokers"),
    "keep": _("Ranks that may stay"),
    "last": _("Cards"),
    "lower": _("First rank"),
    "most": _("At most"),
    "move": _("Each move"),
    "moves": _("Moves"),
    "no_spaces": _("Not while a pile is empty"),
    "not_onto.base": _("And the base rank"),
    "offer_base.last": _("The last few cards go to"),
    "offers": _("Cards on offer"),
    "only.ranks": _("It takes"),
    "only_to_start": _("Only to start the pile"),
    "opens": _("It opens after"),
    "passes": _("Redeals"),
    "passing": _("Ranks that go under the pack"),
    "past_base": _("A run may go on past the base rank"),
    "pays": _("Each card pays"),
    "peaks": _("Each cleared peak"),
    "piles": _("Piles"),
    "points": _("Points"),
    "ranks": _("Ranks"),
    "reach": _("They must lie"),
    "redeal": _("Each redeal"),
    "removal": _("Each removal"),
    "role": _("Spaces among"),
    "rows": _("Cards in each"),
    "running.rows": _("Each cleared row"),
    "running.start": _("To begin with"),
    "series.ranks": _("Order"),
    "series.suits": _("If not all of one suit"),
    "set_out": _("Cards"),
    "shuffle": _("Shuffle first"),
    "sink": _("Rank"),
    "size": _("Cards to a pile"),
    "skip_spaces": _("Pass over empty piles"),
    "sources": _("Only from"),
    "space.ranks": _("It takes"),
    "stake": _("A deal costs"),
    "start": _("Starts from"),
    "start_on": _("Rank"),
    "step": _("In steps of"),
    "streak": _("More for a streak"),
    "suits": _("Suits"),
    "supported": _("The piles above it count too"),
    "take_out": _("Ranks"),
    "ten_seconds": _("Every ten seconds"),
    "to": _("To"),
    "to_and_fro": _("Every second row backwards"),
    "to_piles.last": _("The last few cards go to"),
    "total": _("Total"),
    "turn_up": _("A card turned up"),
    "up": _("Or face up, from the top"),
    "upper": _("Second rank"),
    "while_empty": _("Only while these are empty"),
    "wrap": _("King and ace are neighbours"),
}
# The settings that few games need.
RARE = {"down", "up", "home", "step", "sources", "keep", "jokers", "free_passes", "points.most"}
RARE |= {"pack.ranks", "pack.suits", "first_goal", "only_to_start", "to_and_fro", "passing"}
RARE |= {"past_base", "first_suits", "either_way", "in_layout", "below_base", "after_reserve"}
RARE |= {"covering_waste", "skip_spaces", "discard", "while_empty", "to_piles.last", "space.suits"}
# By value, or by a setting's key and value.
_VALUES = {
    "suits.any": _("Any suit"),
    "suits.same": _("The same suit"),
    "suits.other": _("Any suit but the same"),
    "same colour": _("The same colour"),
    "alternate": _("Alternate colours"),
    "down": _("Down"),
    "up": _("Up"),
    "either": _("Up or down"),
    "level": _("The same rank"),
    "start.fixed": _("The first rank of the order"),
    "start.base": _("The base rank of the deal"),
    "start.own": _("Any card"),
    "start.round": _("Any card, and round from there"),
    "by.rank": _("Rank"),
    "by.suit": _("Suit"),
    "reach.any": _("Anywhere"),
    "reach.touching": _("Side by side, or corner to corner"),
    "reach.in line": _("In one row or column"),
    "opens.one": _("One pile near it has gone"),
    "opens.all": _("The row beneath it has gone"),
    "stock": _("Stock"),
    "waste": _("Waste"),
    "hand": _("Hand"),
    "reserve": _("Reserve"),
    "cell": _("Cells"),
    "tableau": _("Tableau"),
    "foundation": _("Foundations"),
    "discard": _("Discard"),
    "ornament": _("Ornament"),
    "fan.squared": _("Squared up"),
    "fan.down": _("Fanned down"),
    "fan.left": _("Fanned to the left"),
    "fan.right": _("Fanned to the right"),
    "fan.draw": _("The last turn fanned"),
    "click.home": _("Sends it to its best place"),
    "click.best": _("Never prefers a foundation"),
    "click.play": _("Plays it at once"),
    "click.pair": _("Waits for its partner"),
    "click.choose": _("Waits for a click on its place"),
}


def spelt(key: str) -> str:
    return capitalised(key.replace("_", " "))


def rule_title(place: str, tag: str) -> str:
    return RULES.get(place, {}).get(tag) or spelt(tag)


def rule_titles(place: str) -> dict[str, str]:
    """All the rules that may stand under this key, the commonest first."""
    known = VOCABULARY[place]
    return {tag: rule_title(place, tag) for tag in (*RULES.get(place, ()), *known) if tag in known}


def setting_title(tag: str, key: str) -> str:
    return _SETTINGS.get(f"{tag}.{key}") or _SETTINGS.get(key) or spelt(key)


def value_title(key: str, value: str) -> str:
    return _VALUES.get(f"{key}.{value}") or _VALUES.get(value) or spelt(value)


def meaning(place: str, tag: str) -> str:
    """The rule's own account of itself, with titles in place of the keys that it names."""

    def titled(found: re.Match[str]) -> str:
        rules = (rule_title(each, found[1]) for each in VOCABULARY if found[1] in VOCABULARY[each])
        keys = [setting.key for setting in rule.settings.values()]
        other = next(rules, value_title("", found[1]))
        return in_quotes(setting_title(tag, found[1]) if found[1] in keys else other)

    rule = VOCABULARY[place][tag]
    return re.sub("`([^`]+)`", titled, translated(rule.meaning))
