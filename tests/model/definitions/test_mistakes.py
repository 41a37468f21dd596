"""The loader names the file, the key and the cause, and takes files as editors save them."""

import pytest

from solitaire_qt.api import DefinitionError, InputError, parse_definition, read_definition

HEAD = 'extends = "eight-off"\nname = "Café Cell"\n'
KINGS = HEAD + 'tip = """\nOne line,\nand another."""\npiles.t.takes.space.ranks = "K"\n'
STOCK = 'piles.s = { role = "stock", at = [9, 0] }\n'
OPTION = 'options.x = { title = "X", values = { a = "A", b = "B" } }\n'


@pytest.mark.parametrize(
    ("text", "key", "cause"),
    [
        ('sumary = "x"', "sumary", "unknown key; did you mean 'summary'?"),
        ('piles.t.takes.build.suit = "same"', "piles.t.takes.build.suit", "did you mean 'suits'"),
        ("piles.t.takes.biuld = true", "piles.t.takes.biuld", "did you mean 'build'"),
        ('piles.t.takes.build.suits = "red"', "piles.t.takes.build.suits", "use one of any, same"),
        ('piles.t.count = "8"', "piles.t.count", "a whole number from 1"),
        ("piles.t.at = [1, nan]", "piles.t.at[2]", "a number from -100 to 100"),
        ("piles.t.places = [[0, 0]]", "piles.t.places", "1 items for 8 piles"),
        ('piles.t.takes.space.ranks = "Z"', "piles.t.takes.space.ranks", "expected ranks"),
        ("piles.x = { at = [0, 3] }", "piles.x.role", "missing"),
        ('piles.l = { role = "cell", at = [0, 3] }', "piles.l", 'other than "l"'),
        ('piles.x = { role = "cell", prefix = "t", at = [0, 3] }', "piles.x.prefix", "already"),
        ('deal = [{ rows = 1, to = "t9" }]', "deal[1].to", "there is no pile 't9'"),
        ('deal = [{ rows = 1, to = ["t", "t1"] }]', "deal[1].to[2]", "named twice"),
        ('deal = [{ rows = 7, to = "t" }]', "deal[1]", "deals 56 cards, but only 52"),
        ('deal = [{ rows = 6, to = "t" }]', "deal", "4 cards are left over"),
        ('deal = [{ rows = [1, 2], to = "t" }]', "deal[1].rows", "2 items for 8 piles"),
        ('deal = [{ to = "t" }]', "deal[1]", "one of these keys:"),
        (
            'deal = [{ rows = 6, to = "t" }, { set_out = "A", to = "f" }]',
            "deal[2]",
            "may not have these cards left",
        ),
        ('deal = [{ set_out = "A", to = "t" }]', "deal[1]", "may not have these cards left"),
        (STOCK + 'deal = [{ rows = 6, to = "t" }]', "turning", "no rule turns it"),
        ("turning.to_waste = true", "turning", 'role = "stock"'),
        (STOCK + "turning.to_waste = true", "turning.to_waste", 'role = "waste"'),
        (STOCK + "turning = { to_waste = true, to_hand = true }", "turning", "only one rule"),
        ('automatic.refill = { role = "tableau", sources = "t1" }', "automatic", "for ever"),
        (
            'automatic.refill = [{ role = "foundation", sources = "t1" },'
            ' { role = "tableau", sources = "f1" }]',
            "automatic",
            "for ever",
        ),
        ('automatic.refill = { role = "cell" }', "automatic.refill", "there is no pile 'waste'"),
        (
            OPTION.replace(" } }", " }, mid_game = false }")
            + 'piles.c.count = { option = "x", values = { a = 8, b = 9 } }\n'
            + 'goal.clear = { piles = ["t", "c"] }',
            "goal.clear",
            "give its group a fixed count",
        ),
        ("piles.f = false", "goal", "needs foundations"),
        ("piles.f.count = 5", "goal", "need 65 cards"),
        ('piles.t.gives.top = { when = "x=a" }', "piles.t.gives.top.when", "no option 'x'"),
        (OPTION + 'piles.t.gives.top = { when = "x=c" }', "piles.t.gives.top.when", "value 'c'"),
        (OPTION + 'goal.clear = { when = "x=a" }', "goal", "no goal"),
        (
            OPTION + 'pack.copies = { option = "x", values = { a = 1, b = 2 } }',
            "pack.copies.option",
            "mid_game = false",
        ),
        ('tip = "a\\u001b[2Jb"', "tip", "plain text"),
        ("format = 2", "format", "newer version"),
        ("pack.copies = 9", "pack", "at most 8 packs"),
        ("piles.t.count = 293", "piles.t", "at most 300 piles"),
        ("deal = [" + '{ rows = 0, to = "t" },' * 101 + "]", "deal", "at most 100"),
        ("x = " + "[" * 5000, "", "not TOML"),
        ("tip = 'unclosed", "", "not TOML"),
        ("#" * 300_000, "", "larger than 256 kB"),
    ],
    ids=lambda each: each[:40],
)
def test_a_mistake_is_named(text, key, cause):
    with pytest.raises(DefinitionError) as caught:
        parse_definition(HEAD + text)
    assert (caught.value.key, cause in caught.value.cause) == (key, True), caught.value
    assert "\n" not in str(caught.value)


def test_an_unknown_parent_gets_the_nearest_name():
    with pytest.raises(DefinitionError, match=r"^extends: .*did you mean FreeCell"):
        parse_definition('extends = "frecell"\nname = "X"')


@pytest.mark.parametrize(
    "content",
    [
        KINGS.encode("utf-8-sig"),
        KINGS.replace("\n", "\r\n").encode(),
        (KINGS.replace("\n", "\r\n") + "\r\n\r\n").encode("utf-8-sig"),
        KINGS.rstrip().replace('"K"', "'k'").encode(),
        KINGS.replace('"freecell"', '"Free Cell"').encode(),
    ],
)
def test_a_file_as_an_editor_saves_it_loads_the_same(tmp_path, content):
    (path := tmp_path / "mine.toml").write_bytes(content)
    game, clean = read_definition(path), parse_definition(KINGS)
    assert (game.plain_id, game.name, game.tip) == (
        "cafe-cell",
        "Café Cell",
        "One line, and another.",
    )
    assert game.piles == clean.piles


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (KINGS.encode("utf-16"), "UTF-8"),
        (KINGS.encode("cp1252"), "UTF-8"),
        (b"", "name: this key is missing"),
        (KINGS.encode() + b"colour = 1", "colour: unknown key"),
        (b"#" * 300_000, "larger than 256 kB"),
        (None, "(No such file|not found)"),  # in the system's own words
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "mine.toml"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(InputError, match=rf"mine\.toml: .*{cause}"):
        read_definition(path)
