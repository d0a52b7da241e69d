"""From a contact's edges to the game: bounce, short taps, a full buffer and stray presses."""

import random

import pytest

from stackwell.engine import keys


def chatter(handheld, name, at_us, closed, edges, rng):
    """Flip a contact that many times each way before it comes to rest; return when it does."""
    for edge in range(2 * edges + 1):
        (handheld.press if closed == (edge % 2 == 0) else handheld.release)(name, at_us)
        at_us += rng.randrange(30, 700)
    return at_us


def start_with_a_t(handheld):
    game = handheld.play()
    handheld.set_well(pieces="T")
    return game


def test_a_bouncing_press_is_one_press(handheld):
    game, rng = start_with_a_t(handheld), random.Random(1)
    for name, step in [("left", -1), ("right", 1)] * 10:
        x = game.piece.x
        at_rest = chatter(handheld, name, handheld.us, True, rng.randrange(1, 12), rng)
        chatter(handheld, name, at_rest + 30_000, False, rng.randrange(1, 12), rng)
        handheld.run(70)
        assert game.piece.x == x + step
    handheld.picture()
    assert handheld.drawn_cells() == handheld.piece_cells() | handheld.piece_cells(ghost=True)


def test_a_flicker_in_a_held_button_is_no_second_press(small):
    game = small.play()
    small.press("up")
    for _ in range(5):
        small.run(50)
        small.release("up")
        small.run(3)
        small.press("up")
    small.run(50)
    assert game.score.pieces == 1


def test_a_press_is_drawn_without_waiting_for_a_tick(handheld):
    game = start_with_a_t(handheld)
    handheld.await_play()
    ticks, x = game.ticks, game.piece.x
    handheld.press("left")
    handheld.run(4)
    assert (game.ticks, game.piece.x) == (ticks, x - 1)
    assert handheld.drawn_cells() == handheld.piece_cells() | handheld.piece_cells(ghost=True)


@pytest.mark.parametrize("redrawing", [False, True])
def test_no_6_ms_tap_is_lost_at_any_phase_of_the_frame(small, redrawing):
    game = start_with_a_t(small)
    for number, (name, step) in enumerate(([("left", -1)] * 2 + [("right", 1)] * 2) * 9):
        x = game.piece.x
        if redrawing:
            small.ready()
            small.shell.display.invalidate(0, small.board.height)
            small.wait_for(
                lambda sent=small.panel.bytes_received: small.panel.bytes_received > sent
            )
        small.run(number / 2)
        if redrawing and number < 10:
            assert small.shell.is_painting()
        small.tap(name, 6, 6)
        assert game.piece.x == x + step
    small.assert_fresh()


def block_the_loop(handheld, us):
    """Make the next tick take that long, as slow code would. Interrupts go on."""
    shell, sleep_us = handheld.shell, handheld.module("time").sleep_us

    def slow_tick():
        del shell.tick
        sleep_us(us)

    shell.tick = slow_tick
    handheld.wait_for(lambda: "tick" not in vars(shell), step_ms=1)


def test_taps_while_the_loop_is_busy_arrive_in_order(small):
    game = start_with_a_t(small)
    x = game.piece.x
    block_the_loop(small, 90_000)
    for name in ("left", "left", "up", "right"):
        small.tap(name, 6, 6)
    assert game.piece.x == x and not game.score.pieces
    small.run(60)
    assert (game.score.pieces, game.locked_x) == (1, x - 2)
    assert game.auto_shift.direction == 0


@pytest.mark.parametrize("edges", [63, 64, 300])
def test_a_full_edge_buffer_leaves_no_key_stuck(small, edges):
    game = start_with_a_t(small)
    small.press("left")
    small.press("down")
    small.run(20)
    assert game.auto_shift.direction == -1 and game.soft_dropping
    block_the_loop(small, 400_000)
    small.release("left")  # the flood pushes these two out of the buffer
    small.release("down")
    chatter(small, "b", small.us + 100, False, edges, random.Random(2))
    small.run(450)
    assert game.auto_shift.direction == 0 and not game.soft_dropping
    x = game.piece.x
    small.do(keys.RIGHT)
    assert game.piece.x == x + 1


@pytest.mark.parametrize("button", ["a", "right"])
def test_the_press_that_starts_or_resumes_a_game_does_not_act_in_it(small, button):
    def hold_through_the_start():
        small.press(button)
        small.wait_for(lambda: small.screen == "play")
        game = small.await_play()
        small.ticks(20)
        small.release(button)
        small.ticks(2)
        assert game.piece.pose is game.piece.shape.poses[0]
        assert min(x for x, _ in small.piece_cells()) == (4 if game.piece.shape.size == 2 else 3)

    small.shell.hardware.new_seed = lambda: 1
    hold_through_the_start()
    small.set_well(pieces="T")
    small.pause()
    hold_through_the_start()


@pytest.mark.parametrize("button", ["b", "y"])
def test_going_back_from_pause_does_not_act_either(small, button):
    game = start_with_a_t(small)
    small.pause()
    small.tap(button, 400, 100)
    assert small.screen == "play"
    assert game.piece.pose is game.piece.shape.poses[0]


def test_a_direction_let_go_in_pause_is_not_stuck_afterwards(small):
    game = start_with_a_t(small)
    small.press("left")
    small.run(20)
    small.pause()
    small.release("left")
    x = game.piece.x
    small.click("a")
    small.ticks(30)
    assert game.piece.x == x
