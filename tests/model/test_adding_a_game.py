"""docs/adding-a-game.md stays true: its examples run."""

import re
from pathlib import Path

from tests.model.positions import Table, expand

PAGE = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text("utf-8")


def example(name, deal):
    """A deal of the game that the page defines under this name."""
    blocks = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    (source,) = (block for block in blocks if f"\n{name} = " in block)
    namespace = {}
    exec(source, namespace)
    return Table(namespace[name], namespace[name].start(deal))


def test_the_variant_differs_from_its_parent_only_as_stated():
    variant, parent = example("KINGS_ONLY", 1), Table.dealt("freecell", 1)
    assert (variant.piles, variant.legal) == (parent.piles, parent.legal)
    open_a_space = "set:rules=off t1-t2:7 set:rules=on"
    assert parent.after(open_a_space).refusal("t3-t1") is None
    assert "king" in variant.after(open_a_space).refusal("t3-t1")


def test_the_new_family_deals_as_it_says():
    piles = example("WESTCLIFF", 1).piles
    assert len(piles["stock"].split()) == 22
    assert all(re.fullmatch(r"#\w\w #\w\w \w\w", piles[name]) for name in expand("t1..10"))


def plainest_move(table):
    """Home, else all of a column's face-up cards onto a card, else from the waste, else a turn."""
    piles = table.piles

    def merit(move):
        if move == "turn":
            return 1
        source, target, size = re.fullmatch(r"(\w+)-(\w+):?(\d*)", move).groups()
        hidden = piles[source].count("#")
        whole = hidden + int(size or 1) == len(piles[source].split())
        if target.startswith("f"):
            return 4
        return 2 if source == "waste" else 3 * bool(whole and (hidden or piles[target]))

    return max(filter(merit, table.legal), key=merit, default=None)


def test_the_new_family_can_be_played_to_a_win():
    def is_won(deal):
        table = example("WESTCLIFF", deal)
        while move := plainest_move(table):
            table = table.after(move)
        return table.won

    assert any(map(is_won, range(1, 20)))
