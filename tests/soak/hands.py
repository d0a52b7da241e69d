"""Run by the unix port: a player at the pins. Each `yield` lets half a tick pass."""

import sys

from chip import drive, pin_of

_OVER = 3
_THOUGHTS_PER_TICK = 3
_BUTTON_OF_KEY = ("left", "right", "down", "up", "a", "press", "b", "x")


def say(*words):
    sys.stdout.write(" ".join([str(word) for word in words]) + "\n")


def shell():
    return sys.modules["stackwell_fw.app"].shell


def screen_name():
    return type(shell().screen).__name__


def wait(ticks):
    for _ in range(2 * ticks):
        yield


def tap(*buttons):
    """One after the other, waiting for each screen to be painted."""
    for button in buttons:
        drive(pin_of(button), 0)
        yield
        drive(pin_of(button), 1)
        yield
        while shell().is_painting():
            yield


def point_at(label):
    menu = shell().screen.menu
    labels = [item.label for item in menu.items]
    wanted = [at for at, text in enumerate(labels) if text.startswith(label)]
    assert wanted, (label, labels, screen_name())
    while menu.cursor != wanted[0]:
        yield from tap("down")


def choose(*labels):
    for label in labels:
        yield from point_at(label)
        yield from tap("a")


def wait_for(name, ticks=2000):
    for _ in range(2 * ticks):
        if screen_name() == name and not shell().is_painting():
            return
        yield
    raise AssertionError("waited for " + name + " in " + screen_name())


def playing(lines, to_the_end=True):
    """The built-in player until there are that many lines, and then nothing but drops.

    Once made, this script allocates nothing.
    """
    from stackwell.bot.player import Bot

    game = shell().screen.game
    bot = Bot(game)
    pins = [None if name == "press" else pin_of(name) for name in _BUTTON_OF_KEY]
    drop = pins[3 if game.rules.hard_drop else 2]

    def steps():
        while game.phase != _OVER and (to_the_end or game.score.lines < lines):
            pressed = drop
            if game.score.lines < lines:
                for _ in range(_THOUGHTS_PER_TICK):
                    bot.think()
                key = bot.next_key()
                pressed = None if key < 0 else pins[key]
            if pressed:
                drive(pressed, 0)
            yield
            if pressed:
                drive(pressed, 1)
            yield

    return steps()
