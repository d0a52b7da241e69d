"""Users' modes through `build` and `flash`."""

import pytest

from stackwell_host.build.game import device_files
from stackwell_host.build.layout import ADDED_MODES, PACK
from stackwell_host.commands import flash
from stackwell_host.install import kept_modes
from stackwell_host.mode_files import ADDED
from tests.install.test_build import files_under
from tests.mode_files.kit import TIDE, changed, line_of, write

TIDE_FILE = f"{ADDED_MODES}/tide.py"


@pytest.fixture(autouse=True)
def computer(monkeypatch, tmp_path):
    monkeypatch.setattr(kept_modes, "simulator_root", lambda: tmp_path / "computer")
    return tmp_path / "computer"


@pytest.mark.long
def test_a_build_has_the_modes_that_it_was_given(stackwell, tmp_path):
    build = "build", "--board", "sprig", "--mip", "--out", tmp_path / "out"
    for _ in range(2):
        stackwell(*build, "--mode-file", write(tmp_path))
    built = files_under(tmp_path / "out")
    assert built[TIDE_FILE] == TIDE.encode() and b"THE FLOOR KEEPS RISING" in built[PACK]
    stackwell(*build)
    built = files_under(tmp_path / "out")
    assert TIDE_FILE not in built and b"THE FLOOR KEEPS RISING" not in built[PACK]


def test_what_the_build_cannot_follow_is_named_by_the_users_file(stackwell, tmp_path):
    text = changed("import GARBAGE", "import *")
    path = write(tmp_path, text)
    said = stackwell.fails("build", "--out", tmp_path / "out", "--mode-file", path)
    assert f"{path}, line 1: this cannot be built" in said and not (tmp_path / "out").exists()


def test_a_mistake_on_the_screen_comes_before_any_search_for_a_board(stackwell, tmp_path):
    hook = "    def show(self, view, happened=0):\n        view.shout()\n\n"
    text = changed("    def on_lock", hook + "    def on_lock")
    said = stackwell.fails("flash", "--mode-file", write(tmp_path, text))
    assert f"line {line_of(text, 'view.shout')}: show raised AttributeError" in said


@pytest.mark.long
def test_a_mode_stays_until_it_is_removed(stackwell, plug_in, computer, tmp_path, monkeypatch):
    def small_files(board, themes):
        """In place of the build, which is slow to make and to send."""
        files = {path: data for path, data in plain.items() if len(data) < 2000}
        return files | {f"{ADDED_MODES}/{name}.py": TIDE.encode() for name in ADDED}

    def command(*words):
        return ("flash", "--board", "sprig", "--port", plug_in().port, *words)

    plain = device_files(flash.load_board("sprig"))
    monkeypatch.setattr(flash, "device_files", small_files)
    plug_in({})
    stackwell(*command("--mode-file", write(tmp_path)))
    (tmp_path / "tide.py").unlink()
    assert "Keeping your mode tide" in stackwell(*command())
    [copy] = computer.rglob("*.py")
    copy.write_text(changed("RISING", "FALLING"))  # so it is not what the handheld has
    assert "--mode-file tide.py" in stackwell.fails(*command())
    assert "yours are tide" in stackwell.fails(*command("--remove-mode", "x"))
    assert TIDE_FILE in plug_in().files()
    assert "Removing your mode tide" in stackwell(*command("--remove-mode", "TIDE"))
    assert TIDE_FILE not in plug_in().files()
