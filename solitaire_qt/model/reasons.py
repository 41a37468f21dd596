"""Why a move is refused. Rules give a code and its facts, and only this module words them."""

from typing import Any, Self

from solitaire_qt.i18n import N_, capitalised, translated

SENTENCES = {
    # Any move
    "no-such-pile": N_("There is no pile {name} on the table."),
    "free-play-only": N_("Only Free Play allows that."),
    "too-few-cards": N_("{pile} has too few cards."),
    "pile-is-empty": N_("{pile} is empty."),
    "nothing-to-flip": N_("Only an uncovered card that lies face down may be turned up."),
    "lies-so-already": N_("{pile} lies like that already."),
    "endless-steps": N_("The automatic steps after that move would never end."),
    "new-deal-only": N_("Option {name} can be chosen only for a new deal."),
    "cards-lie-loose": N_(
        "The rules cannot return while cards lie loose: put them on piles first."
    ),
    # Leaving a pile
    "stock-is-turned": N_("The stock's cards are turned, not moved."),
    "stays-on-foundation": N_("A card on a foundation stays there."),
    "out-of-play": N_("These cards take no further part."),
    "covered": N_("That card is still covered."),
    "face-down": N_("A face-down card cannot be moved."),
    "top-card-only": N_("Only the top card of this pile may move."),
    "not-a-run": N_("Cards move together only if they run {how}."),
    "run-ends-at-base": N_(
        "Cards move together only if they run {how}, and a run ends at the base rank."
    ),
    "last-card-only": N_("Only the last card of this pile may be played."),
    "all-face-up-or-none": N_("Move all of the face-up cards, or none."),
    "never-split": N_("A pile is never split."),
    # Arriving on a pile
    "already-there": N_("The cards are there already."),
    "not-to-stock": N_("Cards cannot be put back on the stock."),
    "not-to-waste": N_("Only cards turned from the stock go to the waste."),
    "not-to-hand": N_("No card is ever moved into the hand."),
    "not-to-reserve": N_("Nothing is built on the reserve."),
    "takes-nothing": N_("No card may be laid here."),
    "turn-up-first": N_("Turn the face-down card up first."),
    "needs": N_("{card} needs {wanted}."),
    "needs-other-suit": N_("{card} needs {wanted} of another suit."),
    "needs-suit-or-rank": N_("{card} needs a card of its own suit or rank."),
    "builds-on-nothing": N_("{card} cannot be built on any card."),
    "not-built-on": N_("Nothing may be built on {wanted}."),
    "not-built-on-suits": N_("Nothing may be built on {suits}."),
    "no-turning-back": N_("A pile that has begun to go up, or down, must go on that way."),
    "space-stays-empty": N_("A space is never filled."),
    "space-needs-pair": N_("A foundation is started by a pair, never by one card alone."),
    "space-needs-rank": N_("Only {wanted} may fill a space."),
    "space-needs-waste": N_("Only the top card of the waste may fill a space."),
    "space-needs-source": N_("A space may be filled only from here: {sources}."),
    "space-needs-suits": N_("Only {suits} may fill a space."),
    "space-after-reserve": N_("While the reserve lasts, no space is filled from here: {sources}."),
    "only-suits": N_("Only {suits} may be laid here."),
    "only-rank": N_("Only {wanted} may be laid here."),
    "needs-partner": N_("Only {wanted} is removed alone; any other card needs a partner."),
    "only-from-hand": N_("Only the card in hand may be laid here, whatever lies beneath."),
    "only-from-source": N_("Cards come to this pile only from here: {sources}."),
    "cell-holds-one": N_("A cell holds any one card."),
    "only-when-empty": N_("It takes a card only while it is empty, and then just one."),
    "pile-is-full": N_("The most cards that it may hold is {count}."),
    "whole-column": N_("From another column, all of its face-up cards must come together."),
    "not-outranked": N_("{card} needs a higher card of its suit on top of another pile."),
    "not-a-gap": N_("A card may move only into a gap."),
    "row-starts-with": N_("A row starts with {wanted}."),
    "gap-needs": N_("This gap takes only {wanted}."),
    "gap-after-gap": N_("A gap takes nothing while there is another gap on its left."),
    "gap-after-king": N_("Nothing follows a king."),
    "in-its-place": N_("{card} is in its place, and stays there."),
    "wrong-distance": N_("A pile moves one or three places to the left."),
    "wrong-distances": N_("A pile moves to the left by one of these numbers of places: {places}."),
    "neighbours-differ": N_(
        "A card is discarded alone if its two neighbours share a suit or a rank."
    ),
    "gap-between": N_(
        "A gap takes the card after the one on its left, or before the one on its right."
    ),
    "not-leftmost": N_("A card moves left, onto the first pile that shows its rank."),
    "not-all-alike": N_("Cards leave only when every pile shows the same rank."),
    "out-of-reach": N_("That pile is out of reach: first remove one beneath it or beside it."),
    "still-guarded": N_("Every pile beneath it must be removed first."),
    "nothing-to-attack": N_("Nothing is left here to attack."),
    "attack-too-weak": N_("The attack makes {strength}, and must make more than {defence}."),
    # Foundations
    "start-in-order": N_("The foundations are started in order, from the first."),
    "needs-suit": N_("This foundation takes only {suits}."),
    "not-yet-above": N_("The foundation before this one must have {wanted} first."),
    "between-foundations": N_("Cards do not move between foundations."),
    "one-at-a-time": N_("A foundation takes one card at a time."),
    "out-of-order": N_(
        "This foundation is out of order, and takes nothing until that is put right."
    ),
    "complete": N_("This foundation is complete."),
    "starts-with": N_("This foundation starts with {wanted}."),
    "needs-next": N_("This foundation needs {wanted} next."),
    "needs-next-of-other-suit": N_("This foundation needs {wanted} of another suit next."),
    "starts-in-suit": N_("This foundation is kept for {suits}."),
    "choose-base-first": N_("Begin by playing one card to a foundation, from here: {sources}."),
    "turn-for-base": N_("Begin by playing a card turned from the stock to a foundation."),
    # Pairs
    "pair-from-one-pile": N_("A pair needs cards from two different piles."),
    "takes-no-pairs": N_("This pile takes no pairs."),
    "not-a-pair": N_("These two cards are not a pair."),
    "couple-starts": N_("The {lower} and {upper} of one suit start it together, {upper} on top."),
    "couple-only": N_("The {lower} and {upper} of one suit come here together, {upper} on top."),
    "ranks-pair": N_("{lower} pairs with {upper}, whatever their suits."),
    "ranks-differ": N_("These two cards are not of one rank."),
    "suits-differ": N_("These two cards are not of one suit."),
    "not-touching": N_("The two cards must touch, at a side or a corner."),
    "not-in-line": N_("The two cards must lie in one row, or in one column."),
    "outer-cards-differ": N_(
        "Two cards side by side are discarded together if the cards on either side of them"
        " share a suit or a rank."
    ),
    "lower-card-first": N_("Name the lower card of a pair first."),
    "wrong-total": N_("These two cards make {total}, not {wanted}."),
    # The stock
    "no-stock": N_("This game has no stock."),
    "stock-is-empty": N_("The stock is empty."),
    "hand-is-full": N_("Play the card in hand first."),
    "fill-spaces-first": N_("Fill every space before dealing."),
    "no-space": N_("There is no space for another card."),
    "row-is-full": N_("The row has no room for another card."),
    "no-redeal": N_("There is no redeal."),
    "no-redeal-left": N_("No redeal is left."),
    "stock-not-empty": N_("The stock must be empty before a redeal."),
    "nothing-to-redeal": N_("The stock and the waste are both empty."),
    "waste-is-covered": N_("Play the card that covers the waste first."),
    "nothing-to-gather": N_("No cards are left to deal again."),
    "gaps-still-open": N_("A redeal must wait until no gap can be filled."),
    # Gestures
    "one-card-only": N_("Only one card at a time can go there."),
    "no-room-for-run": N_("There is room to move only {most} of these {count} cards at once."),
    "several-partners": N_("This card has more than one partner: drop it on the one you mean."),
    "nowhere-to-go": N_("No foundation takes that card now."),
    "no-place": N_("No pile takes that card now."),
    "no-better-place": N_("That card would lie no better anywhere else. Drag it if you mean to."),
    "choose-place": N_("Now choose the place for this card."),
    "choose-partner": N_("Now choose this card's partner."),
    "take-back": N_("To take this card back, choose its place."),
    "two-places": N_("This pile has two places to go: choose one yourself."),
    "several-foundations": N_("More than one foundation takes this card: choose one yourself."),
}


class Reason(str):
    """A sentence for the player that keeps, for programs, the code and the facts behind it."""

    code: str
    facts: dict[str, Any]

    def __new__(cls, code: str, **facts: Any) -> Self:
        reason = super().__new__(cls, capitalised(translated(SENTENCES[code]).format(**facts)))
        reason.code, reason.facts = code, facts
        return reason

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.code,), self.facts
