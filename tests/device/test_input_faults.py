"""At the pins: a press is never lost, and never does something else as well."""

import pytest

from stackwell.controls import pad
from stackwell.controls.actions import PAUSE
from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, COUNTDOWN, FALLING
from stackwell.formats.replay_file import pack, state_hash, unpack
from stackwell.profile.remapping import bind
from stackwell.replay.playback import Playback
from tests.device.handheld import SMALL, Handheld
from tests.device.test_buttons import block_the_loop

FOUR, SIX = "waveshare_lcd_1_44", "pico_game_boy"


def chord(handheld, first, second, ms, lead_ms=25):
    handheld.press(first)
    handheld.run(lead_ms)
    handheld.press(second)
    handheld.run(ms)
    handheld.release(first)
    handheld.run(10)
    handheld.release(second)
    handheld.run(10)


def column(handheld):
    return min(x for x, _ in handheld.piece_cells())


def place_of(piece):
    return piece.state, piece.x, piece.moves, piece.last_move


def assert_replays(play):
    session = play.session
    playback = Playback(unpack(pack(session.mode, session.arguments, play.game, play.recorder)))
    while not playback.finished:
        playback.step()
    assert state_hash(playback.game) == state_hash(play.game)


# Held through a countdown or a pause


@pytest.mark.parametrize(
    ("board", "left", "down"),
    [(SMALL, "left", "down"), (SMALL, "key_left", "key_soft_drop"), (FOUR, "b", "a")],
    ids=["buttons", "keys", "four"],
)
def test_a_direction_and_soft_drop_held_through_a_continued_game_s_countdown(board, left, down):
    with Handheld(board, extras=True) as handheld:
        handheld.play()
        handheld.pause()
        handheld.choose("QUIT TO TITLE", "CONTINUE")
        piece = handheld.game.piece
        x = piece.x
        handheld.press(left)
        handheld.press(down)
        handheld.ticks(40)
        assert piece.x == x
        handheld.await_play()
        handheld.ticks(20)
        assert column(handheld) == 0 and piece.y == piece.floor


@pytest.mark.parametrize("countdown", [0, 1])
@pytest.mark.parametrize(("left", "down"), [("left", "down"), ("key_left", "key_soft_drop")])
def test_a_direction_and_soft_drop_held_while_leaving_pause(left, down, countdown):
    with Handheld(SMALL, extras=True) as handheld:
        handheld.set_options({"resume_countdown": countdown})
        game = handheld.play()
        handheld.pause()
        handheld.press(left)
        handheld.press(down)
        handheld.click("b")
        ticks, start = game.ticks, handheld.ms
        handheld.await_play()
        assert handheld.ms - start == pytest.approx(1500 * countdown, abs=60)
        assert game.ticks == ticks + 1
        handheld.ticks(20)
        assert column(handheld) == 0 and game.piece.y == game.piece.floor


def test_keys_held_right_through_a_pause_are_not_pressed_again(small):
    small.set_options({"das": 20})
    game = small.play()
    small.set_well(pieces="T")
    small.press("left")
    small.press("x")
    small.run(20)
    before = place_of(game.piece), game.auto_shift.charge
    small.pause()
    small.click("a")
    assert place_of(game.piece) == before[0] and game.auto_shift.charge >= before[1]
    small.ticks(30)
    assert column(small) == 0


@pytest.mark.parametrize("from_the_title", [False, True])
@pytest.mark.parametrize(("hold", "rotate"), [("x", "b"), ("key_hold", "key_rotate_left")])
def test_hold_and_rotate_held_through_the_opening_countdown(hold, rotate, from_the_title):
    with Handheld(SMALL, extras=True) as handheld:
        handheld.shell.hardware.new_seed = lambda: 1
        if from_the_title:
            handheld.press(hold)
        handheld.click("a")
        game = handheld.game
        first = game.queue.coming[0]
        handheld.press(hold)
        handheld.press(rotate)
        handheld.wait_for(lambda: game.phase == FALLING, step_ms=1)
        assert (game.held, game.piece.state) == (first, 3)
        handheld.ticks(20)
        assert game.piece.state == 3


def test_taps_early_in_a_countdown_do_nothing(small):
    game = small.start(seed=1, wait=False)
    for name in ("left", "a", "x", "up"):
        small.tap(name)
    small.await_play()
    assert (game.held, game.piece.state, game.score.pieces) == (None, 0, 0)
    assert game.piece.x == (10 - game.piece.shape.size) // 2


# Chords


@pytest.mark.parametrize("order", ["ab", "ba"])
@pytest.mark.parametrize(("letter", "turns", "at"), [("I", 1, 0), ("I", 3, 9), ("T", 1, 0)])
def test_the_pause_chord_leaves_a_piece_at_the_wall_as_it_was(order, letter, turns, at):
    with Handheld(SIX) as handheld:
        game = handheld.play()
        handheld.set_well(pieces=letter)
        handheld.aim(turns, at)
        before = place_of(game.piece)
        chord(handheld, *order, 550)
        assert handheld.screen == "pause" and place_of(game.piece) == before


def test_the_pause_chord_costs_no_finesse_and_replays_exactly():
    with Handheld(SIX) as handheld:
        game = handheld.play()
        play = handheld.shell.screen
        chord(handheld, "b", "a", 550)
        handheld.ready()
        handheld.click("a")
        handheld.do(keys.HARD_DROP)
        assert (game.score.pieces, play.finesse.faults) == (1, 0)
        assert_replays(play)


