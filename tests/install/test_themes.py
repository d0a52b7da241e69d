"""Users' themes through `build` and `flash`."""

import pytest

from stackwell_host.boards import load_board
from stackwell_host.build.game import device_files
from stackwell_host.commands import flash
from stackwell_host.themes.compiler import compile_theme
from stackwell_host.themes.library import built_in_files
from tests.install.test_build import files_under

BOARD = load_board("sprig")
BUILT_IN = {path.lstrip("/") for path in built_in_files(BOARD)}
HARBOUR, LANTERNS = "stackwell-themes/my-old-harbour.theme", "stackwell-themes/my-lanterns.theme"


@pytest.fixture
def themes(tmp_path):
    folders = tmp_path / "Old Harbour", tmp_path / "lanterns"
    for folder in folders:
        folder.mkdir()
        (folder / "theme.ini").write_text("[theme]\nname = ../main.py")
    return folders


def themes_in(files):
    return {path for path in files if path.endswith(".theme")}


def test_a_build_has_the_built_in_themes_and_those_it_was_given(stackwell, themes, tmp_path):
    build = "build", "--board", "sprig", "--out", tmp_path / "out"
    stackwell(*build, "--theme", themes[0], "--theme", themes[1] / "theme.ini")
    built = files_under(tmp_path / "out")
    assert themes_in(built) == BUILT_IN | {HARBOUR, LANTERNS}
    assert built[HARBOUR] == compile_theme(themes[0], BOARD)
    stackwell(*build)
    assert themes_in(files_under(tmp_path / "out")) == BUILT_IN


def test_a_mistake_in_a_theme_comes_before_any_search_for_a_board(stackwell, themes):
    (themes[0] / "theme.ini").write_text("[blocks]\ngap = 9")
    assert "line 2: gap = 9" in stackwell.fails("flash", "--theme", themes[0])


def test_a_theme_stays_until_it_is_removed(stackwell, plug_in, themes, monkeypatch):
    def small_files(board, themes):
        return {
            path: data for path, data in device_files(board, themes).items() if len(data) < 2000
        }

    def command(*words):
        return ("flash", "--board", "sprig", "--port", plug_in().port, *words)

    monkeypatch.setattr(flash, "device_files", small_files)
    plug_in({})
    stackwell(*command("--theme", themes[0], "--theme", themes[1]))
    assert "Keeping your theme old-harbour" in stackwell(*command())
    assert "yours are lanterns, old-harbour" in stackwell.fails(*command("--remove-theme", "x"))
    stackwell(*command("--remove-theme", themes[0]))
    pico = plug_in()
    assert themes_in(pico.files()) == {LANTERNS, "stackwell-themes/contrast.theme"}
    stackwell("uninstall", "--port", pico.port)
    assert set(pico.files()) == {LANTERNS}
