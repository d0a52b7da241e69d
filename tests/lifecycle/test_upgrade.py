"""A handheld that the first release left paused, with a remapping, goes on in this one."""

import json
from pathlib import Path

import pytest

from stackwell.controls.actions import PAUSE
from stackwell.engine.text import summary
from stackwell_host.user_data import Folder

FOLDER = Path(__file__).parents[1] / "saves/version1/played"
FACTS = json.loads((FOLDER / "facts.json").read_text())


@pytest.mark.parametrize("board", FACTS)
def test_the_game_its_recording_and_the_mapping_come_through(tmp_path, switch_on, rerun, board):
    names = ("game0.sav", "options.sav")
    Folder(tmp_path).write({name: (FOLDER / f"{board}-{name}").read_bytes() for name in names})
    device = switch_on(board)
    assert summary(device.go_on()) == FACTS[board]["game"]
    device.await_play()
    device.play(2)
    device.set_options({"ghost": 0})
    device.quit()
    device.leave_alone(1)

    device = switch_on(board)
    assert {device.files()[name][4] for name in names} == {3}
    profile = device.shell.profile
    gestures = profile.keymap.gestures
    assert [*gestures[:8], gestures[PAUSE]] == FACTS[board]["gestures"]
    assert [profile.options[key] for key in ("das", "arr", "soft_drop")] == [6, 1, 20]
    device.go_on()
    device.await_play()
    game = device.lose()
    assert rerun(device.folder / "last.replay") == summary(game)
