"""The types of rules' settings, each with the form in which a definition writes it."""

from typing import Annotated

from solitaire_qt.model.options import Varying
from solitaire_qt.model.piles import Role
from solitaire_qt.model.values import Spelling

Count = Annotated[int, Spelling("count")]
Points = Annotated[int, Spelling("points")]
Rank = Annotated[int, Spelling("rank")]
Ranks = Annotated[tuple[int, ...], Spelling("ranks")]
AnyRanks = Annotated[tuple[int, ...] | None, Spelling("ranks or any")]  # None is any rank
SomeSuits = Annotated[tuple[int, ...], Spelling("suits")]
Roles = Annotated[tuple[Role, ...], Spelling("roles")]
PileName = Annotated[str, Spelling("pile")]
PileNames = Annotated[tuple[str, ...], Spelling("piles")]
Passes = Annotated[Varying[int | None], Spelling("passes", by_option=True)]  # None is no limit
Switch = Annotated[Varying[bool], Spelling("switch", by_option=True)]
