"""The mouse with Card Dragging off, and the gestures that each game's players expect."""

import pytest

from solitaire_qt.model.cards import parse_card


@pytest.fixture
def player(launch):
    return launch(dragging=False).arrange("klondike", t1="#2C 9S 8H", t2="TD", t3="5D", t4="AS")


def paper(player, card):
    image = player.table.cards.items[parse_card(card)].item.pixmap().toImage()
    return image.pixelColor(image.width() // 2, image.width() // 14).lightness()


def test_a_click_selects_in_inverted_colours_and_a_second_deselects(player):
    player.click("t1", 1)
    assert paper(player, "9S") < 40 and paper(player, "8H") < 40 < 200 < paper(player, "TD")
    player.click("t1", 1)
    assert paper(player, "9S") > 200
    assert player.table.selection.held is None


def test_a_click_on_the_target_moves_the_selection(player):
    player.click("t1", 1)
    player.click("t2")
    assert player.pile("t2") == "TD 9S 8H"
    assert paper(player, "9S") > 200


def test_an_illegal_target_deselects_and_says_why(player):
    player.click("t1", 1)
    player.click("t3")
    assert player.table.selection.held is None
    assert player.status.startswith("The nine of spades needs a red ten.")


def test_a_double_click_sends_a_card_home_or_deselects_it(player):
    player.double_click("t3")
    assert player.table.selection.held is None and player.pile("t3") == "5D"
    player.double_click("t4")
    assert player.pile("f1") == "AS"


def test_the_stock_turns_even_while_a_card_is_selected(player):
    player.click("t3")
    player.click("stock")
    assert player.last_step() == "turn"
    assert player.table.selection.held is None


@pytest.mark.parametrize("dragging", [True, False])
class TestGestures:
    def carry(self, player, source, target, place):
        if player.controller.preferences.now.dragging:
            player.drag(source, target, place)
        else:
            player.click(source, place)
            player.click(target)

    def test_freecell_carries_a_run_through_its_cells_as_one_step(self, launch, dragging):
        full = {
            f"t{n}": card
            for n, card in zip(range(3, 8), ["KC", "KD", "KH", "KS", "QC"], strict=True)
        }
        piles = {"t1": "2C 9S 8H 7C", "t2": "TD", "c1": "QD", "c2": "QH", **full}
        player = launch(dragging=dragging).arrange("freecell", rest="t8", **piles)
        self.carry(player, "t1", "t2", 1)
        assert player.last_step() == "t1-c3 t1-c4 t1-t2 c4-t2 c3-t2"
        player.key("Ctrl+Z")
        self.carry(player, "t3", "c3", -1)
        self.carry(player, "t4", "t3", -1)
        self.carry(player, "t5", "t4", -1)
        self.carry(player, "t8", "t5", -1)
        self.carry(player, "t1", "t2", 1)
        assert player.status.startswith("There is room to move only 2 of these 3 cards")

    def test_the_castle_carries_a_run_through_its_spaces(self, launch, dragging):
        piles = {"t1": "9S 8S 7H 6C", "t2": "TS", "t3": "KC", "t4": "KD", "t5": "KH"}
        player = launch(dragging=dragging).arrange("beleaguered-castle", rest="t8", **piles)
        self.carry(player, "t1", "t2", 0)
        assert player.pile("t2") == "TS 9S 8S 7H 6C"
        assert player.session.cursor == 2 and len(player.last_step().split()) == 9

    @pytest.mark.parametrize(("game", "pile"), [("golf", "t1"), ("tripeaks", "t19")])
    def test_one_click_plays_a_card(self, launch, dragging, game, pile):
        player = launch(dragging=dragging).arrange(game, waste="5H", t2="KC", **{pile: "6S"})
        player.click(pile)
        assert player.pile("waste") == "5H 6S"

    @pytest.mark.parametrize(("game", "pile"), [("golf", "t1"), ("tripeaks", "t19")])
    def test_a_click_that_cannot_play_says_why(self, launch, dragging, game, pile):
        player = launch(dragging=dragging).arrange(game, waste="5H", t2="KC", **{pile: "9S"})
        player.click(pile)
        assert player.pile("waste") == "5H" and "needs an eight or a ten" in player.status

    def test_two_clicks_pair_in_pyramid_and_one_removes_a_king(self, launch, dragging):
        piles = {"t22": "5H", "t23": "8S", "t24": "KC", "t25": "4D", "t26": "2C", "stock": "9C"}
        player = launch(dragging=dragging).arrange("pyramid", rest="discard", **piles)
        for pile in ("t23", "t22", "t24", "t25", "stock"):
            player.click(pile)
        assert player.line().endswith("t22+t23-discard t24-discard t25+stock-discard")

    def test_a_finished_suit_flies_off_in_spider(self, launch, dragging):
        run = " ".join(rank + "S" for rank in "KQJT98765432")
        player = launch(dragging=dragging, animation="fast").arrange("spider", t1=run, t2="AS")
        self.carry(player, "t2", "t1", -1)
        assert player.pile("f1") == run + " AS"
        assert player.table.cards.moving
        player.assert_table_matches_model()


def test_a_click_in_spider_prefers_the_cards_own_suit(launch):
    player = launch().arrange("spider", {"suits": "2"}, t1="5S", t2="6H", t7="6S")
    player.click("t1")
    assert player.pile("t7") == "6S 5S"


def test_calculation_leaves_the_choice_of_foundation_to_the_player(launch):
    player = launch().arrange("calculation", f1="AC 2C 3C", f2="2D", hand="4H")
    player.double_click("hand")
    assert player.pile("hand") == "4H"
    assert player.status.startswith("More than one foundation")


def test_accordion_leaves_the_choice_between_two_matches_to_the_player(launch):
    player = launch("accordion", 2)
    player.click("t5")
    assert player.status.startswith("This pile has two places to go")
    player.click("t2")
    assert player.line() == "t5-t2"
