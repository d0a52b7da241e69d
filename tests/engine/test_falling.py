"""Gravity, both drops, the lock delay and the two ways to top out."""

import pytest

from stackwell.engine import events
from stackwell.engine.rules import CURVE, TICK
from tests.engine import spec
from tests.engine.kit import (
    bottom,
    field,
    left,
    letter,
    new,
    next_piece,
    over,
    play,
    rows,
    ticks_until,
    trace,
)


def locked(game):
    return game.score.pieces


def wiggle(moves):
    return " ".join(("left", "right")[move % 2] for move in range(moves))


@pytest.mark.parametrize("level", range(1, 19))
def test_gravity_follows_the_formula_and_carries_the_fraction(level):
    ticks_per_row = 60 * spec.seconds_per_row(level)
    assert CURVE[level] == pytest.approx(ticks_per_row * TICK, abs=1)
    ticks = int(19 * ticks_per_row) + 2
    expected = [max(0, 19 - int(tick / ticks_per_row + 1e-9)) for tick in range(1, ticks)]
    assert trace(new("T", level=level), ticks - 1, bottom) == expected


@pytest.mark.parametrize("level", [19, 20, 99])
def test_at_20g_a_piece_is_always_on_the_ground(level):
    game = new("OT", "...XXX..../...XXX....", level=level)
    assert bottom(game) == 2
    assert bottom(play(game, "right right")) == 0
    assert left(play(game, "left")) == 6
    assert bottom(play(game, "hold")) == 2
    assert not locked(game)


def test_at_20g_a_piece_sent_to_the_wall_falls_into_the_first_gap():
    game = new("O", rows(("X..XXXXXX.", 2)), level=19, handling={"das": 1, "arr": 0})
    assert (left(play(game, "left+ 3")), bottom(game)) == (1, 0)


def test_hard_drop_locks_at_once_for_two_points_a_row():
    game = play(new("OT"), "drop")
    assert field(game) == ["....OO...."] * 2
    assert (game.score.total, game.score.points, letter(game), game.ticks) == (38, 0, "T", 0)


def test_soft_drop_pays_a_point_a_row_at_any_level_and_does_not_lock():
    game = play(new("O", level=5), "sink down down+ 29")
    assert (bottom(game), game.score.total, game.score.points, locked(game)) == (0, 19, 0, 0)


def test_gravity_pays_nothing():
    assert play(new("O"), "600").score.total == 0


