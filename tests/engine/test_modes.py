"""Marathon, Sprint, Ultra, Dig and Custom: their goals, clocks and options."""

import collections
import itertools

import pytest

from stackwell.engine.modes import MODES
from stackwell.engine.text import summary
from tests.engine.kit import (
    bottom,
    cells,
    clear_lines,
    field,
    held,
    left,
    letter,
    lock_at,
    new,
    next_piece,
    over,
    play,
    rows,
    ticks_until,
    trace,
)
from tests.engine.test_queue import dealt

BARS = "I" * 300


def test_marathon_gains_a_level_every_ten_lines_and_ends_at_150():
    game = new(BARS)
    for lines in range(150):
        assert (over(game), game.score.level) == (False, 1 + lines // 10)
        clear_lines(game, 1)
    assert (over(game), game.won, game.score.level) == (True, True, 15)


def test_the_last_clear_may_pass_the_goal():
    game = new(BARS)
    for _ in range(38):
        clear_lines(game, 4)
    assert (game.won, game.score.lines) == (True, 152)


def test_an_endless_marathon_goes_on_to_20g():
    game = new(BARS, lines=0)
    for _ in range(50):
        clear_lines(game, 4)
    assert (over(game), game.score.level, bottom(next_piece(game))) == (False, 21, 0)


def test_a_new_level_speeds_up_the_next_piece():
    game = new(BARS, level=4)
    for lines in (4, 4, 2):
        clear_lines(game, lines)
    assert game.score.level == 5
    assert ticks_until(next_piece(game), lambda game: bottom(game) == 18) == 22


def test_sprint_ends_at_forty_lines_and_never_speeds_up():
    game = new(BARS, mode="sprint")
    for _ in range(39):
        clear_lines(game, 1)
    assert ticks_until(next_piece(game), lambda game: bottom(game) == 18) == 60
    ticks = game.ticks
    clear_lines(game, 1)
    assert (game.won, play(game, "100").ticks) == (True, ticks)


def test_topping_out_of_a_sprint_is_no_finish():
    game = play(new(mode="sprint"), "drop " * 30)
    assert (over(game), game.won) == (True, False)


@pytest.mark.parametrize("mode", MODES)
def test_the_clock_and_the_first_piece_wait_for_the_countdown(mode):
    game = play(new("T", mode=mode, countdown=120), "left cw hold drop down 119")
    assert (letter(game), game.ticks) == (None, 0)
    play(game, "1")
    assert (cells(game), game.ticks, game.score.total) == (cells(new("T", mode=mode)), 0, 0)
    assert play(game, "7").ticks == 7


@pytest.mark.parametrize("in_a_clear", [False, True])
def test_ultra_ends_after_two_minutes(in_a_clear):
    game = new(BARS, mode="ultra", countdown=90)
    play(game, "7280")
    if in_a_clear:
        clear_lines(game, 1)
    assert not over(play(game, "9"))
    assert (play(game, "1").won, game.ticks) == (True, 7200)


def garbage_rows(game):
    return [row for row in field(game) if "X" in row]


def dig_one(game):
    """Plug the top garbage row with an upright I, then take away what is left of it."""
    top = len(garbage_rows(next_piece(game))) - 1
    hole = field(game)[-1 - top].index(".")
    lock_at(game, {(hole, top + dy) for dy in range(4)})
    grid = game.grid
    for y in range(top, top + 3):
        for x in set(range(10)) - {hole}:
            grid.put(x, y, 1)
    grid.remove_full_rows(grid.find_full_rows())
    return hole


@pytest.mark.parametrize("goal", [10, 18, 100])
def test_dig_feeds_one_hole_rows_until_the_goal_is_dug(goal):
    game = new(BARS, mode="dig", rows=goal, seed=goal)
    holes = []
    for remaining in range(goal, 0, -1):
        assert (over(next_piece(game)), game.mechanic.left) == (False, remaining)
        assert [row.count("X") for row in field(game)] == [9] * min(remaining, 10)
        holes.append(dig_one(game))
    assert game.won
    assert all(upper != lower for upper, lower in itertools.pairwise(holes))
    assert len(set(holes)) >= (10 if goal == 100 else 4)


def test_only_garbage_counts_in_dig():
    game = play(new("I", rows("JJJ....JJJ", ".XXXXXXXXX"), mode="dig"), "drop")
    assert (game.score.lines, game.mechanic.left, over(game)) == (1, 1, False)


def test_the_seed_chooses_the_holes():
    fields = [tuple(field(new(mode="dig", seed=seed))) for seed in (1, 1, 2, 3)]
    assert fields[0] == fields[1]
    assert len(set(fields)) == 3


@pytest.mark.parametrize(("spare_rows", "out"), [(0, True), (1, False)])
def test_garbage_that_pushes_blocks_past_the_hidden_rows_ends_the_game(spare_rows, out):
    game = new("II", mode="dig", rows=100)
    hole = field(game)[0].index(".")
    lock_at(game, {(hole, 9 + dy) for dy in range(4)})
    game.grid.put(0, 39 - spare_rows, 1)
    assert (over(next_piece(game)), game.won) == (out, False)


def custom(queue="", stack="", **options):
    return new(queue, stack, mode="custom", **options)


@pytest.mark.parametrize("height", [13, 16, 20])
@pytest.mark.parametrize("width", range(6, 14))
def test_custom_sizes(width, height):
    game = custom("OI", width=width, height=height)
    assert (left(game), bottom(game)) == ((width - 2) // 2, height - 1)
    assert left(play(game, "right " * 13)) == width - 2
    assert left(play(game, "left " * 13)) == 0
    play(game, "drop")
    assert clear_lines(game, 4) == 800


def test_a_low_well_locks_out_at_its_own_height():
    assert over(play(custom("OT", rows(("XXXXXX....", 13)), height=13), "left " * 4 + "drop"))


def test_without_kicks_a_turn_fits_in_place_or_not_at_all():
    assert play(custom("T", kicks=0), "cw flip").piece.state == 3
    for key in ("cw", "ccw", "flip"):
        assert play(custom("T", kicks=0), f"sink {key}").piece.state == 0
        assert play(custom("T", kicks=1), f"sink {key}").piece.state != 0


def test_without_hold_the_key_does_nothing_even_in_a_clear():
    game = next_piece(play(custom("IT", "XXX....XXX", hold=0), "hold drop hold"))
    assert (letter(game), held(game)) == ("T", None)


@pytest.mark.parametrize("ghost", [0, 1])
@pytest.mark.parametrize("previews", range(6))
def test_previews_and_ghost_are_options(previews, ghost):
    game = custom("OTJSZL", previews=previews, ghost=ghost)
    assert (summary(game)["next"], game.rules.ghost) == ("TJSZL"[:previews], bool(ghost))


def test_plain_random_is_even_and_repeats_one_time_in_seven():
    order = dealt(7000, mode="custom", bag=0)
    assert all(880 < count < 1120 for count in collections.Counter(order).values())
    assert 880 < sum(a == b for a, b in itertools.pairwise(order)) < 1120


@pytest.mark.parametrize(
    ("options", "ticks"), [({}, 30), ({"fall_ms": 100}, 6), ({"fall_ms": 0}, 60)]
)
def test_the_fall_interval(options, ticks):
    expected = [19 - tick // ticks for tick in range(1, 91)]
    assert trace(custom("T", **options), 90, bottom) == expected


def test_a_soft_drop_step_restarts_the_interval():
    assert trace(play(custom("T"), "29 down"), 30, bottom) == [18] * 29 + [17]


@pytest.mark.parametrize(("fall_ms", "ticks"), [(500, 30), (0, 48)])
def test_only_the_curve_speeds_up_with_the_level(fall_ms, ticks):
    game = custom(BARS, fall_ms=fall_ms)
    for _ in range(3):
        clear_lines(game, 4)
    assert ticks_until(next_piece(game), lambda game: bottom(game) == 18) == ticks


def test_the_extra_shapes_join_the_bag():
    order = dealt(100, mode="custom", extra_shapes=1)
    assert {"".join(sorted(order[at : at + 10])) for at in range(0, 100, 10)} == {"CDEIJLOSTZ"}


@pytest.mark.parametrize(
    ("piece", "flat", "turned"),
    [("D", ["DD"], ["D", "D"]), ("E", ["EEE"], ["E"] * 3), ("C", ["C", "CC"], ["CC", "C"])],
)
def test_the_extra_shapes_turn_and_lock(piece, flat, turned):
    for keys, expected in (("drop", flat), ("cw drop", turned), ("cw cw cw cw drop", flat)):
        game = play(custom(piece, extra_shapes=1), keys)
        assert [row.strip(".") for row in field(game)] == expected