@pytest.mark.parametrize("board", [SIX, FOUR])
def test_a_piece_that_has_just_landed_does_not_lock_during_the_pause_chord(board):
    with Handheld(board) as handheld:
        game = handheld.play()
        handheld.sink()
        handheld.pause()
        assert handheld.screen == "pause" and not game.score.pieces


def test_a_chord_does_not_use_a_piece_s_last_move():
    with Handheld(SIX) as handheld:
        game = handheld.play()
        handheld.set_well(pieces="T")
        shape = game.piece.shape
        handheld.sink()
        handheld.do(*[keys.LEFT, keys.RIGHT] * 7)
        chord(handheld, "b", "a", 30)
        assert (game.held, game.score.pieces) == (shape, 0)


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_with_hard_drop_on_half_of_the_chord_hold_and_pause_drop_nothing(order):
    with Handheld(SIX) as handheld:
        assert not bind(handheld.shell.profile.keymap, keys.HARD_DROP, pad.A)
        game = handheld.play()
        chord(handheld, *order, 30)
        assert game.held and not game.score.pieces
        chord(handheld, *order, 550)
        assert handheld.screen == "pause" and (game.score.pieces, game.piece.state) == (0, 0)
        handheld.ready()
        handheld.click("a")
        x = game.piece.x
        chord(handheld, "a", "left", 100, lead_ms=20)  # still in that order
        assert (game.score.pieces, game.locked_x) == (1, x)


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_with_hold_on_b_the_chord_rotates_left(order):
    with Handheld(SIX) as handheld:
        assert not bind(handheld.shell.profile.keymap, keys.HOLD, pad.B)
        game = handheld.play()
        handheld.set_well(pieces="T")
        chord(handheld, *order, 30)
        assert (game.piece.state, game.held) == (3, None)


def test_presses_that_merely_overlap_are_no_chord():
    with Handheld(FOUR) as handheld:
        game = handheld.play()
        handheld.set_well(pieces="T")
        shape = game.piece.shape
        chord(handheld, "x", "a", 30, lead_ms=70)
        assert (game.held, game.score.pieces, game.locked_pose) == (None, 1, shape.poses[1])
    with Handheld(SIX) as handheld:
        game = handheld.play()
        chord(handheld, "a", "b", 30, lead_ms=70)
        assert (game.held, game.piece.state) == (None, 0)


def test_a_shift_that_overlaps_the_hold_chord_moves_the_new_piece():
    with Handheld(SIX) as handheld:
        game = handheld.play()
        handheld.set_well(pieces="TL")
        handheld.press("a")
        chord(handheld, "b", "left", 20, lead_ms=60)
        assert game.held and column(handheld) == 2


# Practice


def test_in_practice_a_rotation_that_overlaps_hold_is_a_rotation(small):
    small.choose("MODES", "PRACTICE", "START")
    game = small.game
    small.do(keys.HARD_DROP)
    for rotate, state in (("a", 1), ("b", 0)):
        chord(small, "x", rotate, 15)
        assert (game.score.pieces, game.piece.state) == (1, state) and game.held


# Just before a piece enters


@pytest.mark.parametrize("phase", [COUNTDOWN, BETWEEN_PIECES])
def test_a_shift_tapped_one_frame_before_a_piece_enters(small, phase):
    game = small.start(seed=1, wait=phase != COUNTDOWN)
    if phase != COUNTDOWN:
        small.set_well("XXX....XXX", "IT")
        small.do(keys.HARD_DROP)
    small.wait_for(lambda: game.delay == 1, step_ms=1)
    small.tap("left", 1, 6)
    assert game.phase == phase
    small.ticks(3)
    assert game.piece.x == (10 - game.piece.shape.size) // 2 - 1


# While a screen is switched or painted


def test_presses_behind_the_one_that_switches_screens_reach_the_next(small):
    block_the_loop(small, 90_000)
    small.tap("a", 6, 6)
    small.tap("y", 6, 6)
    small.run(400)
    small.ready()
    assert small.screen == "pause"


def test_presses_while_the_game_is_painted_act_in_order_once_it_shows(small):
    game = small.play()
    small.set_well(pieces="T")
    shape, x = game.piece.shape, game.piece.x
    small.do(PAUSE)
    small.ready()
    small.tap("b", 6, 6)
    for name in ("left", "left", "a", "up"):
        small.tap(name, 2, 6)
    assert small.shell.is_painting()
    small.ready()
    assert (game.score.pieces, game.locked_x, game.locked_pose) == (1, x - 2, shape.poses[1])
    assert not game.auto_shift.direction
    small.assert_fresh()


# In the modes with keys of their own


def test_master_forgets_a_rotation_that_was_down_when_it_was_saved(small):
    small.start("master")
    small.press("b")
    small.run(20)
    small.pause()
    small.release("b")
    small.choose("QUIT TO TITLE", "CONTINUE")
    assert not small.await_play().keys_down


@pytest.mark.parametrize("board", [SMALL, SIX, FOUR], ids=["eight", "six", "four"])
def test_the_freeze_gesture_stops_time_and_does_nothing_else(board):
    with Handheld(board) as handheld:
        game = handheld.start("freeze", seed=1)
        game.score.meter = 8
        before = place_of(game.piece), game.score.total
        handheld.do(keys.MODE_KEY)
        assert handheld.screen == "play" and game.time_stopped and game.held is None
        assert (place_of(game.piece), game.score.total) == before
        handheld.ticks(2)
        handheld.assert_fresh()
