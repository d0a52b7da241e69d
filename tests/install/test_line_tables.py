"""Compiled code with only each function's first line still runs, and can still be traced."""

import pytest

from stackwell_host.build.game import compile_module
from stackwell_host.build.line_tables import first_lines_only

SOURCE = b"""\
CONSTANTS = (None, True, ..., 1.5, 10**20, b"bytes", "a text too long to be a name", ((1,), ()))

def make(first, second=2, third=3, fourth=4, fifth=5, *, named):
    total = first + second + third + fourth + fifth

    def inner(divisor):
        cells = [total, named]

        return sum([each for each in cells]) // divisor
    return inner
"""


@pytest.fixture
def run(micropython, tmp_path):
    def run(source, code):
        (tmp_path / "m.mpy").write_bytes(first_lines_only(compile_module("m", source)))
        return micropython(f"import sys; sys.path.append(sys.argv[1]); {code}", str(tmp_path))

    return run


def test_constants_keywords_and_closures_are_as_they_were(run):
    said = run(SOURCE, "import m; print(m.make(1, fifth=15, named=5)(3), len(m.CONSTANTS))")
    assert said.split() == ["10", "8"]


@pytest.mark.parametrize("lines_before", [0, 2040, 5000])
def test_a_traceback_gives_the_first_line_of_the_function(run, lines_before):
    with pytest.raises(AssertionError, match=f'"m", line {lines_before + 7}, in inner'):
        run(b"\n" * lines_before + SOURCE, "import m; m.make(1, named=1)(0)")


def test_the_statements_of_the_module_keep_their_lines(run):
    with pytest.raises(AssertionError, match='"m", line 11, in <module>'):
        run(SOURCE + b"1 // 0\n", "import m")


def test_a_long_function_gets_smaller():
    compiled = compile_module("m", b"def f():\n" + b"    f()\n" * 100)
    assert len(first_lines_only(compiled)) <= len(compiled) - 95
