import re

from stackwell.assets import font_data
from stackwell.gfx import theme_format as form
from stackwell_host.cli import main
from stackwell_host.themes.reader import BUILT_IN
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
