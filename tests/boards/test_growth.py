"""A small board file cannot make large values."""

import pytest

from stackwell_host.boards import load_board
from stackwell_host.errors import UserError

START = "from stackwell_boards.picopad import *\n"
GROWING = {
    "text": '_a = "ab"\n' + "_a = _a + _a\n" * 40,
    "bytes": '_a = b"ab"\n' + "_a = _a + _a\n" * 40,
    "list": "_a = [1]\n" + "_a = _a + _a\n" * 40,
    "nested lists": "_a = []\n" + "_a = [_a, _a]\n" * 40 + "HOLD_HIGH = _a",
    "nested tables": "_a = {}\n" + '_a = {"a": _a, "b": _a}\n' * 40 + "GLASS = _a",
    "many copies": f"_a = [{'1,' * 9000}]\n" + "".join(f"_{n} = _a + _a\n" for n in range(2000)),
    "one value, often": f"_a = (1, [{'1,' * 9000}])\nINIT = [{'_a,' * 9000}]",
}


def load(tmp_path, text):
    (tmp_path / "mine.py").write_text(START + text)
    return load_board(tmp_path / "mine.py")


@pytest.mark.parametrize("kind", GROWING)
def test_growing_values_are_refused(tmp_path, kind):
    with pytest.raises(UserError, match=r"line \d+: the values grow past 200,000"):
        load(tmp_path, GROWING[kind])


@pytest.mark.parametrize("sign", ["", "-"])
def test_a_number_too_long_to_print_is_refused(tmp_path, sign):
    with pytest.raises(UserError, match="line 2: this number is far too large"):
        load(tmp_path, f"SPI_HZ = {sign}0x{'f' * 9000}")


def test_a_long_init_may_be_built_line_by_line(tmp_path):
    board = load(tmp_path, "INIT = []\n" + f"INIT = INIT + [(0xE0, {[7] * 16})]\n" * 40)
    assert board.init == ((0xE0, bytes([7] * 16)),) * 40
