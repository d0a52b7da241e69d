"""mpremote sends a single Ctrl-C, so none may be lost."""

import pytest

from bench.games import GAMES, stored
from tests.emulated.chip import QUICK, Chip

pytestmark = [pytest.mark.emulator, pytest.mark.long]


def test_ctrl_c_reaches_the_repl_while_modules_are_being_imported():
    """From power-on until the title has loaded the game. MicroPython ignores any exception in an
    import's `stat`."""
    chip = Chip(QUICK, files=stored(QUICK.buttons, "", GAMES["full"]()))
    chip.run(130)
    for _ in range(130):
        chip.run(14.3)
        assert "KeyboardInterrupt" in chip.branch(lambda copy: copy.interrupt(limit=400))
