def test_a_free_king_in_pyramid_is_removed_before_anything_else() -> None:
    game = get_game("pyramid")
    found = hint(game, [game.start(3)], peek=False)
    assert found and str(found.move) == "t22-discard"
