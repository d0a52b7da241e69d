"""Each option, set in its menu, has its effect."""

import numpy as np
import pytest

from stackwell.engine import keys
from stackwell.engine.dealing import MAX_PREVIEWS
from stackwell.profile.options import OPTIONS
from tests.device.handheld import SMALL, Handheld


def play_with(handheld, label, value, pieces="T"):
    """Change an option, from the title or else over the paused game, and play."""
    at_title = handheld.screen == "title"
    if not at_title:
        handheld.pause()
    handheld.choose("OPTIONS")
    handheld.adjust(label, value)
    handheld.click("b", "b")
    if at_title:
        handheld.play()
    handheld.set_well(pieces=pieces)
    return handheld.await_play()


def shift_ticks(handheld, name, count):
    """Hold a direction; return the tick of each of the first steps, counted from the press."""
    game, ticks = handheld.game, []
    pressed = game.ticks
    handheld.press(name)
    for _ in range(count):
        handheld.wait_for(lambda x=game.piece.x: game.piece.x != x)
        ticks.append(game.ticks - pressed)
    handheld.release(name)
    handheld.run(10)
    return ticks


def test_das_and_arr(small):
    game = play_with(small, "DAS", "13 F")
    assert shift_ticks(small, "right", 4) == [0, 13, 15, 17]
    play_with(small, "ARR", "5 F")
    assert shift_ticks(small, "right", 4) == [0, 13, 18, 23]
    play_with(small, "ARR", "INSTANT")
    assert shift_ticks(small, "right", 2) == [0, 13] and game.piece.x == 7


@pytest.mark.long
def test_soft_drop(small):
    for value, rows in (("40X", 9), ("INSTANT", 19), ("5X", 2)):
        game = play_with(small, "SOFT DROP", value)
        y = game.piece.y
        small.tap("down", 205, 10)
        assert y - game.piece.y == rows, value


def test_drop_guard(small):
    for value, dropped in (("8 F", 0), ("OFF", 1)):
        game = play_with(small, "DROP GUARD", value)
        pieces = game.score.pieces + 1
        small.sink()
        small.wait_for(lambda: game.score.pieces == pieces)  # noqa: B023
        small.do(keys.HARD_DROP)
        assert game.score.pieces == pieces + dropped


def test_letting_go_of_one_of_two_directions(small):
    for value, moves_at_once in (("CHARGED", True), ("RESTART", False)):
        game = play_with(small, "LEFT+RIGHT", value)
        small.press("left")
        small.run(10)
        small.tap("right", 400, 0)
        x = game.piece.x
        small.ticks(4)
        assert (game.piece.x < x) == moves_at_once
        small.release("left")


def test_slip_filter(small):
    for value, dropped in (("ON", 0), ("OFF", 1)):
        game = play_with(small, "SLIP FILTER", value)
        small.press("left")
        small.tap("up")
        small.release("left")
        assert game.score.pieces == dropped


def test_ghost(small):
    play_with(small, "GHOST", "OFF")
    assert small.drawn_cells() == small.piece_cells()
    play_with(small, "GHOST", "ON")
    assert small.drawn_cells() == small.piece_cells() | small.piece_cells(ghost=True)


def previews_shown(handheld):
    pixels, theme = handheld.picture(), handheld.shell.display.theme
    boxes = (handheld.layout.slots[index] for index in range(MAX_PREVIEWS))
    plain = (theme.panel, theme.background)
    return sum(not np.isin(pixels[y : y + h, x : x + w], plain).all() for x, y, w, h in boxes)


def test_previews(small):
    for count in (0, 2):
        play_with(small, "PREVIEWS", str(count))
        assert previews_shown(small) == count
        assert small.shows("NEXT") == bool(count)


def test_brightness_applies_at_once_and_after_a_restart(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        full = handheld.panel.brightness
        handheld.choose("OPTIONS")
        handheld.adjust("BRIGHTNESS", "20%")
        dimmest = handheld.panel.brightness
        assert 0 < dimmest <= full / 4
        handheld.click("b")
        handheld.cut_power()
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        assert handheld.panel.brightness == dimmest


def test_reduced_motion_has_no_lock_flash_and_no_wipe(small):
    def pictures_of_a_lock():
        small.do(keys.HARD_DROP)
        seen = set()
        for _ in range(10):
            small.settle()
            seen.add(small.well()[:8].tobytes())
            small.ticks(1)
        return len(seen)

    def ms_to_pause():
        small.tap("y", 1, 0)
        taken = small.wait_for(lambda: not small.shell.is_painting(), step_ms=1)
        small.run(100)
        small.click("a")
        return taken

    small.play()
    assert pictures_of_a_lock() > 1 and ms_to_pause() > 50
    play_with(small, "MOTION", "REDUCED")
    assert pictures_of_a_lock() == 1 and ms_to_pause() < 30


def test_frame_meter(small):
    play_with(small, "FRAME METER", "ON")
    small.run(2200)
    small.settle()
    ((_, y),) = small.find("FPS")
    assert y in [row for _, row in small.find("60")]


@pytest.mark.long
@pytest.mark.parametrize(
    ("mode", "settings", "holds"),
    [
        (
            "MARATHON",
            {"START LEVEL": "4", "GOAL": "ENDLESS"},
            lambda game: (game.score.level, game.rules.line_goal) == (4, 0),
        ),
        ("DIG", {"GARBAGE": "100 ROWS"}, lambda game: game.mechanic.left == 100),
        ("SQUARES", {"GOAL": "ENDLESS"}, lambda game: game.mechanic and not game.rules.line_goal),
        ("CLASSIC", {"START LEVEL": "2"}, lambda game: game.score.level == 2),
    ],
)
def test_a_mode_s_own_options(small, mode, settings, holds):
    assert holds(set_up(small, mode, settings))


def set_up(handheld, mode, settings):
    handheld.choose("MODES", mode)
    for label, value in settings.items():
        handheld.adjust(label, value)
    handheld.choose("START")
    return handheld.await_play()


def test_every_option_of_custom(small):
    settings = {"WIDTH": "12", "HEIGHT": "14", "KICKS": "OFF", "HOLD": "OFF", "GHOST": "OFF"}
    settings |= {"PREVIEWS": "1", "PIECES": "RANDOM", "FALL": "1000 MS", "EXTRA SHAPES": "ON"}
    small.shell.hardware.new_seed = lambda: 1
    game = set_up(small, "CUSTOM", settings)
    small.set_well(pieces="I")
    assert small.well().shape == (14 + 1, 12) and previews_shown(small) == 1
    assert small.drawn_cells() == small.piece_cells()

    small.do(keys.HOLD, keys.SOFT_DROP)
    assert game.held is None
    assert small.wait_for(lambda y=game.piece.y: game.piece.y < y) == pytest.approx(1000, abs=60)
    small.aim(1, 0)
    upright = game.piece.pose
    small.do(keys.CLOCKWISE)  # only a kick would get it off the wall
    assert game.piece.pose is upright

    dealt = [game.queue.take() for _ in range(50)]
    assert {len(shape.poses[0].cells) for shape in dealt} == {2, 3, 4}
    assert len({dealt.count(shape) for shape in dealt}) > 3  # a bag would keep them level


def test_the_menu_offers_every_option():
    with Handheld("picosystem") as handheld:
        handheld.choose("OPTIONS")
        offered = {item.label for item in handheld.shell.screen.menu.items}
    assert {row[4] for row in OPTIONS if "." not in row[1]} - offered == {""}
