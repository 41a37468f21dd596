"""What counts as a win and as a loss (see docs/records.md)."""

from solitaire_qt.model.session import Moved, Session
from solitaire_qt.storage.identities import Ended, Identity
from solitaire_qt.storage.results import DUE, Result, result_of


def is_players_win(session: Session) -> bool:
    """Not a win that Show Me made, nor one that came ready in a file."""
    return session.won and session.moved > Moved.NOT and not session.finished_by_show_me


def win(session: Session, identity: Identity) -> Result:
    return _with_aids(result_of(session), identity)


def loss(session: Session, identity: Identity) -> Result | None:
    """What it costs to leave the deal, if anything."""
    if identity.ended is Ended.WON or identity.moved is Moved.NOT:
        return None
    if identity.moved is Moved.IN_FREE_PLAY:
        if session.won:
            return None
        result = result_of(session)._replace(free_play=True)
    else:
        own = session.own_part()
        verdict = "" if session.guessed else DUE  # a guess proves nothing
        result = result_of(own)._replace(won=False, late=False, verdict=verdict)
        if own.won:  # by someone else, in a file
            result = result._replace(score_counts=False)
    return _with_aids(result, identity)


def _with_aids(result: Result, identity: Identity) -> Result:
    return result._replace(aids=" ".join(sorted(identity.aids)))
