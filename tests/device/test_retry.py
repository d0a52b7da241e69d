"""Retry, and the other gestures that are made with pause kept down."""

import pytest

from stackwell.controls.actions import RESET, RETRY, UNDO
from stackwell.engine import keys
from stackwell.engine.game import FALLING
from stackwell.profile.profile import GAMES
from tests.device.handheld import SMALL, Handheld
from tests.device.test_input_faults import assert_replays

PIECES = 2  # its place in the totals
BOARDS = pytest.mark.parametrize(
    "board", [SMALL, "pico_game_boy", "waveshare_lcd_1_44"], ids=["eight", "six", "four"]
)


def await_new_game(handheld, old):
    def has_begun():
        game = getattr(handheld.shell.screen, "game", old)
        return game is not old and game.phase == FALLING

    return handheld.wait_for(has_begun)


@pytest.mark.parametrize("mode", ["sprint", "ultra", "dig"])
def test_keeping_pause_down_starts_a_race_again(small, mode):
    first = small.play(mode)
    small.do(keys.HARD_DROP, keys.HARD_DROP)
    ticks = first.ticks
    small.press("y")
    small.run(450)
    assert small.game is first and first.ticks == ticks and small.shows("PAUSED")
    assert 700 < await_new_game(small, first) - 50 <= 800
    small.run(1000)
    small.release("y")
    small.run(50)
    assert small.screen == "play" and small.shell.screen.session.mode == mode
    totals = small.shell.profile.totals
    assert (totals[GAMES], totals[PIECES], small.game.score.pieces) == (1, 2, 0)
    small.assert_fresh()


@BOARDS
def test_every_board_can_retry_and_the_gesture_does_nothing_in_the_new_run(board):
    with Handheld(board) as handheld:
        first = handheld.play("dig", rows=18)
        handheld.set_options({"dig.rows": 10})
        start = handheld.ms
        handheld.do(RETRY)
        assert handheld.ms - start < 600
        await_new_game(handheld, first)
        game = handheld.game
        assert (game.mechanic.left, game.held, game.piece.state) == (18, None, 0)
        assert not (game.soft_dropping or game.auto_shift.direction)


def test_a_slow_start_comes_off_the_countdown_and_the_run_replays():
    with Handheld(SMALL) as handheld:
        handheld.flash_faults.least_stall_ms = 200
        first = handheld.play("sprint")
        handheld.do(RETRY)
        handheld.press("x")
        assert await_new_game(handheld, first) <= 800
        assert handheld.game.held
        handheld.do(keys.HARD_DROP)
        assert_replays(handheld.shell.screen)


def test_a_long_pause_that_is_kept_down_only_opens_the_menu():
    with Handheld("pico_game_boy") as handheld:
        game = handheld.play("sprint")
        handheld.press("a")
        handheld.press("b")
        handheld.run(2500)
        assert handheld.screen == "pause" and handheld.shell.navigation.stack[0].game is game


def test_outside_the_races_pause_opens_as_it_goes_down(small):
    game = small.play()
    small.press("y")
    small.run(10)
    assert small.screen == "pause"
    small.run(1500)
    assert small.shell.navigation.stack[0].game is game


def test_the_retry_key_acts_at_once_in_a_race_and_after_any_game_but_asks_in_a_long_one():
    with Handheld(SMALL, extras=True) as handheld:
        game = handheld.play("sprint")
        handheld.press("key_left")
        handheld.tap("key_retry")
        await_new_game(handheld, game)
        assert handheld.game.auto_shift.direction == -1
        handheld.release("key_left")
        handheld.ticks(2)
        handheld.pause()
        handheld.choose("QUIT TO TITLE")
        game = handheld.start()
        handheld.click("key_retry")
        assert handheld.screen == "confirm"
        handheld.click("b", "b")
        assert handheld.game is game
        handheld.top_out()
        handheld.ticks(5)
        handheld.tap("key_retry")
        await_new_game(handheld, game)
        assert handheld.shell.profile.totals[GAMES] == 3


def test_an_abandoned_game_counts_once_however_it_is_left(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        game = handheld.play("sprint")
        handheld.do(keys.HARD_DROP)
        handheld.pause()  # which saves it
        handheld.click("a")
        handheld.do(RETRY)
        await_new_game(handheld, game)
        handheld.ticks(2)
        handheld.do(keys.HARD_DROP)
        handheld.pause()
        handheld.choose("RESTART", "NEW GAME")
        handheld.await_play()
        handheld.do(keys.HARD_DROP)
        handheld.pause()
        handheld.choose("QUIT TO TITLE")
        handheld.start()
        handheld.cut_power()
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        totals = handheld.shell.profile.totals
        assert (totals[GAMES], totals[PIECES]) == (3, 3)


@BOARDS
def test_undo_and_reset_have_gestures_in_practice_that_do_nothing_else(board):
    with Handheld(board) as handheld:
        handheld.choose("MODES", "PRACTICE", "START")
        game = handheld.game
        handheld.do(keys.HARD_DROP, keys.HARD_DROP, keys.HARD_DROP)
        for action, pieces in ((UNDO, 2), (RESET, 0)):
            handheld.do(action)
            assert (handheld.screen, game.score.pieces, game.held) == ("practice", pieces, None)
            assert game.piece.x == (10 - game.piece.shape.size) // 2 and not game.piece.state
        handheld.assert_fresh()
