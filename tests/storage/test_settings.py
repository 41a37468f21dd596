"""The settings file."""

import json

import pytest

from solitaire_qt.storage.settings import Settings, SettingsFile

CHOSEN = {"dragging": False, "colour": "#102030", "favourites": ["golf"]}
EXPECTED = Settings(dragging=False, colour="#102030", favourites=("golf",))


@pytest.fixture
def said():
    return []


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.fixture
def file(path, said):
    return SettingsFile(path, said.append)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_went_through_an_editor_reads_the_same(file, path, said, encoding):
    path.write_bytes(json.dumps(CHOSEN, indent=1).replace("\n", "\r\n").encode(encoding))
    assert (file.load(), said) == (EXPECTED, [])


@pytest.mark.parametrize("name", Settings._fields)
@pytest.mark.parametrize("junk", [7, None, [1], {"a": 1}, "\0"])
def test_a_damaged_value_falls_back_alone_and_is_named_once(file, path, said, name, junk):
    path.write_text(json.dumps({**CHOSEN, name: junk}))
    expected = EXPECTED._replace(**{name: Settings._field_defaults[name]})
    assert file.load() == file.load() == expected
    assert len(said) == 1 and name in said[0]


def test_broken_json_is_kept_aside_and_its_sound_values_are_used(file, path, said):
    text = json.dumps(CHOSEN)[:-1] + ', "timer": flase,'
    path.write_text(text)
    assert file.load() == file.load() == EXPECTED
    assert len(said) == 1
    assert path.with_suffix(".damaged.json").read_text() == text


def test_saving_keeps_what_another_copy_or_a_newer_version_wrote(file, path):
    path.write_text(json.dumps({"from_the_future": 1, "timer": False}))
    file.save({"sound": False})
    assert json.loads(path.read_text()) == {"from_the_future": 1, "timer": False, "sound": False}


def test_a_folder_that_cannot_be_written_is_reported_once(path, said):
    path.write_text("")
    file = SettingsFile(path / "inside-a-file.json", said.append)
    file.save({"sound": False})
    file.save({"timer": False})
    assert len(said) == 1 and file.load() == Settings()


def test_the_sample_of_this_format_opens_whole(request, said):
    sample = request.config.rootpath / "tests" / "data" / "formats" / "settings-1.json"
    loaded = SettingsFile(sample, said.append).load()._asdict()
    stored = json.loads(sample.read_text())
    assert json.loads(json.dumps({name: loaded[name] for name in stored})) == stored
    assert not said
