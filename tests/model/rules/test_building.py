"""Building, runs and spaces, in every game that builds on its tableau."""

from typing import NamedTuple

import pytest

from tests.model.positions import Table, expand

RANKS = "A23456789TJQK"
PACK = [rank + suit for rank in RANKS for suit in "CDHS"]
ANY, SAME, ALTERNATE, OTHER, COLOUR = "CDHS", "H", "CS", "CDS", "DH"  # what goes on a heart


class Tableau(NamedTuple):
    piles: int
    suits: str
    wrap: bool
    together: str  # "single", "runs", "suit runs" or "loads"
    space: str  # "any", "king" or "waste"


SHEETS = {
    "klondike": Tableau(7, ALTERNATE, False, "runs", "king"),
    "thumb-and-pouch": Tableau(7, OTHER, False, "runs", "any"),
    "whitehead": Tableau(7, COLOUR, False, "suit runs", "any"),
    "fortunes-favor": Tableau(12, SAME, False, "single", "waste"),
    "preference": Tableau(8, SAME, False, "single", "waste"),
    "simplicity": Tableau(12, ALTERNATE, True, "single", "any"),
    "busy-aces": Tableau(12, SAME, False, "single", "any"),
    "beleaguered-castle": Tableau(8, ANY, False, "single", "any"),
    "streets-and-alleys": Tableau(8, ANY, False, "single", "any"),
    "citadel": Tableau(8, ANY, False, "single", "any"),
    "fortress": Tableau(10, SAME, False, "single", "any"),
    "chameleon": Tableau(4, ANY, True, "runs", "waste"),
    "canfield": Tableau(4, ALTERNATE, True, "runs", "any"),
    "rainbow": Tableau(4, ANY, True, "runs", "any"),
    "storehouse": Tableau(4, SAME, True, "runs", "any"),
    "four-seasons": Tableau(5, ANY, True, "single", "any"),
    "czarina": Tableau(5, ANY, True, "single", "any"),
    "florentine-patience": Tableau(5, ANY, True, "single", "any"),
    "freecell": Tableau(8, ALTERNATE, False, "single", "any"),
    "bakers-game": Tableau(8, SAME, False, "single", "any"),
    "eight-off": Tableau(8, SAME, False, "single", "king"),
    "seahaven-towers": Tableau(10, SAME, False, "single", "king"),
    "spider": Tableau(10, ANY, False, "suit runs", "any"),
    "yukon": Tableau(7, ALTERNATE, False, "loads", "king"),
    "forty-thieves": Tableau(10, SAME, False, "single", "any"),
    "scorpion": Tableau(7, SAME, False, "loads", "king"),
}
every_game = pytest.mark.parametrize(("game_id", "sheet"), SHEETS.items(), ids=list(SHEETS))


def allowed(game_id, move, **piles):
    table = Table.of(game_id, **piles)
    return table.refusal(move) is None


def sources(game_id):
    """One pile of each kind whose top card is available."""
    return [name for name in ("t1", "waste", "c1") if name in Table.of(game_id).piles]


@every_game
@pytest.mark.parametrize("under", "A7K")
def test_what_may_be_built_on_a_card(game_id, sheet, under):
    ranks = {"A": "K" if sheet.wrap else "", "7": "6", "K": "Q"}[under]
    if game_id == "fortress":  # up or down
        ranks = {"A": "2", "7": "68", "K": "Q"}[under]
    for source in sources(game_id):
        fitting = {
            card
            for card in PACK
            if allowed(game_id, f"{source}-t2", t2=f"3C {under}H", **{source: card})
        }
        assert fitting == {rank + suit for rank in ranks for suit in sheet.suits}


@every_game
def test_every_pile_of_the_tableau_builds(game_id, sheet):
    fitting = f"6{sheet.suits[0]}"
    for name in expand(f"t2..{sheet.piles}"):
        assert allowed(game_id, f"t1-{name}", t1=fitting, **{name: "7H"})
        assert allowed(game_id, f"{name}-t1", t1="7H", **{name: fitting})
        assert not allowed(game_id, f"t1-{name}", t1="5H", **{name: "7H"})


@every_game
def test_which_cards_move_together(game_id, sheet):
    under = f"8{sheet.suits[0]}"
    moving = {
        card
        for card in PACK
        if allowed(game_id, "t1-t2:2", t1=f"2C 7H {card}", t2=under) and card != "7H"
    }
    assert (
        moving
        == {
            "single": set(),
            "runs": {f"6{suit}" for suit in sheet.suits},
            "suit runs": {"6H"},
            "loads": set(PACK) - {"7H"},
        }[sheet.together]
    )


@every_game
def test_the_head_of_a_run_must_fit_and_lie_face_up(game_id, sheet):
    suit = sheet.suits[0] if sheet.together == "runs" else "H"
    run, fitting = f"7H 6{suit} 5H", f"8{sheet.suits[0]}"
    assert allowed(game_id, "t1-t2:3", t1=run, t2=fitting) == (sheet.together != "single")
    assert not allowed(game_id, "t1-t2:3", t1=run, t2=f"6{sheet.suits[0]}")
    assert not allowed(game_id, "t1-t2:3", t1=f"#{run}", t2=fitting)
    assert not allowed(game_id, "t1-t2:4", t1=run, t2=fitting)


@every_game
def test_what_may_fill_a_space(game_id, sheet):
    for source in sources(game_id):
        filling = {card for card in PACK if allowed(game_id, f"{source}-t2", **{source: card})}
        assert (
            filling
            == {
                "any": set(PACK),
                "king": {"KC", "KD", "KH", "KS"},
                "waste": set(PACK) if source == "waste" else set(),
            }[sheet.space]
        )


@every_game
def test_which_runs_may_fill_a_space(game_id, sheet):
    suit = sheet.suits[0] if sheet.together == "runs" else "H"
    runs_move = sheet.together != "single"
    assert allowed(game_id, "t1-t2:2", t1=f"KH Q{suit}") == (runs_move and sheet.space != "waste")
    assert allowed(game_id, "t1-t2:2", t1=f"9H 8{suit}") == (runs_move and sheet.space == "any")


@pytest.mark.parametrize(
    "game_id",
    [each for each in SHEETS if "waste" in sources(each) and each not in ("preference", "czarina")],
)
def test_a_space_stays_empty_until_the_player_fills_it(game_id):
    table = Table.of(game_id, stock="#2C #3C #4C #5C", waste="KD").after("turn")
    assert table.piles["t1"] == ""


@pytest.mark.parametrize("game_id", [each for each in SHEETS if "waste" in sources(each)])
def test_the_waste_gives_only_its_top_card_and_takes_none(game_id):
    suit = SHEETS[game_id].suits[0]
    assert not allowed(game_id, "waste-t1:2", waste=f"7H 6{suit}", t1=f"8{suit}")
    assert not allowed(game_id, "t1-waste", waste="7H", t1=f"6{suit}")
    assert not allowed(game_id, "stock-t1", stock=f"#6{suit}", t1="7H")
