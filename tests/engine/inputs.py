"""Input for whole games. The built-in player brings clears and levels; noise brings the rest."""

import random

from stackwell.bot.player import NO_KEY, Bot
from stackwell.engine import keys
from stackwell.engine.game import OVER
from tests.engine.rerun import FREEZE, RELEASE, TICK, feed

# A mode and its arguments, for each corner of the options.
SETUPS = [
    ("marathon", []),
    ("marathon", [14, 0]),
    ("marathon", [19, 150]),
    ("sprint", []),
    ("ultra", []),
    ("dig", [10]),
    ("dig", [100]),
    ("squares", []),
    ("classic", [9]),
    ("classic", [19]),
    ("custom", []),
    ("custom", [6, 13, 0, 0, 0, 0, 0, 100, 1]),
    ("custom", [13, 20, 1, 1, 1, 3, 1, 0, 1]),
    ("versus", []),
]
# The same for the modes that the model of a well cannot follow. tests/modes has their properties.
UNMODELLED_SETUPS = [("master", []), ("freeze", []), ("combo", []), ("survival", [2])]


def actions(game, seed, noise, count):
    """Play up to `count` actions on the game, yielding each just after it is done."""
    dice, bot = random.Random(seed), Bot(game)
    while count > 0 and game.phase != OVER:
        for action in _noise(dice) if dice.random() < noise else _skill(bot):
            feed(game, action)
            count -= 1
            yield action


def _noise(dice):
    key = dice.randrange(keys.COUNT)
    return [key, *[TICK] * dice.choice([0, 0, 1, 3, 14, 40]), key + RELEASE]


def _skill(bot):
    while bot.think():
        pass
    key = bot.next_key()
    if key == keys.MODE_KEY:
        return [FREEZE]
    return [TICK] if key == NO_KEY else [key, key + RELEASE]
