"""The drawings that are kept from one start to the next."""

import pytest

from solitaire_qt.view.theme.faces import face_svg
from solitaire_qt.view.theme.resources import render_svg
from solitaire_qt.view.theme.startup_cache import StartupCache

QUEEN, KING = face_svg(12, "H"), face_svg(13, "H")


def start(folder, *drawings):
    """Checks each picture, and says how many of them had to be drawn."""
    cache, drawn = StartupCache(), []
    cache.open(folder)
    for svg, width in drawings:
        image = cache.get(svg, width, lambda *args: drawn.append(args) or render_svg(*args))
        assert image == render_svg(svg, width)
    cache.close()
    return len(drawn)


def test_a_start_draws_only_what_the_last_did_not_and_keeps_only_what_it_used(qapp, tmp_path):
    assert start(tmp_path, (QUEEN, 61), (KING, 61)) == 2
    assert start(tmp_path, (QUEEN, 61), (QUEEN, 80)) == 1
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("spoil", [lambda b: b"", lambda b: b[:999], lambda b: bytes(len(b))])
def test_a_damaged_file_is_drawn_again(qapp, tmp_path, spoil):
    start(tmp_path, (QUEEN, 61))
    (file,) = tmp_path.iterdir()
    file.write_bytes(spoil(file.read_bytes()))
    assert [start(tmp_path, (QUEEN, 61)) for _start in range(2)] == [1, 0]


def test_a_folder_that_cannot_be_made_is_no_error(qapp, tmp_path):
    (tmp_path / "file").write_text("")
    assert start(tmp_path / "file" / "start", (QUEEN, 61)) == 1
