"""Reruns recorded games. It runs on MicroPython too, where it also counts what they allocate."""

import gc
import json
import sys

from stackwell.engine import keys
from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.text import summary

# An action is a key to press, a key plus RELEASE, TICK or FREEZE.
RELEASE = 8
TICK = 16
FREEZE = 17


def start(mode, arguments, handling, seed):
    return Game(MODES[mode](*arguments), Handling(**handling), seed, countdown=5)


def feed(game, action):
    if action == TICK:
        game.tick()
    elif action == FREEZE:
        game.press(keys.MODE_KEY)
    elif action >= RELEASE:
        game.release(action - RELEASE)
    else:
        game.press(action)


def state(game):
    result = summary(game)
    result["bytes"] = list(game.grid.cells)
    result["won"] = game.won
    return result


def allocated_by(game, actions):
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    for action in actions:
        feed(game, action)
    allocated = gc.mem_alloc() - before
    gc.enable()
    return allocated


def main(path):
    with open(path) as file:  # noqa: PTH123 - MicroPython has no pathlib
        for line in file:
            setup, actions = json.loads(line)
            game = start(*setup)
            allocated = allocated_by(game, actions)
            print(json.dumps([state(game), allocated]))


if __name__ == "__main__":
    main(sys.argv[1])
