"""The protocol's coordinates, and the keys that are found for a move."""

import random

import pytest

from stackwell.engine import keys
from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.text import read_field, read_queue
from stackwell_host.bots.paths import Paths
from stackwell_host.bots.protocol import ORIENTATIONS, SPINS, Move, Position, letter_of

SLOT = "XXXX....../XXX...XXXX/XXXX.XXXXX"
TRIPLE = "...XX...../...X....../XXXX.XXXXX/XXXX..XXXX/XXXX.XXXXX"


def prepared(field, queue, level=1):
    rules = MODES["marathon"](level)
    grid, shapes = read_field(field, 10), read_queue(queue, rules)
    return Game(rules, Handling(), 1, grid=grid, first_shapes=shapes)


def played(game, move):
    """Where the piece locks."""
    for key in (*Paths(game).to(move), keys.HARD_DROP):
        game.press(key)
        game.release(key)
    x, y = game.locked_x, game.locked_y
    return {(x + (cell & 3), y + (cell >> 2 & 3)) for cell in game.locked_pose.cells}


@pytest.mark.parametrize(
    ("piece", "orientation", "cells"),
    [
        ("O", "north", "55 65 56 66"),  # its centre is the bottom left cell
        ("O", "east", "55 65 54 64"),  # top left
        ("O", "south", "55 45 54 44"),  # top right
        ("O", "west", "55 45 56 46"),  # bottom right
        ("I", "north", "45 55 65 75"),  # middle left
        ("I", "east", "56 55 54 53"),  # middle top
        ("I", "south", "35 45 55 65"),  # middle right
        ("I", "west", "54 55 56 57"),  # middle bottom
        ("T", "east", "54 55 56 65"),
        ("J", "north", "45 55 65 46"),
        ("L", "south", "45 55 65 44"),
        ("S", "west", "46 45 55 54"),
        ("Z", "north", "46 56 55 65"),
    ],
)
def test_centres_are_those_of_the_specification(piece, orientation, cells):
    expected = {(int(x), int(y)) for x, y in cells.split()}
    assert Move(piece, orientation, 5, 5, "none").cells() == expected


@pytest.mark.parametrize("level", [1, 19])
@pytest.mark.parametrize(
    ("field", "queue", "move", "lines"),
    [
        (SLOT, "TO", Move("T", "south", 4, 1, "full"), 2),
        (SLOT, "OT", Move("T", "south", 4, 1, "full"), 2),
        (TRIPLE, "TO", Move("T", "east", 4, 1, "full"), 3),
        (".XXXXXXXXX", "TO", Move("T", "east", 0, 1, "mini"), 1),
        ("XXXX....../........../..........", "OT", Move("O", "north", 0, 0, "none"), 0),
        ("XXXX..XXXX/XXX..XXXXX", "ST", Move("S", "north", 4, 0, "full"), 2),
    ],
    ids=["double", "from hold", "triple", "mini", "tuck", "twist"],
)
def test_spins_tucks_and_hold(field, queue, move, lines, level):
    game = prepared(field, queue, level)
    assert played(game, move) == move.cells()
    spin = SPINS.index(move.spin) if move.piece == "T" else 0
    assert (game.score.lines, game.score.spin) == (lines, spin)
    assert bool(game.held) == (move.piece != queue[0])


def test_a_piece_stops_in_mid_air_to_enter_a_cave():
    game = prepared("XXXX..XXXX/XXXX..XXXX/XX....XXXX/XX....XXXX/XXXX..XXXX/XXXX..XXXX", "OT")
    move = Move("O", "north", 2, 2, "none")
    assert played(game, move) == move.cells()


@pytest.mark.parametrize(
    ("field", "move"),
    [
        ("XXXXXXXXX./..XXXXXXXX/..XXXXXXXX", Move("O", "north", 0, 0, "none")),
        ("", Move("T", "north", 4, 0, "full")),
        ("", Move("L", "north", 4, 0, "none")),
    ],
    ids=["enclosed", "no spin there", "another piece"],
)
def test_what_cannot_be_reached(field, move):
    assert Paths(prepared(field, "OTL")).to(move) is None


@pytest.mark.parametrize("level", [1, 19])
def test_any_path_ends_where_the_bot_expects(level):
    chance = random.Random(level)
    count = 0
    for seed in range(4):
        game = Game(MODES["marathon"](level), Handling(), seed)
        while max(game.grid.heights) < 12:
            position, paths = Position.of(game), Paths(game)
            pieces = (position.queue[0], letter_of(game.held or game.queue.coming[0]))
            moves = [
                Move(piece, orientation, x, y, "none")
                for piece in pieces
                for orientation in ORIENTATIONS
                for x in range(10)
                for y in range(14)
            ]
            chance.shuffle(moves)
            move = next(m for m in moves if not position.fault_in(m) and paths.to(m) is not None)
            assert played(game, move) == move.cells()
            assert position.after(move).is_continued_by(Position.of(game))
            count += 1
    assert count > 30
