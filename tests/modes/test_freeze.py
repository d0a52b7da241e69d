"""Freeze's meter, its stopped time and its banked rows."""

import pytest

from stackwell.engine import events
from stackwell.engine.cells import GARBAGE
from stackwell.engine.game import BETWEEN_PIECES, FALLING
from tests.engine import kit
from tests.engine.kit import bottom, field, letter, next_piece, over, play, rows

SHAFT = "XXXXXXXXX."
QUAD = "cw right right right right drop "


def new(queue="", well="", meter=0, **options):
    game = kit.new(queue, well, "freeze", **options)
    game.score.meter = meter
    return game


def run_out(game):
    return play(game, str(game.score.ticks_left))


def test_each_line_adds_one_to_the_meter_up_to_32():
    game = new("I" * 12)
    for lines, meter in (1, 1), (3, 4), *((4, min(32, 8 + 4 * n)) for n in range(8)):
        kit.clear_lines(game, lines)
        assert game.score.meter == meter


@pytest.mark.parametrize(("meter", "ticks"), [(7, 0), (8, 300), (9, 337), (32, 1200)])
def test_from_eight_the_key_spends_the_whole_meter(meter, ticks):
    game = play(new(meter=meter), "freeze")
    assert (game.score.ticks_left, game.time_stopped) == (ticks, bool(ticks))
    assert game.score.gauge() == meter
    assert game.score.meter == (0 if ticks else meter)
    assert play(game, "10 freeze").score.ticks_left == max(0, ticks - 10)


@pytest.mark.parametrize("level", [1, 19])
def test_gravity_and_the_lock_timer_stop(level):
    game = play(new("OT", meter=32, level=level), "freeze drop")
    assert bottom(play(game, "200")) == 19
    play(game, "sink down+ 200 down- " + "left right " * 20)
    assert bottom(game) == 2
    assert game.score.pieces == 1


def test_held_soft_drop_still_falls():
    assert bottom(play(new("T", meter=8), "freeze down+ 100")) == 0


def test_full_rows_move_to_the_floor_and_stay():
    well = rows("X.........", "XXX....XXX", "XXXXXXXX.X", ".XXXXXXXXX")
    game = play(new("IO", well, meter=8), "freeze drop")
    assert field(game) == ["X.........", "XXXXXXXX.X", ".XXXXXXXXX", "XXXIIIIXXX"]
    assert (game.phase, letter(game)) == (FALLING, "O")
    assert (game.score.lines, game.score.points, game.score.meter) == (0, 0, 0)


def test_it_ends_at_the_first_lock_after_time_is_up():
    game = play(new("IOOO", rows((SHAFT, 5)), meter=8), "freeze " + QUAD + "299 drop")
    assert game.time_stopped and game.score.banked == 4
    assert play(game, "500").time_stopped
    play(game, "left left left left drop")
    assert not game.time_stopped
    assert field(game) == ["OO..OO....", "OO..OO....", SHAFT]
    assert (game.score.lines, game.rows_cleared, game.score.meter) == (4, 4, 0)
    assert bottom(play(next_piece(game), "60")) == 18


def test_it_ends_with_nothing_banked_too():
    game = play(new(meter=8), "freeze 300 drop")
    assert (game.time_stopped, game.score.frozen, game.phase) == (False, False, FALLING)


@pytest.mark.parametrize(
    ("meter", "quads", "times"), [(8, 1, 1), (32, 1, 2), (31, 2, 2), (32, 2, 3), (32, 4, 3)]
)
def test_points_are_paid_at_the_end_times_the_bonuses(meter, quads, times):
    well = rows((SHAFT, 4 * quads + 1))
    plain = kit.new("I" * quads, well)
    plain.rules.first_level_up = 0
    for _ in range(quads):
        play(next_piece(plain), QUAD)
    game = play(new("I" * quads + "O", well, meter), "freeze " + QUAD * quads)
    assert game.score.points == 0
    play(run_out(game), "drop")
    assert (game.score.points, game.score.lines) == (plain.score.points * times, 4 * quads)
    assert game.score.level == 1 + 4 * quads // 10
    assert game.score.best == 4 * quads


def test_rows_that_the_last_piece_fills_clear_with_the_rest():
    game = play(new("II", rows((SHAFT, 8)), meter=8), "freeze " + QUAD + "300 " + QUAD)
    assert (field(game), game.score.lines, game.score.perfect) == ([], 8, True)


def test_the_clear_can_finish_the_game():
    game = new("IO", rows((SHAFT, 5)), meter=8)
    game.score.lines = 148
    assert not over(play(game, "freeze " + QUAD))
    assert play(game, "300 drop").won


def under_a_tower(queue, keys):
    """A piece that locks in the middle will reach the rows where pieces enter."""
    game = play(new(queue, rows((SHAFT, 4)), meter=8), "freeze " + keys)
    for y in range(4, 19):
        game.grid.put(4, y, GARBAGE)
    game.piece.floor = game.piece.y
    return game


def test_a_blocked_spawn_is_forgiven_if_a_row_is_banked():
    game = play(under_a_tower("IOTJ", QUAD), "drop")
    assert (game.phase, game.time_stopped, game.score.lines) == (BETWEEN_PIECES, False, 4)
    assert game.events & events.CLEARED
    assert letter(next_piece(game)) == "T"
    assert letter(next_piece(play(game, "left left left drop"))) == "J"


def test_a_blocked_spawn_with_nothing_banked_ends_the_game():
    assert over(play(under_a_tower("OT", ""), "drop"))


def test_a_piece_that_hold_brings_is_forgiven_too():
    game = under_a_tower("IOIJ", QUAD)
    game.grid.put(3, 20, GARBAGE)
    play(game, "hold")
    assert (game.score.lines, kit.held(game), letter(next_piece(game))) == (4, "O", "I")
    assert game.hold_used


@pytest.mark.parametrize("wait", ["0", "300"])
def test_a_lock_above_the_well_is_forgiven_too(wait):
    well = rows(("XXXXXX....", 16), (SHAFT, 4))
    game = play(new("IOT", well, meter=8), f"freeze {QUAD} {wait} left left left left drop")
    assert (over(game), game.score.lines, letter(next_piece(game))) == (False, 4, "T")
