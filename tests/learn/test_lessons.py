"""LEARN, through the pins."""

import pytest

from stackwell.controls.actions import RESET, UNDO
from stackwell.engine import keys
from stackwell.engine.game import FALLING, OVER
from stackwell.practice.course import IN_A_CHAPTER, LESSONS, PUZZLES
from tests.learn.pupil import ALL, go_on, open_lesson, take, verdict
from tests.lifecycle.pocket import first_quick

FOUR, SIX, EIGHT = "waveshare_lcd_1_44", "pico_game_boy", "sprig"


def outlines(device):
    """How many cells of the well are drawn as an outline."""
    device.ticks(2)
    return sum(look >> 12 for look in device.shell.screen.view.well.map.looks)


@pytest.mark.parametrize("board", [FOUR, SIX, EIGHT])
def test_the_first_chapter_is_played_with_the_buttons(switch_on, board):
    device = switch_on(board)
    assert device.shows("LEARN TO PLAY")
    device.choose("LEARN", "NEXT LESSON")
    for number, lesson in enumerate(ALL[:IN_A_CHAPTER], 1):
        assert device.text()[0] == lesson.name and not device.shows("{")
        take(device, lesson.steps)
        assert verdict(device) == ("CHAPTER DONE! ***" if number == 8 else "SOLVED! ***")
        go_on(device)
    assert device.text()[0] == ALL[IN_A_CHAPTER].name
    device = switch_on(board)
    assert not device.shows("LEARN TO PLAY")
    device.choose("LEARN")
    assert (device.values()["NEXT LESSON"], device.values()["CONTROLS"]) == ("2-1", "24/24 *")


@pytest.mark.long
def test_every_lesson_and_puzzle_is_played_with_the_buttons(switch_on):
    device = switch_on(EIGHT)
    for first, count in ((0, LESSONS), (LESSONS, PUZZLES)):
        open_lesson(device, first)
        for lesson in ALL[first : first + count]:
            assert device.text()[0] == lesson.name
            take(device, lesson.steps)
            assert verdict(device).endswith("! ***"), lesson.name
            go_on(device)
        assert device.screen == "learn"
    assert (device.values()["MASTERY"], device.values()["PUZZLES"]) == ("24/24 *", "320/320")


def test_a_tip_names_the_buttons_as_they_are_mapped(switch_on):
    device = switch_on(FOUR)
    keymap = device.shell.profile.keymap
    keymap.gestures[keys.HARD_DROP], keymap.gestures[keys.CLOCKWISE] = keymap.gestures[4:2:-1]
    open_lesson(device, 0)
    assert device.shows("PRESS K2 TO DROP")


def test_a_miss_brings_an_outline_and_the_second_a_demonstration(switch_on):
    device = switch_on(FOUR)
    game = open_lesson(device, 1)
    assert not outlines(device)
    take(device, ".")
    device.wait_for(lambda: game.phase == FALLING, limit_ms=500)
    assert (game.grid.count, outlines(device)) == (16, 4)
    device.assert_fresh()
    take(device, "r.")
    seen = []
    while not device.shows("NOW YOU TRY"):
        device.ticks(5)
        seen.append((*device.text()[1:3], game.score.lines))
    assert ("PRESS K3", "TO MOVE LEFT", 0) in seen and ("PRESS K0", "TO DROP IT", 2) in seen
    assert "learn.sav" not in device.files(), "watching earned a star"
    take(device, ALL[1].steps)
    assert verdict(device) == "SOLVED! *"
    device.do(RESET)
    assert not outlines(device)
    take(device, ALL[1].steps)
    assert verdict(device) == "SOLVED! ***"


@pytest.mark.parametrize("numbers", first_quick([(5, 24), range(LESSONS + 8)]))
def test_a_demonstration_meets_the_goal(switch_on, numbers):
    device = switch_on(EIGHT)
    for number in numbers:
        game = open_lesson(device, number)
        device.pause()
        device.choose("SHOW ME")
        device.wait_for(lambda game=game: game.phase == OVER, limit_ms=60_000, step_ms=100)
        assert game.won, ALL[number].name


def test_a_press_ends_a_demonstration_but_not_one_meant_for_the_miss(switch_on):
    device = switch_on(EIGHT)
    game = open_lesson(device, 7)
    device.pause()
    device.choose("SHOW ME")
    device.do(keys.HARD_DROP)
    device.ticks(60)
    assert device.shows("WATCH")
    device.do(keys.HARD_DROP)
    device.ticks(3)
    assert device.shows("NOW YOU TRY") and (game.piece.state, game.score.pieces) == (0, 0)


def test_the_most_stars_are_kept(switch_on):
    device = switch_on(EIGHT)
    for steps, stars in ((ALL[1].steps, "***"), ("." + ALL[1].steps, "**")):
        open_lesson(device, 1)
        take(device, steps)
        assert verdict(device) == "SOLVED! " + stars
    device = switch_on(EIGHT)
    device.choose("LEARN", "CONTROLS")
    assert list(device.values().values())[:3] == ["", "***", ""]


def test_a_wasted_press_is_a_miss_in_a_finesse_lesson(switch_on):
    device = switch_on(EIGHT)
    game = open_lesson(device, 24)
    take(device, "llll.")
    device.ticks(8)
    assert device.text()[0] == "TOO MANY PRESSES" and device.shows("DAS L")
    device.ticks(20)
    assert (game.phase, game.score.pieces) == (FALLING, 0) and device.shows("DAS L")


def test_nothing_is_locked_and_a_lesson_can_be_skipped(switch_on):
    device = switch_on(EIGHT)
    device.choose("LEARN", "MASTERY", "SIX CLEARS")
    device.pause()
    device.choose("SKIP")
    assert device.text()[0] == ALL[LESSONS - 1].name
    device.pause()
    device.choose("BACK TO LEARN")
    assert device.line.label == ALL[LESSONS - 1].name and not any(device.values().values())


def test_a_puzzle_waits_after_a_miss_and_the_map_shows_it_solved(switch_on):
    device = switch_on(EIGHT)
    device.choose("LEARN", "PUZZLES", "PUZZLE 2")
    take(device, ".")
    assert verdict(device) == "MISSED" and device.shows("PAUSE+A: UNDO") and not outlines(device)
    device.do(UNDO)
    take(device, ALL[LESSONS + 1].steps)
    assert verdict(device) == "SOLVED! ***"
    device = switch_on(EIGHT)
    device.choose("LEARN", "PUZZLES")
    values = device.values()
    assert [values[f"PUZZLE {number}"] for number in (1, 2, 3)] == ["", "*", ""]
    device.choose("NEXT")
    take(device, ALL[LESSONS].steps)
    verdict(device)
    device.pause()
    device.choose("BACK TO LEARN")
    assert device.values()["NEXT"] == "PUZZLE 3"
    device.adjust("GRADE", "8 OF 8")
    device.point_at("PUZZLE 281")
    device.click("left")
    device.assert_fresh()
    device.click("a")
    assert device.text()[0] == "PUZZLE 317"


def test_a_lesson_leaves_a_saved_game_and_a_saved_practice_alone(device):
    device.choose("MODES", "PRACTICE", "START")
    device.quit()
    device.start()
    device.quit()
    before = device.files()
    device.choose("LEARN", "NEXT")
    take(device, ".")
    verdict(device)
    device.quit()
    assert device.files().items() > before.items() and device.line.label == "CONTINUE MARATHON"
