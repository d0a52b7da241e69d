"""What a power cut leaves is taken up on the chip too, with its small stack and integers."""

import json

import pytest

from tests.device.handheld import SMALL
from tests.emulated.chip import QUICK, Chip
from tests.lifecycle.pocket import Pocket, first_quick
from tests.practice.test_save_file import SAMPLES

pytestmark = pytest.mark.emulator


@pytest.mark.long
def test_a_match_that_had_just_ended_is_filed_at_power_on(tmp_path):
    with Pocket(tmp_path, SMALL) as device:
        device.start("versus")
        device.pause()
        device.choose("RESUME")
        device.top_out()
        device.ticks(3)
        data = device.files()
    assert {"ended.sav", "game0.sav"} <= set(data)
    chip = Chip(QUICK, data=data).boot()
    assert chip.peek("type(shell.screen).__name__, shell.profile.totals[0]") == ("Title", 1)
    assert chip.data("last.replay") and not (chip.data("ended.sav") or chip.data("game0.sav"))


@pytest.mark.parametrize("name", first_quick("opener squares position empty"))
def test_practice_goes_on_from_its_file(tmp_path, name):
    with Pocket(tmp_path, SMALL) as device:
        device.choose("MODES", "PRACTICE", "START")
        data = device.files() | {"practice.sav": (SAMPLES / f"practice-{name}.sav").read_bytes()}
    expected = json.loads((SAMPLES / "practice.json").read_text())[name]["positions"][0]
    chip = Chip(QUICK, data=data).boot()
    chip.click("a")
    chip.await_screen()
    cells = sum(len(row.replace(".", "")) for row in expected["field"])
    game = "shell.screen.game"
    assert chip.peek(f"{game}.grid.count, {game}.score.total") == (cells, expected["score"])
