"""Survival's clock, its holes, and the piece that the garbage lifts."""

import pytest

from stackwell.engine.game import FALLING
from tests.engine import kit
from tests.engine.kit import bottom, field, over, play, rows, ticks_until


def new(queue="", well="", **more):
    return kit.new(queue, well, "survival", **more)


@pytest.mark.parametrize(("speed", "period"), [(0, 180), (1, 120), (2, 60)])
def test_a_row_rises_on_the_clock_and_never_faster(speed, period):
    game = new(speed=speed)
    for _ in range(30):
        kit.fill_well(game, set())
        game.piece.enter(game.piece.shape)
        assert ticks_until(game, lambda game: game.grid.count) == period
        assert field(game)[0].count("X") == 9


def test_a_piece_in_the_air_stays_and_one_on_the_stack_is_lifted():
    game = play(new("O"), "180")
    assert (bottom(game), game.piece.floor) == (16, 1)
    game = play(new("O"), "170 sink 10")
    assert (bottom(game), game.piece.floor, game.phase) == (1, 1, FALLING)


def test_rows_rise_between_pieces_too():
    game = play(new("I", "X........./XXX....XXX"), "179 drop 1")
    assert (game.score.lines, len(field(game)), game.phase) == (1, 2, FALLING)


def test_the_hole_is_the_first_of_eleven_rolls_under_a_filled_cell():
    game = new(well="..X....X..")
    game.mechanic.rolls[:] = bytes([0, 1, 3, 4, 5, 6, 8, 9, 0, 7, 2])
    assert field(play(game, "180"))[-1] == "XXXXXXX.XX"
    game = new(well="..X.......")
    game.mechanic.rolls[:] = bytes([0, 1, 3, 4, 5, 6, 8, 9, 0, 7, 4])
    assert field(play(game, "180"))[-1] == "XXXX.XXXXX"


def test_the_hole_that_is_shown_is_the_one_that_comes():
    holes = set()
    for seed in range(8):
        game = new(seed=seed, speed=2)
        for _ in range(8):
            shown = (play(game, "59").mechanic.gauge() >> 8) - 1
            assert field(play(game, "1"))[-1].index(".") == shown
            holes.add(shown)
    assert holes == set(range(10))


def test_the_garbage_buries_an_idle_player():
    game = play(new(speed=2), "5000")
    assert over(game) and not game.won
    assert game.score.level == 1


def test_a_stack_pushed_out_of_the_hidden_rows_ends_the_game():
    game = play(new("O", rows(("X.........", 40))), "179")
    assert (over(game), over(play(game, "1"))) == (False, True)
