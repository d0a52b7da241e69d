"""Combo's walls, and what ends it."""

from stackwell.engine.game import FALLING
from tests.engine import kit
from tests.engine.kit import field, next_piece, over, play

WALLS = "XXX....XXX"


def new(queue, well=""):
    return kit.new(queue, well, "combo")


def test_it_starts_with_walls_to_row_20_and_three_cells():
    game = new("T")
    assert field(game) == [WALLS] * 19 + ["XXXXX..XXX", "XXXX...XXX"]
    assert game.phase == FALLING


def test_the_walls_are_topped_up_with_each_clear():
    game = play(new("O"), "right drop")
    assert field(game) == [WALLS] * 20 + ["XXXX.OOXXX"]
    game = play(new("I", kit.rows(("...XXX....", 4))), "down cw right drop")
    assert (game.score.lines, field(game)) == (4, [WALLS] * 21)


def test_locks_before_the_first_clear_do_not_end_it():
    game = play(new("OO"), "left drop")
    assert (game.score.lines, game.phase) == (0, FALLING)


def test_after_the_first_clear_a_lock_without_one_ends_it():
    game = next_piece(play(next_piece(play(new("OIO"), "right drop")), "drop"))
    assert (game.score.lines, over(game)) == (2, False)
    assert over(play(game, "drop"))
    assert (game.score.lines, game.mechanic.banner()) == (2, b"BROKEN")


def test_gravity_stays_that_of_level_1():
    game = new("I" * 30)
    for _ in range(25):
        next_piece(play(game, "drop"))
    assert (game.score.lines, game.score.level) == (25, 1)
    assert kit.ticks_until(game, lambda game: kit.bottom(game) == 18) == 60
