"""Each mistake in a mode file gets one line, with the file and the line."""

import pytest

from stackwell_host.cli import main
from tests.mode_files.kit import TIDE, changed, line_of, write

LOCK = "self.left -= 1"
RULES = "    tide = Rules()\n"
# The text, the part on the line to be named, and what must be said.
MISTAKES = {
    "no Python": (changed(LOCK, "self.left -= -"), "-= -", "not Python"),
    "match": (changed(LOCK, "match self:\n            case _: pass"), "match", "MicroPython lacks"),
    "a star": (changed(LOCK, "self.x = [*self._row, 1]"), "[*self", "MicroPython lacks"),
    "an import": ("\nimport dataclasses\n" + TIDE, "import dataclasses", "import dataclasses"),
    "a late import": (changed(LOCK, "from enum import Enum"), "from enum", "cannot import enum"),
    "random": ("import random\n" + TIDE, "import random", "Random(game.seed)"),
    "the host": ("from stackwell_host import cli\n" + TIDE, "from", "import stackwell_host"),
    "a menu": ("from stackwell import menus\n" + TIDE, "from", "import stackwell.menus"),
    "no such name": (changed("import GARBAGE", "import GARBAGE, MUD"), "MUD", "ImportError"),
    "a built-in name": (changed(LOCK, "format(1)"), "format(1)", "on_lock raised NameError"),
    "a hook": (changed(LOCK, "self.left //= 0"), "//= 0", "on_lock raised ZeroDivisionError"),
    "a card": (changed("mechanic.left", "mechanic.lft"), ".lft", "AttributeError"),
    "a fraction": (changed("mechanic.left", "ticks / 60"), "def cards", "not a whole number"),
    "a caption": (changed('b"RISE"', '"RISE"'), "def cards", "caption in bytes"),
    "no rules": (changed("    return tide\n", ""), "def rules", "must return a Rules"),
    "an argument": (changed("every=8):", "):"), "def rules", "one argument for each option"),
    "another option": (changed(RULES, RULES + "    1 // (every - 4)\n"), "1 // (", "ZeroDivision"),
    "bad rules": (changed(RULES, RULES + "    tide.gravity = 3\n"), "def rules", "TypeError"),
    "a wide well": (changed(RULES, RULES + "    tide.width = 14\n"), "def rules", "4 to 13"),
    "no results": (changed("def results", "def result"), "from", "needs a function results"),
    "no mode": ("x = 1\n", "x", "needs MODE"),
    "its state": (changed('("left", 0, 8)', '("left", 3, 8)'), "STATE", "left became 2"),
    "our name": (changed('"tide"', '"sprint"'), "MODE", "already uses the name 'sprint'"),
    "our table": (changed('"tide"', '"endless"'), "MODE", "already uses"),
    "a path": (changed('"tide"', '"../tide"'), "MODE", "must be a letter"),
    "a default": (changed("8, (4, 8)", "6, (4, 8)"), "MODE", "default of the option every"),
    "a value": (changed("(4, 8)", "(-4, 8)"), "MODE", "whole number to 65535"),
    "a comma": (changed("8)),),\n)", "8))),\n)"), "MODE", "mind the comma"),
    "a variant": (changed('("every", 8)', '("each", 8)'), "MODE", "variant of the table TIDE"),
    "an accent": (changed("THE FLOOR", "MARÉE"), "MODE", "ASCII"),
    "much data": (TIDE + "BIG = bytearray(100_000)\n", "BIG", "too large for the heap"),
    "much state": (changed(LOCK, LOCK + "; self.log = [0] * 9000"), "def rules", "too large"),
    "much code": (
        TIDE + "".join(f"def f{n}(x):\n    return x * {n} + x.y{n}\n" for n in range(600)),
        "from",
        "too large for the heap",
    ),
}


@pytest.mark.parametrize(("text", "where", "said"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_one_line(tmp_path, capsys, text, where, said):
    path = write(tmp_path, text)
    assert main(["try", "--mode-file", path, "--mode", "tide"]) == 1
    out, error = capsys.readouterr()
    assert error.startswith(f"stackwell: {path}, line {line_of(text, where)}: ")
    assert said in error and error.count("\n") == 1 and not out


@pytest.mark.parametrize(
    "command", [["try", "--keys", "drop 500"], ["bot"], ["play", "--headless", "--ticks", "700"]]
)
def test_a_hook_that_raises_late_in_a_game_is_named_too(tmp_path, capsys, command):
    hook = "    def on_tick(self):\n        if self.game.ticks == 450:\n            int('x')\n\n"
    text = changed("    def on_lock", hook + "    def on_lock")
    path = write(tmp_path, text)
    assert main([*command, "--mode-file", path, "--mode", "tide"]) == 1
    [error] = capsys.readouterr().err.splitlines()
    assert f"{path}, line {line_of(text, 'int(')}: on_tick raised ValueError" in error


@pytest.mark.parametrize("content", [None, b"\x89PNG\0\0\xff" * 9, b"#" * 70_000])
def test_what_is_no_mode_file_is_refused(tmp_path, capsys, content):
    path = tmp_path / "tide.py"
    if content:
        path.write_bytes(content)
    assert main(["try", "--mode-file", str(path)]) == 1
    [error] = capsys.readouterr().err.splitlines()
    assert str(path) in error


def test_two_modes_with_one_name_are_refused(tmp_path, capsys):
    first, second = write(tmp_path), write(tmp_path, changed("RISING", "UP"), "other.py")
    assert main(["try", "--mode-file", first, "--mode-file", first]) == 0
    assert main(["try", "--mode-file", first, "--mode-file", second]) == 1
    error = capsys.readouterr().err
    assert first in error and second in error


def test_more_modes_than_the_menus_have_room_for_are_refused(tmp_path, capsys):
    paths = [write(tmp_path, changed('"tide"', f'"tide{n}"'), f"{n}.py") for n in range(9)]
    assert main(["try", *(f"--mode-file={path}" for path in paths)]) == 1
    assert "8.py, line 8: this makes 9 added modes" in capsys.readouterr().err
