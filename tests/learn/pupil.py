"""Takes a lesson's steps with a handheld's buttons."""

from stackwell.controls.pad import NAMES
from stackwell.engine import keys
from stackwell.engine.game import FALLING, OVER
from stackwell.practice.course import KEPT_DOWN, TAPPED
from stackwell_host.course import lessons

ALL = lessons()


def open_lesson(device, number):
    device.shell.navigation.switch("practice.start_lesson.lesson", number)
    device.ticks(1)
    device.ready()
    return device.game


def take(device, steps):
    game = device.game
    for step in steps:
        device.wait_for(lambda: game.phase == FALLING)
        if step in KEPT_DOWN:
            _keep_down(device, KEPT_DOWN.index(step))
        else:
            device.do(TAPPED.index(step))


def _keep_down(device, key):
    piece = device.game.piece
    button = NAMES[device.shell.profile.keymap.gestures[key] & 15]
    device.press(button)
    if key == keys.SOFT_DROP:
        device.wait_for(lambda: piece.y == piece.floor)
    else:
        device.ticks(25)
    device.release(button)
    device.ticks(1)


def verdict(device):
    """The first line of the screen, once the try has ended and a press would be taken."""
    device.wait_for(lambda: device.game.phase == OVER)
    device.ticks(30)
    device.ready()
    return device.text()[0]


def go_on(device):
    device.do(keys.HARD_DROP)
    device.ticks(1)
    device.ready()
