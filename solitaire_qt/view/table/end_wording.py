"""What a win means, and what a dead end costs, in words and figures."""

from typing import NamedTuple

from solitaire_qt.controller.controller import Controller
from solitaire_qt.controller.figures import Standing
from solitaire_qt.controller.numbers import number
from solitaire_qt.controller.records import Result, clock_text, variant
from solitaire_qt.i18n import _, ngettext, paragraph
from solitaire_qt.model import daily, scoring
from solitaire_qt.model.session import Session
from solitaire_qt.solver.protocol import UNWINNABLE, WINNABLE
from solitaire_qt.view.dialogs.statistics import wording
from solitaire_qt.view.table.banner_parts import Figure

PAR = _("Par")


class Win(NamedTuple):
    title: str
    subtitle: str
    text: str
    figures: list[Figure]


def describe_win(controller: Controller, *, with_par: bool = False) -> Win:
    session, records = controller.session, controller.records
    title, result = _("You won!"), records.result(session.result_id)
    news, standing = [], None
    if session.used_free_play and records.is_unwon_by_the_rules(session):
        title = _("Finished in Free Play")
        news = [_("You began by the rules, so leaving it like this is a loss.")]
    elif session.set_up:
        news = [_("Positions that were set up are counted apart.")]
    elif result and result.won and _is_of(result, session):
        standing = records.standing(result)
        news = _win_news(controller, result, standing)
    elif result and result.won:
        news = [_("You have won this deal before, and it counts only once.")]
    figures = _game_figures(controller, standing, with_par)
    figures += _record_figures(standing) if standing else []
    played = standing.variant if standing else variant(session.game, session.opening_options())
    return Win(title, _subtitle(session, played), paragraph(news), figures)


def _is_of(result: Result, session: Session) -> bool:
    """Whether this very win is the one that was recorded for the deal."""
    this = session.move_count, session.seconds, session.used_free_play
    return (result.moves, result.seconds, result.free_play) == this


def _subtitle(session: Session, played: str) -> str:
    if which := daily.daily_of(session.result_id):
        return _("Daily deal of {day} · {difficulty}").format(
            day=wording.day_name(which.day), difficulty=daily.DIFFICULTIES[which.difficulty]
        )
    return wording.game_and_variant(session.game.id, played)


def _win_news(controller: Controller, result: Result, standing: Standing) -> list[str]:
    news = []
    if result.free_play:
        return [_("Wins in Free Play are counted apart.")]
    if standing.is_first_win:
        game = wording.game_name(result.game)
        others = controller.records.summaries()[result.game].won > 1
        text = _("Your first win with these options!") if others else _("Your first win at {game}!")
        news.append(text.format(game=game))
    if result.shown:
        news.append(_("Show Me made some of the moves, so this sets no best."))
    if result.daily:
        news += _daily_news(controller, result.daily, result.late)
    return news


def _daily_news(controller: Controller, which: daily.Daily, late: bool) -> list[str]:
    wins = controller.records.daily_wins()
    count = sum(each in wins.late for each in daily.deals_of(which.day))
    news = [
        _("That is all three of the day's deals!")
        if count == len(daily.DIFFICULTIES)
        else _("That is {count} of the day's three deals.").format(count=count)
    ]
    if late:
        news.append(_("It was won after its day, so it is marked as late."))
    elif (days := wins.streak(daily.today())) > 1:
        text = ngettext("{count} day in a row!", "{count} days in a row!", days)
        news.append(text.format(count=number(days)))
    full = {month.first_day for month in wins.full_months()}
    if count == 1 and which.day.replace(day=1) in full:
        news.append(_("You have filled {month}!").format(month=wording.month_name(which.day)))
    return news


def _game_figures(
    controller: Controller, standing: Standing | None, with_par: bool
) -> list[Figure]:
    """The game's own, each with the best that it has beaten."""

    def figure(title: str, value: str, beaten: str | None) -> Figure:
        note = _("New best,\nwas {best}").format(best=beaten) if beaten else ""
        return Figure(title, value, note, bool(beaten))

    session, figures = controller.session, []
    seconds, moves, points = standing.beaten if standing else (None, None, None)
    if controller.preferences.now.timer:
        beaten = None if seconds is None else clock_text(seconds)
        figures.append(figure(_("Time"), clock_text(session.seconds), beaten))
    beaten = None if moves is None else number(moves)
    figures.append(figure(_("Moves"), number(session.move_count), beaten))
    figures += [Figure(PAR, "…")] * with_par
    if scoring.system(session.board).shown:
        beaten = None if points is None else _score(session, points)
        figures.append(figure(_("Score"), _score(session, session.score()), beaten))
    return figures


def _score(session: Session, points: int) -> str:
    return wording.score(session.game.id, scoring.system_name(session.board), points)


def _record_figures(standing: Standing) -> list[Figure]:
    figures = standing.figures
    streak, summary = max(0, figures.streak), figures.summary
    longest = streak > 1 and streak == figures.longest_wins
    note = _("Your longest") if longest else _("Longest {n}").format(n=number(figures.longest_wins))
    share = _("{won} of {played}").format(won=number(summary.won), played=number(summary.played))
    return [
        Figure(_("Streak"), number(streak), note, longest),
        Figure(_("Win rate"), wording.rate(summary), share),
    ]


def dead_end_cost(controller: Controller, verdict: str = "") -> str:
    """What leaving would do to the records. `verdict` is the solver's on the deal, if known."""
    records, session = controller.records, controller.session
    loss = records.loss_if_left(session)
    if not loss or loss.free_play or records.result(session.result_id):
        return _("Leaving it changes nothing in your records.")
    if loss.set_up:
        return _("Positions that were set up are counted apart.")
    if loss.daily:
        return _("This daily deal can be won, and it waits for you if you leave.")
    streak = records.standing(loss).figures.streak
    if verdict == UNWINNABLE:
        cost = _("It counts as a loss, but as an impossible one, which ends no streak.")
    elif streak > 0:
        cost = ngettext(
            "A new game makes this a loss, and ends your streak of {count} win.",
            "A new game makes this a loss, and ends your streak of {count} wins.",
            streak,
        ).format(count=number(streak))
    else:
        cost = _("A new game makes this a loss.")
    if scoring.is_money(session.game, loss.scoring) and loss.score_counts:
        money = _("It has cost you {money}.") if loss.score < 0 else _("It has paid you {money}.")
        return paragraph([cost, money.format(money=_score(session, abs(loss.score)))])
    return cost


def verdict_on_deal(verdict: str) -> str:
    return {
        WINNABLE: _("This deal could have been won. Review shows where it went wrong."),
        UNWINNABLE: _("This deal could not be won, however it was played."),
    }.get(verdict, _("The solver could not tell whether this deal could have been won."))
