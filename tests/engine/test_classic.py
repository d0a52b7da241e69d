"""Classic: its turns, gravity, auto-shift, delays, randomizer and scoring."""

import collections
import itertools

import pytest
from tetris.impl.rotation import NRS
from tetris.types import PieceType

from stackwell.engine.text import summary
from tests.engine.kit import (
    bottom,
    cells,
    clear_lines,
    field,
    held,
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
from tests.engine.test_queue import dealt

TICKS_PER_ROW = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6] + [5] * 3 + [4] * 3 + [3] * 3 + [2] * 10
TICKS_PER_ROW += [1] * 3


def classic(queue="", stack="", **options):
    return new(queue, stack, mode="classic", **options)


def locked(game):
    return game.score.pieces


@pytest.mark.parametrize(
    ("piece", "top_row", "second_row"),
    [
        ("I", [3, 4, 5, 6], []),
        ("J", [4, 5, 6], [6]),
        ("L", [4, 5, 6], [4]),
        ("O", [4, 5], [4, 5]),
        ("S", [5, 6], [4, 5]),
        ("T", [4, 5, 6], [5]),
        ("Z", [4, 5], [5, 6]),
    ],
)
def test_pieces_enter_in_the_top_visible_row(piece, top_row, second_row):
    assert cells(classic(piece)) == {(x, 19) for x in top_row} | {(x, 18) for x in second_row}


@pytest.mark.parametrize(("key", "step"), [("cw", 1), ("ccw", -1)])
@pytest.mark.parametrize("piece", "IJLOSTZ")
def test_turns_agree_with_the_pypi_package(piece, key, step):
    states = [{(x, -row) for row, x in state} for state in NRS.shapes[PieceType[piece]]]
    game = classic(piece)
    dx, dy = (ours - theirs for ours, theirs in zip(min(cells(game)), min(states[0]), strict=True))
    for turn in range(1, 5):
        assert cells(play(game, key)) == {(x + dx, y + dy) for x, y in states[turn * step % 4]}


@pytest.mark.parametrize(("piece", "columns"), [("I", {5}), ("S", {5, 6}), ("Z", {5, 6})])
def test_two_state_pieces_stand_in_the_centre_and_to_its_right(piece, columns):
    for key in ("cw", "ccw"):
        assert {x for x, _ in cells(play(classic(piece), key))} == columns


def test_there_are_no_kicks():
    game = play(classic("I"), "cw " + "left " * 5)
    upright = cells(game)
    assert cells(play(game, "cw")) == cells(play(game, "ccw")) == upright


def test_one_preview_and_no_hold_ghost_hard_drop_or_half_turn():
    game = play(classic("TJS"), "hold drop flip")
    assert (cells(game), held(game), summary(game)["next"]) == (cells(classic("T")), None, "J")
    assert not game.rules.ghost


