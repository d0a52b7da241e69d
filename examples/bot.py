"""A small bot: `stackwell bot --command "python bot.py"`. It likes a low, flat, solid stack."""

import json
import sys
from itertools import pairwise, product

Board = list[list[bool]]  # 40 rows of 10, from the floor up
WAYS = ["north", "east", "south", "west"]
# Each piece's other three cells, as seen from its centre while it points north.
CELLS = {
    "I": [(-1, 0), (1, 0), (2, 0)], "O": [(1, 0), (0, 1), (1, 1)], "T": [(-1, 0), (1, 0), (0, 1)],
    "J": [(-1, 0), (1, 0), (-1, 1)], "L": [(-1, 0), (1, 0), (1, 1)],
    "S": [(-1, 0), (0, 1), (1, 1)], "Z": [(1, 0), (0, 1), (-1, 1)],
}  # fmt: skip


def cells(piece: str, way: str, x: int, y: int) -> list[tuple[int, int]]:
    offsets = [(0, 0), *CELLS[piece]]
    for _ in range(WAYS.index(way)):
        offsets = [(dy, -dx) for dx, dy in offsets]
    return [(x + dx, y + dy) for dx, dy in offsets]


def heights(board: Board) -> list[int]:
    return [max([0] + [y + 1 for y in range(40) if board[y][x]]) for x in range(10)]


def after(board: Board, piece: str, way: str, x: int, y: int) -> Board:
    rows = [row[:] for row in board]
    for column, row in cells(piece, way, x, y):
        rows[row][column] = True
    return ([row for row in rows if not all(row)] + [[False] * 10] * 4)[:40]


def cost(board: Board) -> int:
    tops = heights(board)
    holes = sum(tops) - sum(map(sum, board))
    return 8 * holes + sum(tops) + sum(abs(a - b) for a, b in pairwise(tops))


def moves(board: Board, pieces: list[str]) -> list[dict[str, object]]:
    """Every straight drop, best first."""
    tops, drops = heights(board), []
    for piece, way, x in product(pieces, WAYS, range(10)):
        if all(0 <= column < 10 for column, _ in cells(piece, way, x, 0)):
            y = max(tops[column] - row for column, row in cells(piece, way, x, 0))
            drops.append((piece, way, x, y))
    drops.sort(key=lambda drop: (cost(after(board, *drop)), drop[3]))
    places = [{"type": piece, "orientation": way, "x": x, "y": y} for piece, way, x, y in drops]
    return [{"location": place, "spin": "none"} for place in places]


def send(kind: str, **fields: object) -> None:
    print(json.dumps({"type": kind, **fields}), flush=True)


send("info", name="Example", version="1", author="Stackwell", features=[])
for message in map(json.loads, sys.stdin):
    if message["type"] == "rules":
        send("ready")
    elif message["type"] == "start":
        board = [[cell is not None for cell in row] for row in message["board"]]
        queue = ([message["hold"]] if message["hold"] else []) + message["queue"]
    elif message["type"] == "new_piece":
        queue.append(message["piece"])
    elif message["type"] == "suggest":  # hold offers a choice of the first two
        send("suggestion", moves=moves(board, queue[:2]))
    elif message["type"] == "play":
        at = message["move"]["location"]
        board = after(board, at["type"], at["orientation"], at["x"], at["y"])
        queue.remove(at["type"])
    elif message["type"] == "quit":
        break
