"""The first release's way to ask the solver, reached only through `old_names`."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from solitaire_qt.model.game import Game
from solitaire_qt.solver.protocol import Question


class Job(NamedTuple):
    function: str
    game: Game
    args: tuple[object, ...]
    done: Callable[[Any], None]
    keywords: Mapping[str, object] = {}

    @property
    def question(self) -> Question[Any]:
        kinds: dict[str, Any] = {kind.tag: kind for kind in Question.__subclasses__()}
        question: Question[Any] = kinds[self.function](*self.args, **self.keywords)
        return question
