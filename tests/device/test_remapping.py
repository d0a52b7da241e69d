"""Any action can go to any gesture, but pause and the menus are never lost."""

import random

import pytest

from stackwell.controls.actions import PAUSE, UNDO
from stackwell.engine import keys
from stackwell.programs.home.action_list import ACTION_NAMES, EXTRA_NAMES
from tests.device.handheld import Handheld


def remap(handheld, label, *buttons, ms=30):
    handheld.choose(label)
    for name in buttons:
        handheld.press(name)
    handheld.run(ms)
    for name in buttons:
        handheld.release(name)
    handheld.run(20)
    handheld.ready()


def test_a_new_mapping_acts_shows_in_the_help_and_survives_a_restart(tmp_path):
    with Handheld("pico_game_boy", data_dir=tmp_path) as handheld:
        handheld.choose("OPTIONS", "BUTTONS")
        remap(handheld, "HARD DROP", "down")
        remap(handheld, "ROTATE 180", "b", ms=300)
        handheld.click("b", "b")
        handheld.cut_power()
    with Handheld("pico_game_boy", data_dir=tmp_path) as handheld:
        handheld.choose("HELP")
        for action, gesture in (
            ("HARD DROP", "DOWN"),
            ("SOFT DROP", "UP"),
            ("ROTATE 180", "LONG B"),
        ):
            assert handheld.find(action)[0][1] in [y for _, y in handheld.find(gesture)]
        handheld.click("b")
        game = handheld.play()
        handheld.set_well(pieces="T")
        handheld.tap("b", 300)
        assert game.piece.pose is game.piece.shape.poses[2]
        handheld.tap("up")
        assert game.score.pieces == 0
        handheld.tap("down")
        assert game.score.pieces == 1


def test_pause_cannot_be_cleared_or_given_away_for_nothing(small):
    small.choose("OPTIONS", "BUTTONS")
    for label in ("PAUSE", "ROTATE 180"):  # the second has no button to give in return
        remap(small, label, "y")
        assert small.shows("PAUSE MUST KEEP A BUTTON")
    assert small.shell.profile.keymap.gestures == small.shell.profile.keymap.defaults()


def test_a_layout_that_would_not_work_is_refused_with_the_reason():
    with Handheld("waveshare_lcd_1_44") as handheld:
        handheld.choose("OPTIONS", "BUTTONS")
        remap(handheld, "ROTATE 180", "b", ms=300)
        assert handheld.shows("LEFT COULD NOT BE HELD") and not handheld.shell.profile.mappings


def test_presets_apply_and_a_look_at_them_keeps_the_player_s_own_layout(small):
    keymap = small.shell.profile.keymap
    small.choose("OPTIONS", "BUTTONS")
    remap(small, "HOLD", "b")
    own = bytes(keymap.gestures)
    small.adjust("PRESET", "SWAP DROPS")
    assert keymap.describe(keymap.gestures[keys.HARD_DROP]) == "S"
    small.adjust("PRESET", "MY OWN")
    assert keymap.gestures == own


@pytest.mark.parametrize("board", ["pico_game_boy", "waveshare_lcd_1_44", "picopad"])
def test_a_gesture_with_pause_can_be_moved_and_shows_in_the_help(board):
    with Handheld(board) as handheld:
        keymap = handheld.shell.profile.keymap
        words = keymap.describe(keymap.gestures[UNDO])
        handheld.choose("OPTIONS", "BUTTONS", "FREEZE")
        handheld.do(UNDO)
        assert keymap.gestures[keys.MODE_KEY] == keymap.gestures[UNDO] == keymap.defaults()[UNDO]
        handheld.click("b", "b")
        handheld.choose("HELP")
        handheld.click("a")
        assert handheld.find("FREEZE")[0][1] in [y for _, y in handheld.find(words)]
        assert all(handheld.shows(name) for _, name in EXTRA_NAMES)


def test_on_four_buttons_a_long_press_steps_a_value_down():
    with Handheld("waveshare_lcd_1_44") as handheld:
        handheld.choose("OPTIONS")
        handheld.point_at("DAS")
        for ms, das in ((400, 9), (30, 10), (1100, 7)):
            handheld.tap("a", ms)
            handheld.ready()
            assert handheld.shell.profile.options["das"] == das
        assert handheld.shows("LONG K0 GOES DOWN")


def test_listening_gives_up_by_itself_and_the_defaults_can_be_restored(small):
    keymap = small.shell.profile.keymap
    small.choose("OPTIONS", "BUTTONS", "LEFT")
    assert small.shows("PRESS...")
    small.run(4200)
    assert not small.shows("PRESS...") and keymap.gestures == keymap.defaults()
    remap(small, "LEFT", "x")
    assert keymap.gestures != keymap.defaults()
    small.choose("DEFAULTS")
    assert keymap.gestures == keymap.defaults()


@pytest.mark.long
@pytest.mark.parametrize("board", ["sprig", "waveshare_lcd_1_14", "display_pack_2"])
def test_pause_and_the_menus_outlive_any_remapping(board):
    rng = random.Random(board)
    with Handheld(board) as handheld:
        keymap = handheld.shell.profile.keymap
        singles = [[name] for name in handheld.board.buttons]
        gestures = [*singles, ["a", "b" if keymap.has_pad else "x"]]
        game = handheld.play()
        handheld.pause()
        for _ in range(4):
            handheld.choose("OPTIONS", "BUTTONS")
            for action in (*rng.sample(range(keys.COUNT), 3), PAUSE):
                label = dict(ACTION_NAMES)[action]
                remap(handheld, label, *rng.choice(gestures), ms=rng.choice((30, 600)))
            handheld.click("b", "b", "b")
            assert handheld.await_play().seed == game.seed
            handheld.pause()
            assert handheld.screen == "pause"
        assert keymap.gestures != keymap.defaults()
