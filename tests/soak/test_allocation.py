"""The whole firmware on real MicroPython allocates nothing in play.

Small integers have 63 bits there, so tests/engine/test_small_integers.py watches their size.
"""

from functools import partial
from typing import NamedTuple

import pytest

from stackwell.modes.shared.listing import all_modes
from stackwell_host.boards import DEFAULT_BOARD
from stackwell_host.themes.library import built_in_slugs

MODE_NAMES = [mode.name for mode in all_modes()]
CASES = [(DEFAULT_BOARD, theme) for theme in ("default", *built_in_slugs())]
CASES += [("picosystem", "lanterns"), ("sprig", "lanterns")]  # a piezo; I2S and a small screen


class Stretch(NamedTuple):
    allocated: int
    first_step: int
    steps: int
    saves: int
    lines: int
    level: int
    over: int


@pytest.mark.parametrize(("board", "theme"), CASES)
def test_nothing_is_allocated_in_play(run_script, board, theme):
    script = partial(run_script, "allocations", board, theme, " ".join(MODE_NAMES))
    *lines, (_, notes) = script()
    seen = {name: Stretch(*map(int, figures)) for name, *figures in lines}
    guilty = {name: stretch for name, stretch in seen.items() if stretch.allocated}
    for stretch in guilty.values():
        # Again with the heap locked at that step: the failure then shows the line.
        script(stretch.first_step)
    assert not guilty

    for mode in MODE_NAMES:
        least = 1 if mode == "combo" else 10  # one piece that fits nowhere ends a combo
        assert seen[mode].over and seen[mode].lines >= least and seen[mode].saves <= 2, mode
    assert seen["marathon"].level == seen["replay"].level == 4
    assert seen["demo"].lines and seen["practice"].lines
    assert (seen["lesson"].lines, seen["lesson"].saves) == (2, 1)
    assert int(notes) > 100 or board != "picosystem"
