"""The title shows before the records are read, and no press finds them missing."""

import pytest

from bench.games import stored
from tests.emulated.chip import QUICK, Chip

pytestmark = pytest.mark.emulator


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
