"""The maker of the puzzles, against the engine."""

from random import Random

import pytest

from stackwell.practice.drill import Drill, placement
from stackwell_host.drills.route import TAPS, cells_of, route
from stackwell_host.drills.solver import new_game
from tools import course
from tools.puzzles import bitboard
from tools.puzzles.__main__ import make, puzzles_text
from tools.puzzles.carver import Plan, Puzzle
from tools.puzzles.grader import UnfitError, difficulty


def board_of(field):
    rows = enumerate(reversed(field.split("/")))
    return sum(bitboard.cell(x, y) for y, row in rows for x in range(10) if row[x] == "X")


@pytest.mark.parametrize("piece", bitboard.PIECES)
def test_it_reaches_just_what_the_engine_does(piece):
    field = "XX......../X......XX./X.XXX...X./X..XXX.XX./X.XXXX..XX"
    board, start = board_of(field), new_game(Drill("", "", field, piece)).piece
    reached = bitboard.moves(board, piece)
    free = sum(bitboard.ROWS[:7]) & ~board
    for move in bitboard.within(free, piece):
        _, pose, x, y = placement(move.word())
        if not start._grid.fits(pose.frame, x, y - 1):
            assert bool(route(start, cells_of(pose, x, y), TAPS)) == (move.cells in reached)
    assert any(move.is_spin for move in reached.values()) == (piece == "T")


@pytest.mark.parametrize("goal", ["perfect", "spin", "combo", "dig"])
def test_a_seed_gives_one_puzzle(goal):
    plan = Plan(goal, 1 if goal in ("perfect", "dig") else 2, 2, True, False)
    first, again, other = (make(plan, Random(seed), set()) for seed in (1, 1, 2))
    assert first == again != other


def test_a_puzzle_with_a_piece_to_spare_is_refused():
    plan = Plan("perfect", 1, 2, True, False)
    assert difficulty(Puzzle(plan, board_of("XXX....XXX/XXX....XXX"), "OO", ())) >= 2
    with pytest.raises(UnfitError):
        difficulty(Puzzle(Plan("dig", 1, 2, True, False), board_of("XXX....XXX"), "OI", ()))


@pytest.mark.long
def test_the_committed_puzzles_are_what_the_generator_makes():
    assert course.PUZZLES.read_text(encoding="utf-8") == puzzles_text()
