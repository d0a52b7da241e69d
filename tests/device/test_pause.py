"""Pause stops everything, and resuming goes on as if it had never been."""

import numpy as np
import pytest

from stackwell.engine import keys
from stackwell.engine.game import COUNTDOWN, FALLING
from stackwell_host.sim.panel import to_rgb
from tests.device.handheld import SMALL, Handheld, assert_same

QUAD_READY = "XX......../" + "/".join(["XXXXXXXXX."] * 4)
CLEAR_TICKS = 20
WATCHED_TICKS = 26


def run_to(handheld, game, tick):
    handheld.wait_for(lambda: game.ticks >= tick, step_ms=2)
    handheld.settle()
    assert game.ticks == tick


def state(game):
    score, piece = game.score, game.piece
    counts = (score.total, score.lines, score.pieces, tuple(score.clears))
    return counts, game.phase, game.delay, piece.x, piece.y, bytes(game.grid.cells)


def drop_a_quad(handheld):
    handheld.set_options({"race_clear_delay": CLEAR_TICKS})
    game = handheld.play("sprint")
    handheld.set_well(QUAD_READY, "I")
    handheld.aim(1, 9)
    run_to(handheld, game, 30)
    handheld.tap("up", 1, 0)
    assert game.score.lines == 4
    return game


def watch_a_quad(pause_on):
    """The game's state and the well's picture on each tick of a clear."""
    with Handheld(SMALL) as handheld:
        game, seen = drop_a_quad(handheld), []
        for tick in range(WATCHED_TICKS):
            run_to(handheld, game, 30 + tick)
            if tick in pause_on:
                handheld.tap("y", 1, 6)
                handheld.ready()
                assert handheld.screen == "pause"
                handheld.run(50)
                handheld.click("a")
                assert game.ticks == 30 + tick
            handheld.picture()
            seen.append((state(game), handheld.panel.pixels()))
        return seen


@pytest.fixture(scope="module")
def unpaused():
    return watch_a_quad(())


@pytest.mark.parametrize(
    "ticks",
    [range(WATCHED_TICKS)]
    + [pytest.param([tick], marks=pytest.mark.long) for tick in range(CLEAR_TICKS + 1)],
    ids=str,
)
def test_pausing_on_every_tick_of_a_clear_scores_it_once_and_resumes_exactly(unpaused, ticks):
    paused = watch_a_quad(ticks)
    for (expected, picture), (actual, pixels) in zip(unpaused, paused, strict=True):
        assert actual == expected
        assert_same(pixels, picture)
    (total, *counts), phase, *_ = paused[-1][0]
    assert 800 < total <= 840 and counts == [4, 1, (0, 0, 0, 1)] and phase == FALLING


@pytest.mark.parametrize("mode", ["sprint", pytest.param("ultra", marks=pytest.mark.long)])
def test_nothing_moves_in_pause(small, mode):
    game = small.play(mode)
    small.run(500)
    small.pause()
    before, sent = (game.ticks, state(game)), small.panel.bytes_received
    small.run(10_000)
    assert small.panel.bytes_received == sent
    small.choose("OPTIONS")
    small.run(2000)
    small.click("b", "b")
    game = small.game
    assert (game.ticks, state(game)) == before
    small.await_play()
    small.ticks(59)
    assert game.ticks == pytest.approx(before[0] + 60, abs=1)


def test_the_countdown_can_be_paused(small):
    game = small.start(wait=False)
    small.ticks(40)
    small.pause()
    left = game.delay
    small.run(3000)
    small.click("a")
    assert (game.phase, game.delay) == (COUNTDOWN, left)
    small.await_play()
    small.assert_fresh()


def test_pause_lies_over_a_dimmed_and_softened_picture_of_the_game(handheld):
    handheld.play("dig", seed=1)
    foot = slice(-40, None)  # below the menu
    sharp = to_rgb(handheld.picture()[foot]).mean(2)
    handheld.pause()
    frosted = to_rgb(handheld.panel.pixels()[foot]).mean(2)
    assert frosted.mean() < 0.7 * sharp.mean()
    assert np.corrcoef(sharp.ravel(), frosted.ravel())[0, 1] > 0.6

    def roughness(picture):
        return np.abs(np.diff(picture)).mean() / picture.std()

    assert roughness(frosted) < 0.7 * roughness(sharp)


def test_restart_begins_anew_and_quitting_keeps_the_game(small):
    first = small.start("dig", rows=18)
    small.do(keys.HARD_DROP)
    small.pause()
    small.choose("RESTART", "NEW GAME")
    second = small.await_play()
    assert second.seed != first.seed and (second.score.pieces, second.mechanic.left) == (0, 18)
    small.do(keys.HARD_DROP)
    small.pause()
    small.choose("QUIT TO TITLE", "CONTINUE DIG")
    assert state(small.game) == state(second)
