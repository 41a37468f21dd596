import json
from datetime import date

import pytest

from solitaire_qt.cli import main
from solitaire_qt.model import daily


def lines(capsys, *arguments):
    assert main(list(arguments)) == 0
    return capsys.readouterr().out.splitlines()


def test_json_has_the_three_deals_easiest_first_and_show_takes_them(capsys):
    found = list(map(json.loads, lines(capsys, "daily", "--date", "2027-01-01", "--json")))
    assert [each["difficulty"] for each in found] == ["easy", "medium", "hard"]
    for each, expected in zip(found, daily.deals_of(date(2027, 1, 1)), strict=True):
        assert (each["date"], each["game"]) == ("2027-01-01", expected.game.id)
        settings = [f"--set={name}={value}" for name, value in each["options"].items()]
        arguments = ["--game", each["game"], "--deal", str(each["deal"]), *settings]
        (shown,) = map(json.loads, lines(capsys, "show", "--json", *arguments))
        assert (shown["deal"], shown["options"]) == (expected.deal, expected.options)


def test_the_default_is_today(capsys, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 12, 26))
    assert lines(capsys, "daily") == lines(capsys, "daily", "--date", " 2026/12/26 ")
    assert lines(capsys, "daily")[0] == "2026-12-26  Easy    Klondike #10448"


@pytest.mark.parametrize("text", ["2027-02-30", "01/02/2027", "", "soon", "0000-01-01"])
def test_a_bad_date_gets_one_line(capsys, text):
    with pytest.raises(SystemExit, match="2"):
        main(["daily", "--date", text])
    (line,) = capsys.readouterr().err.splitlines()
    assert "YYYY-MM-DD" in line
