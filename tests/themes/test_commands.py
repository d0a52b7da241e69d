import re

import pytest

from stackwell.assets import font_data
from stackwell.gfx import theme_format as form
from stackwell_host.boards import load_board
from stackwell_host.cli import main
from stackwell_host.themes import library
from stackwell_host.themes.folder import BUILT_IN, built_in_folders
from stackwell_host.themes.reader import load_theme
from tests.themes.compiled import Compiled


def test_the_starter_works_as_written_and_with_every_line_in_use(tmp_path, capsys):
    ini = tmp_path / "a theme" / "theme.ini"
    assert main(["theme", "new", str(ini.parent)]) == 0
    assert main(["theme", "check", str(ini)]) == 0
    assert "name = a theme\n" in capsys.readouterr().out
    ini.write_text(re.sub(r"(?m)^;(\w+ = )", r"\1", ini.read_text()))
    theme = Compiled(ini)
    assert {tag for tag, _ in theme.sections} == set(range(1, 8)) - {form.SLOTS}
    fonts = [theme.sections[form.FONT, number] for number in (0, 1)]
    assert fonts == [font_data.LARGE, font_data.SMALL]


def test_the_starter_replaces_nothing(tmp_path, capsys):
    (tmp_path / "tiles.png").write_text("mine")
    assert main(["theme", "new", str(tmp_path)]) == 1
    assert "tiles.png is already there" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_check_prints_an_ini_that_means_the_same_and_its_size(make, capsys):
    source = BUILT_IN / "lanterns"
    assert main(["theme", "check", str(source), "--board", "sprig"]) == 0
    printed = capsys.readouterr().out
    files = {
        str(path.relative_to(source)): path.read_bytes()
        for path in source.rglob("*.*")
        if path.suffix != ".ini"
    }
    file = Compiled(source).file
    assert Compiled(make(printed, files)).file == file
    assert f"On sprig: {len(file):,} bytes of flash" in printed


@pytest.mark.parametrize("name", built_in_folders())
def test_a_copy_of_a_built_in_theme_differs_only_in_its_name(tmp_path, name):
    copy = tmp_path / "quay"
    assert main(["theme", "new", str(copy), "--from", name.upper()]) == 0
    assert load_theme(name).name.lower() == name and load_theme(copy).name == "quay"
    ini = copy / "theme.ini"
    ini.write_text(ini.read_text().replace(";name =", "name ="))
    assert Compiled(copy).file == Compiled(built_in_folders()[name]).file


def test_an_unknown_built_in_name_lists_those_that_there_are(tmp_path, capsys):
    assert main(["theme", "new", str(tmp_path / "quay"), "--from", "lantern"]) == 1
    assert main(["play", "--headless", "--theme", "lantern"]) == 1
    assert capsys.readouterr().err.count("lanterns, patterns") == 2 and not any(tmp_path.iterdir())


def test_play_shows_a_built_in_theme_by_its_name(tmp_path):
    pictures = []
    for theme in ("Pocket", str(BUILT_IN / "pocket"), "midnight"):
        shot = tmp_path / f"{len(pictures)}.png"
        arguments = ["--board", "sprig", "--ticks", "1", "--screenshot", str(shot)]
        assert main(["play", "--headless", "--theme", theme, *arguments]) == 0
        pictures.append(shot.read_bytes())
    assert pictures[0] == pictures[1] != pictures[2]


def test_a_users_folder_comes_before_a_built_in_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board = load_board("sprig")
    assert library.user_files(["pocket"], board) == {}  # it is installed anyway
    assert main(["theme", "new", "pocket"]) == 0
    assert list(library.user_files(["pocket"], board)) == [library.device_path("my-pocket")]