@pytest.mark.parametrize(("level", "ticks"), list(enumerate(TICKS_PER_ROW)))
def test_gravity(level, ticks):
    expected = [19 - tick // ticks for tick in range(1, 3 * ticks + 1)]
    assert trace(classic("I", level=level), 3 * ticks, bottom) == expected


@pytest.mark.parametrize(("level", "ticks"), [(0, 48), (9, 6), (19, 2)])
def test_a_blocked_fall_locks(level, ticks):
    assert ticks_until(classic("I", level=level), locked) == 20 * ticks


def test_moves_on_the_ground_neither_delay_the_lock_nor_hasten_it():
    game = play(classic("I"), "sink 40 " + "left right " * 20)
    assert ticks_until(game, locked) == 8


@pytest.mark.parametrize("factor", [0, 5, 20])
def test_soft_drop_takes_two_ticks_and_pays_a_point_a_row(factor):
    game = play(classic("I", handling={"soft_drop": factor}), "down+")
    assert trace(game, 6, bottom) == [18, 17, 17, 16, 16, 15]
    ticks_until(game, locked)
    assert (game.score.total, game.score.points) == (19, 0)


def test_time_spent_resting_is_not_cashed_in_by_a_soft_drop():
    game = play(classic("O", rows(("....X.....", 10))), "sink 40 right down+ 1")
    assert bottom(game) == 9


def test_soft_drop_is_never_slower_than_gravity():
    assert trace(play(classic("I", level=29), "down+"), 3, bottom) == [17, 16, 15]


def test_nothing_pressed_for_one_piece_carries_to_the_next():
    game = play(classic("IT"), "down+")
    ticks_until(game, locked)
    next_piece(play(game, "cw hold"))
    assert cells(play(game, "47")) == cells(classic("T"))


@pytest.mark.parametrize("handling", [{}, {"das": 1, "arr": 0}])
def test_auto_shift_is_sixteen_then_six_whatever_the_options(handling):
    game = play(classic("O", handling=handling), "left+")
    assert trace(game, 29) == [3] * 16 + [2] * 6 + [1] * 6 + [0]


def test_a_press_zeroes_the_counter():
    assert trace(play(classic("O"), "left+ 15 left- left+"), 17) == [2] * 16 + [1]


def test_a_blocked_shift_fills_the_counter():
    game = play(classic("O", rows("...X......", ("..........", 19))), "47 left+ 1")
    assert (left(game), bottom(game)) == (4, 17)  # it fell past the block after its shift failed
    assert trace(game, 7) == [3] * 6 + [2]


def test_a_repeat_comes_before_gravity_in_its_frame():
    game = play(classic("O", rows("..X.......", ("..........", 17))), "31 left+ 17")
    assert field(game)[:2] == ["..OO......"] * 2


@pytest.mark.parametrize(
    ("keys", "x", "y"),
    [
        ("left+ down+ 30", 3, 18),
        ("down+ left+ 30", 4, 17),
        ("left+ sink", 3, 18),
        ("left+ down+ 9 left- 9", 3, 18),  # soft drop needs a new press
        ("left+ 11 down+ 20 down- 5", 3, 18),  # the counter stood still
        ("left+ 11 down+ 20 down- 6", 2, 18),
    ],
)
def test_down_and_a_direction_together_do_nothing(keys, x, y):
    game = play(classic("O"), keys)
    assert (left(game), bottom(game)) == (x, y)


def landed_o():
    """An O that locks on the next tick."""
    return play(classic("OO"), "sink 47")


def test_the_counter_is_frozen_between_pieces():
    game = next_piece(play(landed_o(), "left+ 1"))
    assert ticks_until(game, lambda game: left(game) == 3) == 16


def test_a_release_and_a_press_between_pieces_keep_the_counter():
    game = play(landed_o(), "left " * 4 + "left+ 1 left- 3 right+")
    assert left(play(next_piece(game), "1")) == 5


@pytest.mark.parametrize("row", range(18))
def test_the_entry_delay_grows_with_the_height_of_the_lock(row):
    game = play(classic("I", rows(("...X......", row))), "down+")
    ticks_until(game, locked)
    assert ticks_until(game, letter) == min(18, 10 + 2 * ((row + 2) // 4))


def test_a_clear_adds_to_the_delay():
    game = classic("I")
    clear_lines(game, 1)
    assert 17 <= ticks_until(game, letter) - 10 <= 20


def test_block_out():
    game = play(classic("OO", rows(("....X.....", 17))), "200")
    assert (over(game), game.won, locked(game)) == (True, False, 1)


@pytest.mark.parametrize("level", [0, 9, 19])
@pytest.mark.parametrize(("lines", "points"), [(1, 40), (2, 100), (3, 300), (4, 1200)])
def test_lines_alone_score(lines, points, level):
    game = classic("II", level=level)
    assert clear_lines(game, lines, perfect=True) == points * (level + 1)
    assert clear_lines(game, lines) == points * (level + 1)


def test_a_spin_is_worth_nothing():
    game = classic("T", rows("....X.....", "XXXX...XXX", "XXXXX.XXXX"))
    play(game, "ccw sink cw 48")
    assert (game.score.lines, game.score.points, game.score.spins) == (2, 100, 0)


def test_a_clear_is_paid_at_the_level_after_it():
    game = classic("III")
    assert [clear_lines(game, 4) for _ in range(3)] == [1200, 1200, 2400]


@pytest.mark.parametrize(
    ("start", "lines"),
    [(0, 10), (1, 20), (8, 90), (9, 100), (12, 100), (15, 100), (16, 110), (18, 130), (19, 140)],
)
def test_the_first_level_up_and_those_after(start, lines):
    game = classic("I" * 80, level=start)
    while game.score.lines < lines + 10:
        assert game.score.level == start + (game.score.lines >= lines)
        clear_lines(game, 2)
    assert (game.score.level, over(game)) == (start + 2, False)


def test_the_randomizer_repeats_one_time_in_28():
    order = dealt(28_000, mode="classic")
    assert all(3750 < count < 4250 for count in collections.Counter(order).values())
    assert 880 < sum(a == b for a, b in itertools.pairwise(order)) < 1120
