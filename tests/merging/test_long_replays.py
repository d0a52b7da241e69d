"""A recording that outgrows its buffer moves to flash, and comes back whole."""

import pytest

from stackwell.engine import keys
from stackwell.engine.text import summary
from stackwell.formats import replay_file
from stackwell.replay.recorder import CAPACITY
from stackwell_host.merge.merge import Merge
from stackwell_host.user_data import Folder
from tests.lifecycle.conftest import rerun, switch_on  # noqa: F401
from tests.lifecycle.pocket import Pocket

# ruff: noqa: F811


def fidget(device, size):
    """That many bytes of input. Through the pins it would take minutes."""
    screen = device.shell.screen
    for _ in range(size // 4):
        for key in (keys.LEFT, keys.RIGHT):
            screen.on_press(key)
            screen.on_release(key)


def play_lines(device, lines):
    while device.game.score.lines < lines:
        device.play(1)


def parts(files):
    return [name for name in files if name.endswith(".input")]


@pytest.fixture(scope="module")
def paused(tmp_path_factory):
    """The files of a game paused early, and then with 12,000 bytes of input and a slot."""
    with Pocket(tmp_path_factory.mktemp("long"), "sprig") as device:
        device.start()
        device.pause()
        early = device.files()
        device.choose("RESUME")
        device.await_play()
        fidget(device, 6000)
        play_lines(device, 10)
        assert len(parts(device.files())) == 1
        fidget(device, 5000)
        device.play(1)
        device.pause()
        device.choose("FILES", "1")
        assert not device.writes_in_play
        return early, device.files()


def finish(device):
    device.go_on()
    device.await_play()
    fidget(device, 2000)
    device.play(2)
    return device.lose()


def test_it_is_whole_after_a_power_cut_and_plays_on_the_handheld(
    paused, tmp_path, switch_on, rerun
):
    Folder(tmp_path).write(paused[1])
    device = switch_on("sprig")
    game = finish(device)
    files = device.files()
    assert files["last.replay"] == files["best-marathon.replay"]
    assert len(files["last.replay"]) > CAPACITY + 5000
    assert rerun(device.folder / "last.replay") == summary(game)
    device.choose("WATCH")
    watch = device.shell.screen
    for place in (game.score.pieces - 1, 1, game.score.pieces):
        watch.go_to(place)
        device.wait_for(lambda: watch.seeker.target < 0, 60_000, 50)
    assert summary(watch.game) == summary(game)


def test_its_parts_stay_for_as_long_as_a_slot_needs_them(paused, tmp_path, switch_on, rerun):
    Folder(tmp_path).write(paused[1])
    device = switch_on("sprig")
    finish(device)
    assert len(parts(device.files())) == 2
    device.choose("TITLE", "FILES", "1", "LOAD")
    device.await_play()
    (device.folder / "game1.sav").unlink()
    device.quit()
    device = switch_on("sprig")
    game = finish(device)
    assert rerun(device.folder / "last.replay") == summary(game) and not parts(device.files())


def test_with_a_part_lost_the_result_stands_and_the_replay_is_cut(paused, tmp_path, switch_on):
    files = dict(paused[1])
    del files[parts(files)[0]]
    Folder(tmp_path).write(files)
    device = switch_on("sprig")
    game = finish(device)
    replay = replay_file.unpack(device.files()["best-marathon.replay"])
    assert replay.cut and not replay.input and replay.score == game.score.total


@pytest.mark.parametrize("order", [1, -1])
def test_the_merge_knows_it_for_the_same_game_played_on(paused, order):
    ours, theirs = paused[::order]
    files = Merge(ours, [theirs]).files
    assert {name: files[name] for name in paused[1] if name != "records.sav"} == {
        name: file for name, file in paused[1].items() if name != "records.sav"
    }
    assert "game2.sav" not in files
