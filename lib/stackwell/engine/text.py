"""A game as text: fields, key scripts and the summary that `stackwell try` prints.

It lives with the engine so that MicroPython can run the same scripts as CPython.
Bad text raises ValueError, with a message for the user.
"""

from stackwell.engine import keys
from stackwell.engine.cells import KIND, LETTERS
from stackwell.engine.game import FALLING, OVER
from stackwell.engine.grid import ROWS, Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.rules import Rules
    from stackwell.engine.shapes import Shape

# In the order of `keys`.
KEY_NAMES = ("left", "right", "down", "drop", "cw", "flip", "ccw", "hold", "freeze")
MAX_WAIT = 1_000_000


def read_field(text: str, width: int) -> Grid:
    """A grid from rows joined by `/`, top first, resting on the floor."""
    lines = [line.strip() for line in text.split("/")] if text.strip() else []
    if len(lines) > ROWS:
        raise ValueError(f"the field has {len(lines)} rows; give at most {ROWS}")
    grid = Grid(width)
    for number, line in enumerate(lines, 1):
        if len(line) != width:
            raise ValueError(f"row {number} of the field has {len(line)} cells; give each {width}")
        for x, letter in enumerate(line):
            if letter.upper() not in list(LETTERS):
                raise ValueError(f"row {number} of the field has {letter!r}; use one of {LETTERS}")
            if letter != ".":
                grid.put(x, len(lines) - number, LETTERS.index(letter.upper()))
    return grid


def read_queue(text: str, rules: "Rules") -> "list[Shape]":
    by_letter = {LETTERS[shape.kind]: shape for shape in rules.shapes}
    letters = "".join(text.replace(",", " ").split()).upper()
    for letter in letters:
        if letter not in by_letter:
            known = "".join(sorted(by_letter))
            raise ValueError(f"the queue has the unknown piece {letter!r}; use {known}")
    return [by_letter[letter] for letter in letters]


def run_keys(game: "Game", script: str) -> None:
    """Play a script of keys. All of it is checked, although keys after the end are ignored."""
    for word in script.lower().split():
        if not word.strip("0123456789"):
            _wait(game, word)
        elif word == "sink":
            _sink(game)
        else:
            _work_key(game, word)


def summary(game: "Game") -> "dict[str, object]":
    piece, score = game.piece, game.score
    in_play = game.phase == FALLING
    cells = [[piece.x + (cell & 3), piece.y + (cell >> 2 & 3)] for cell in piece.pose.cells]
    coming = game.queue.coming[: game.rules.previews]
    result: dict[str, object] = {
        "field": write_field(game.grid),
        "piece": LETTERS[piece.shape.kind] if in_play else None,
        "cells": sorted(cells) if in_play else [],
        "hold": LETTERS[game.held.kind] if game.held else None,
        "next": "".join([LETTERS[shape.kind] for shape in coming]),
        "score": score.total,
        "points": score.points,
        "lines": score.lines,
        "level": score.level,
        "pieces": score.pieces,
        "ticks": game.ticks,
        "over": game.phase == OVER,
    }
    result.update(game.mechanic.summary() if game.mechanic else {})
    return result


def write_field(grid: Grid) -> "list[str]":
    rows = grid.rows[: max(grid.heights)]
    return ["".join([LETTERS[cell & KIND] for cell in row]) for row in reversed(rows)]


def _wait(game: "Game", digits: str) -> None:
    if len(digits) > len(str(MAX_WAIT)) or int(digits) > MAX_WAIT:
        raise ValueError(f"a wait of {digits[:20]} ticks is too long; give at most {MAX_WAIT}")
    for _ in range(int(digits)):
        if game.phase == OVER:
            return
        game.tick()


def _sink(game: "Game") -> None:
    piece, placed, was_held = game.piece, game.score.pieces, game.soft_dropping
    while game.phase == FALLING and game.score.pieces == placed and piece.y > piece.floor:
        y = piece.y
        game.press(keys.SOFT_DROP)
        if piece.y == y:  # a direction is held, and the rules have no diagonals
            break
    if not was_held:
        game.release(keys.SOFT_DROP)


def _work_key(game: "Game", word: str) -> None:
    name = word[:-1] if word[-1] in "+-" else word
    if name not in KEY_NAMES:
        known = " ".join(KEY_NAMES)
        raise ValueError(f"unknown key {word!r}; use {known} (with + or -), sink or a number")
    key = KEY_NAMES.index(name)
    if word[-1] != "-":
        game.press(key)
    if word[-1] != "+":
        game.release(key)
