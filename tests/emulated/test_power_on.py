"""The title shows before the records are read, and no press finds them missing."""

import pytest

from bench.games import stored
from tests.emulated.chip import QUICK, Chip
from tests.support.heap_map import HeapMap

pytestmark = pytest.mark.emulator

_CLOSE_THE_TITLE = """
from stackwell.kernel import memory
from stackwell_fw.app import shell
shell.navigation.abandon()
memory.unload_since()
memory.collect()
"""


@pytest.fixture
def chip():
    return Chip(QUICK, files=stored(QUICK.buttons, "", None)).boot()


def test_the_title_does_not_wait_for_the_records(chip):
    assert not chip.peek("shell.profile.has_records")
    chip.run(500)
    assert chip.peek("shell.profile.has_records and len(shell.profile.tables)") > 10


def test_presses_in_its_first_moment_open_the_records(chip):
    chip.click(*["down"] * 4, "a")
    chip.run(1000)
    assert chip.screen == "Records"
    assert chip.peek("shell.screen.menu.items[2].value") != "-"


def test_the_records_do_not_split_the_free_heap(chip):
    """They outlast the title, so a game must load round them."""
    chip.run(2500)
    chip.interrupt()
    chip.repl(_CLOSE_THE_TITLE)
    assert HeapMap(chip.mcu).free_in_gaps_under(1024) < 45_000
