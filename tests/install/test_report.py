"""`stackwell doctor --report` against the unix port."""

import io

import pytest

from stackwell_host import cli
from stackwell_host.boards import load_board
from stackwell_host.build import layout
from stackwell_host.build.game import board_module, build_id
from tests.install.test_doctor import with_self_test

SELF_TEST = b"print('Board: Ada (ada)\\nSPI: 62.5 MHz\\nDown from the start: a (GP6, marked ADA)')"
LOG = rb"""Traceback (most recent call last):
  File "/home/Ada Lovelace/stackwell/lib/game.py", line 3, in tick
  File "C:\Users\Ada Lovelace\lib\piece.py", line 4, in drop
OSError: 'C:\Users\Ada Lovelace\saves' '/Users/ada/saves' /stackwell-themes/my-ada.theme
"""


@pytest.fixture
def report(plug_in, capsys, monkeypatch):
    def run(files, board="sprig", typed=None, status=0):
        keyboard = io.StringIO(typed)
        keyboard.isatty = lambda: typed is not None
        monkeypatch.setattr("sys.stdin", keyboard)
        pico = plug_in({layout.BOARD_FILES[0]: board_module(load_board(board))} | files)
        assert cli.main(["doctor", "--report", "--port", pico.port]) == status
        block = capsys.readouterr().out
        assert block.startswith("```text\n") and block.endswith("\n```\n")
        assert pico.port not in block
        return block

    return run


def test_it_holds_what_a_bug_report_needs(report):
    files = with_self_test(SELF_TEST)
    files[layout.PACK] += f"Build: {build_id()}\n".encode()
    block = report(files, typed="y\nYES\nn\n\ny\ny\n")
    for row in (
        "Stackwell: 0.",
        "Computer: ",
        "Firmware: MicroPython 1.28.0",
        "Memory: ",
        "Flash: ",
        f"Game: build {build_id()}, from these sources\n",
        "Board: sprig\n",
        "SPI: 62.5 MHz\n",
        "Times: not measured (ImportError",
        "Answers: frame yes, upright yes, colours NO, clean unsure, buttons yes, tone yes\n",
        "Last crash: none\n",
    ):
        assert f"\n{row}" in block


def test_it_holds_no_name_or_path_of_the_user(report, tmp_path):
    (tmp_path / "ada.py").write_text(
        "from stackwell_boards.sprig import *\nNAME = 'Ada'\nLABELS = {'a': 'ADA'}\nDC = 3"
    )
    block = report(with_self_test(SELF_TEST) | {layout.CRASH_LOG: LOG}, tmp_path / "ada.py")
    assert "ada" not in block.lower().replace(build_id(), "") and "Lovelace" not in block
    for kept in ("  DC = 3\n", "a (GP6)\n", 'File "piece.py", line 4', "Answers: not asked"):
        assert kept in block
    assert "Game: an unknown build, not from these sources" in block


@pytest.mark.parametrize(
    ("self_test", "cause"), [(None, "not installed"), (b"raise ValueError('bad SCK')", "bad SCK")]
)
def test_a_board_that_fails_still_gets_its_report(report, self_test, cause):
    block = report(with_self_test(self_test) if self_test else {}, status=1)
    assert "Board: sprig" in block and cause in block.partition("\nStopped: ")[2]
