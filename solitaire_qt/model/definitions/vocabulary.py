"""The rules that a definition can name, by the key under which each may stand."""

from solitaire_qt.model.rules import (
    arriving,
    automatic,
    building,
    dealing,
    gaps,
    goals,
    leaving,
    pairing,
    presence,
    redeals,
    rows,
    running_score,
    scores,
    series,
    stock,
)
from solitaire_qt.model.rules.base import Rule


def _by_tag(*rules: type[Rule]) -> dict[str, type[Rule]]:
    return {rule.tag: rule for rule in rules}


VOCABULARY = {
    "deal": _by_tag(dealing.Rows, dealing.SetOut, dealing.Base, dealing.Last, dealing.TakeOut),
    "gives": _by_tag(
        leaving.TopCard, leaving.Runs, leaving.AnyLoad, leaving.WholePile, leaving.TopOrAllFaceUp
    ),
    "takes": _by_tag(
        building.Build,
        series.Series,
        arriving.Space,
        arriving.Only,
        arriving.NotOnto,
        arriving.Holds,
        arriving.AllFaceUpOfColumn,
        arriving.Outranked,
        gaps.Gap,
        rows.FromTheRight,
        rows.SameSuitOrRank,
        rows.OneBetween,
    ),
    "pairs": _by_tag(pairing.Couple, pairing.Total, rows.TwoBetween),
    "present": _by_tag(presence.WhileFilled, presence.OnceEmpty),
    "turning": _by_tag(stock.ToWaste, stock.ToHand, stock.ToPiles, stock.ToRowEnd),
    "redeal": _by_tag(redeals.TurnWaste, redeals.Gather, gaps.ShuffleUnsorted),
    "automatic": _by_tag(
        automatic.Refill, automatic.CloseUp, automatic.RemoveSuits, automatic.DrawFromUnder
    ),
    "goal": _by_tag(
        goals.CompleteFoundations,
        goals.Clear,
        goals.OnePile,
        goals.LeaveOnly,
        goals.SuitColumns,
        goals.SortByRank,
        gaps.SortRows,
    ),
    "scoring": _by_tag(
        scores.Progress,
        scores.EventPoints,
        running_score.RunningScore,
        scores.Wager,
        scores.NoScore,
    ),
}
# These hold one rule, always in force.
SINGLE = ("present", "turning", "redeal")
