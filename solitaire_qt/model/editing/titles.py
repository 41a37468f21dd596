"""Plain titles for the keys of a definition. One that has none here is shown as it is spelt."""

import re

from solitaire_qt.i18n import _, capitalised, translated
from solitaire_qt.model.definitions.vocabulary import VOCABULARY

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
    },
    "gives": {
        "top": _("One card at a time"),
        "runs": _("Runs in order"),
        "any_load": _("Any card, with all on top of it"),
        "top_or_all": _("One card, or all that are face up"),
        "whole_pile": _("Only the whole pile"),
    },
    "pairs": {
        "total": _("Two cards that add up"),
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
    },
    "turning": {
        "to_waste": _("Turns cards onto a waste"),
        "to_piles": _("Deals a card to each pile"),
        "to_hand": _("Gives one card, which must be played"),
        "to_row_end": _("Adds a card to the row"),
    },
    "redeal": {
        "turn_waste": _("Turns the waste over"),
        "gather": _("Gathers piles and deals them again"),
        "shuffle_unsorted": _("Shuffles the cards that are out of place"),
    },
    "automatic": {
        "refill": _("Fill spaces"),
        "remove_suits": _("Remove finished runs"),
        "close_up": _("Close up over gaps"),
        "draw_from_under": _("Draw from under a pile"),
    },
    "goal": {
        "foundations": _("Complete the foundations"),
        "clear": _("Clear piles"),
        "suit_columns": _("Sort the columns into suits"),
        "sort_rows": _("Sort the rows of gaps"),
        "one_pile": _("Gather the pack into one pile"),
        "sort_by_rank": _("Sort the cards by rank"),
        "leave_only": _("Leave only certain cards"),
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
    "base": _("Foundation"),
    "bonus": _("Bonus for speed"),
    "build": _("Runs have an order of their own"),
    "cards": _("Cards"),
    "copies": _("Packs"),
    "count": _("How many"),
    "covering": _("A card may pair with its only cover"),
    "different_suits": _("Each of a different suit"),
    "direction": _("Direction"),
    "distances": _("Places away"),
    "down": _("Face down, from the bottom"),
    "draw": _("Cards in a turn"),
    "first": _("A row starts with"),
    "first_goal": _("Only the first goal counts"),
    "fixed": _("A card in its place stays there"),
    "foundation": _("A complete foundation"),
    "free_passes": _("Passes free of charge"),
    "holds.most": _("Cards at most"),
    "home": _("Cards that fit go to"),
    "in_suit": _("All of one suit"),
    "jokers": _("Jokers"),
    "keep": _("Ranks that may stay"),
    "last": _("Cards"),
    "lower": _("First rank"),
    "most": _("At most"),
    "move": _("Each move"),
    "no_spaces": _("Not while a pile is empty"),
    "not_onto.base": _("And the base rank"),
    "only.ranks": _("It takes"),
    "only_to_start": _("Only to start the pile"),
    "passes": _("Redeals"),
    "pays": _("Each card pays"),
    "peaks": _("Each cleared peak"),
    "piles": _("Piles"),
    "ranks": _("Ranks"),
    "redeal": _("Each redeal"),
    "removal": _("Each removal"),
    "role": _("Spaces among"),
    "rows": _("Cards in each"),
    "running.rows": _("Each cleared row"),
    "running.start": _("To begin with"),
    "series.ranks": _("Order"),
    "set_out": _("Cards"),
    "shuffle": _("Shuffle first"),
    "size": _("Cards to a pile"),
    "sources": _("Only from"),
    "space.ranks": _("It takes"),
    "stake": _("A deal costs"),
    "start": _("Starts from"),
    "step": _("In steps of"),
    "streak": _("More for a streak"),
    "suits": _("Suits"),
    "take_out": _("Ranks"),
    "ten_seconds": _("Every ten seconds"),
    "to": _("To"),
    "total": _("Total"),
    "turn_up": _("A card turned up"),
    "up": _("Or face up, from the top"),
    "upper": _("Second rank"),
    "wrap": _("King and ace are neighbours"),
}
# The settings that few games need.
RARE = {"down", "up", "home", "step", "sources", "keep", "jokers", "free_passes", "points.most"}
RARE |= {"pack.ranks", "pack.suits", "first_goal", "only_to_start"}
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


def in_quotes(title: str) -> str:
    return _("“{title}”").format(title=title)


def meaning(place: str, tag: str) -> str:
    """The rule's own account of itself, with titles in place of the keys that it names."""

    def titled(found: re.Match[str]) -> str:
        rules = (rule_title(each, found[1]) for each in VOCABULARY if found[1] in VOCABULARY[each])
        keys = [setting.key for setting in rule.settings.values()]
        other = next(rules, value_title("", found[1]))
        return in_quotes(setting_title(tag, found[1]) if found[1] in keys else other)

    rule = VOCABULARY[place][tag]
    return re.sub("`([^`]+)`", titled, translated(rule.meaning))