@pytest.mark.parametrize(("factor", "ticks_per_row"), [(20, 3), (10, 6), (5, 12)])
def test_soft_drop_moves_at_once_and_then_at_a_multiple_of_gravity(factor, ticks_per_row):
    game = play(new("T", handling={"soft_drop": factor}), "59 down+")
    assert bottom(game) == 18
    assert trace(game, 24, bottom) == [18 - tick // ticks_per_row for tick in range(1, 25)]
    row = bottom(game)
    assert game.score.total == 19 - row
    assert trace(play(game, "down-"), 60, bottom) == [row] * 59 + [row - 1]


def test_instant_soft_drop_reaches_the_ground_without_locking():
    game = play(new("T", handling={"soft_drop": 0}), "down+")
    assert (bottom(game), locked(game), game.score.total) == (0, 0, 19)


@pytest.mark.parametrize("level", range(1, 20))
def test_soft_drop_is_never_slower_than_gravity(level):
    held = trace(play(new("T", level=level), "down+"), 20, bottom)
    free = trace(new("T", level=level), 20, bottom)
    assert all(ours <= theirs for ours, theirs in zip(held, free, strict=True))


def test_soft_drop_held_through_a_lock_goes_on():
    assert bottom(play(new("OT"), "down+ drop 9")) == 16


def test_a_piece_locks_after_thirty_ticks_on_the_ground():
    assert ticks_until(play(new("T"), "sink"), locked) == 30
    game = new("T", level=10)
    ticks_until(game, lambda game: bottom(game) == 0)
    assert ticks_until(game, locked) == 30


@pytest.mark.parametrize("move", ["left", "right", "cw", "ccw"])
def test_a_move_restarts_the_lock_delay(move):
    assert ticks_until(play(new("T"), f"sink 29 {move}"), locked) == 30


def test_a_move_that_fails_neither_restarts_the_delay_nor_counts():
    game = play(new("I", rows(("XXXXX.XXX.", 8))), "cw sink 20 " + "left right cw ccw " * 10)
    assert ticks_until(game, locked) == 10


def test_the_fifteenth_move_on_the_ground_locks_at_once():
    game = play(new("T"), "sink")
    for move in range(14):
        assert not locked(play(game, f"29 {('left', 'right')[move % 2]}"))
    assert locked(play(game, "left"))


def test_turns_count_against_the_limit_too():
    game = play(new("O"), "sink " + "cw " * 14)
    assert not locked(game)
    assert locked(play(game, "cw"))


def test_moves_before_touchdown_are_free():
    game = play(new("T"), f"{wiggle(40)} sink {wiggle(14)}")
    assert not locked(game)


def test_a_new_lowest_row_gives_back_all_the_moves():
    game = play(new("O", "....XX...."), f"sink {wiggle(12)} left left sink {wiggle(14)}")
    assert (bottom(game), locked(game)) == (0, 0)
    assert locked(play(game, "left"))


def test_being_kicked_up_and_falling_back_earns_nothing():
    game = play(new("T"), "sink")
    for _ in range(7):
        assert bottom(play(game, "cw ccw")) == 1
        assert (bottom(play(game, "sink")), locked(game)) == (0, 0)
    assert locked(play(game, "right"))


def test_with_no_moves_left_a_piece_in_the_air_locks_as_it_lands():
    game = play(new("T"), f"sink {wiggle(13)} cw ccw")
    assert (bottom(game), locked(game)) == (1, 0)
    assert ticks_until(game, locked) == 60


def test_the_lowest_row_is_that_of_the_cells_and_not_of_the_box():
    # Turned back, the I lies higher in its box, so the box sinks further though no cell does.
    game = play(new("I"), f"flip sink {wiggle(13)} flip")
    assert (bottom(play(game, "sink")), locked(game)) == (0, 0)
    assert locked(play(game, "left"))


@pytest.mark.parametrize("guard", [0, 3, 8])
@pytest.mark.parametrize("unasked", ["30", wiggle(15)])
def test_hard_drop_is_ignored_just_after_a_piece_locks_by_itself(guard, unasked):
    game = play(new("TO", handling={"drop_guard": guard}), f"sink {unasked}")
    for _ in range(guard):
        assert locked(play(game, "drop 1")) == 1
    assert locked(play(game, "drop")) == 2


def test_the_guard_is_eight_ticks_and_stops_nothing_else():
    game = play(new("TO"), "sink 30 left 7 drop")
    assert (locked(game), left(game)) == (1, 3)
    assert locked(play(game, "1 drop")) == 2


def test_a_hard_drop_raises_no_guard():
    assert locked(play(new(), "drop drop drop")) == 3


def test_a_clear_delays_the_next_piece_by_twenty_ticks():
    assert ticks_until(play(new("IT", "XXX....XXX"), "drop"), letter) == 20


def test_rows_clear_together_whether_neighbours_or_not():
    stack = rows("JJJJJJJJJ.", "LLLL.LLLL.", "SSSSSSSSS.", ".ZZZZZZZZ.")
    game = play(new("I", stack), "cw right right right right drop")
    assert field(game) == ["LLLL.LLLLI", ".ZZZZZZZZI"]
    assert game.score.lines == 2


def test_hidden_rows_keep_their_blocks():
    game = play(new("I", rows("Z.........", ("X.........", 38), "XXX....XXX")), "drop")
    assert field(game) == ["Z........."] + ["X........."] * 38


def test_block_out():
    game = play(new("OO", rows(("....X.....", 19))), "drop")
    assert (over(game), game.won, locked(game)) == (True, False, 1)


def test_block_out_is_tested_after_lines_clear():
    game = play(new("OO", rows("XXXX..XXXX", ("....X.....", 19))), "drop")
    assert letter(next_piece(game)) == "O"


@pytest.mark.parametrize(("height", "out"), [(19, False), (20, True)])
def test_lock_out_needs_every_cell_above_the_well(height, out):
    game = play(new("OT", rows(("XXXXXX....", height))), "left left left left drop")
    assert (over(game), game.won) == (out, False)


def test_nothing_changes_after_the_end():
    game = play(new("OO", rows(("....X.....", 19))), "drop")
    before = (field(game), game.score.total, game.ticks, game.held)
    game.events = 0
    play(game, "left+ cw hold down+ drop")
    game.tick()
    assert (field(game), game.score.total, game.ticks, game.held, game.events) == (*before, 0)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("1", 0),
        ("left", events.SHIFTED),
        ("cw", events.ROTATED),
        ("60", events.FELL),
        ("down", events.FELL | events.SOFT_DROPPED),
        ("hold", events.HELD | events.SPAWNED),
        ("left drop", events.SHIFTED | events.HARD_DROPPED | events.LOCKED | events.SPAWNED),
        ("drop", events.HARD_DROPPED | events.LOCKED | events.CLEARED),
    ],
)
def test_events_say_what_happened(keys, expected):
    game = new("I", "XXX....XXX")
    game.events = 0
    assert play(game, keys).events == expected
