"""Device code that the bench puts before the game's own main.py, for what pins cannot show."""

AWAKE_PIN = 22  # spare on the reference board
CHOICE_REGISTER = 0x4005800C  # the watchdog's first scratch word

_MOUNT = "from stackwell_fw import boot\nboot.mount()\n"

# The pin is high whenever the loop is not asleep.
AWAKE = f"""{_MOUNT}
from machine import Pin
from stackwell_fw.loop import Loop
def sleep_until(loop, due, sleep=Loop.sleep_until, pin=Pin({AWAKE_PIN}, Pin.OUT, value=1)):
    pin(0)
    sleep(loop, due)
    pin(1)
Loop.sleep_until = sleep_until
"""

# The baseline: the same renderer, made to push the whole screen on every frame.
WHOLE_SCREEN = f"""{_MOUNT}
from stackwell.view.view import View
from stackwell_fw import app
def tick(view, tick=View.tick):
    tick(view)
    view.due = True
def draw(view):
    if view.due:
        view.due = False
        view.catch_up()
        canvas = app.shell.canvas
        top = 0
        while top < canvas.height:
            canvas.open(0, top, canvas.width, canvas.band_height)
            view.paint()
            canvas.send()
            top += canvas.band_height
    return False
View.due = False
View.tick = tick
View.draw = draw
"""

# `marks` gets the heap in use when play starts or goes on after a save, and when it stops for a
# save or the end of the game. The collector is off, so no allocation can hide.
HEAP = f"""{_MOUNT}
import gc
from stackwell.ui import loading
marks = []
def make_room(make_room=loading.make_room):
    gc.enable()
    make_room()
    marks.append(0)
    marks.append(0)
    gc.disable()
loading.make_room = make_room
loading.load(loading.FOR_PLAY)
from stackwell.ui.shell import Shell
def draw(shell, draw=Shell.draw):
    if marks and not marks[-2]:  # the call frames round make_room have been freed by now
        marks[-2] = gc.mem_alloc()
    return draw(shell)
Shell.draw = draw
from stackwell.widgets.game_screen import GameScene
def marking(method):
    def marked(slot=None):
        marks[-1] = marks[-1] or gc.mem_alloc()
        gc.enable()
        return method() if slot is None else method(slot)
    return marked
def shown(scene, shown=GameScene.shown):
    scene.save = marking(scene.save)
    scene.tick_game_over = marking(scene.tick_game_over)
    shown(scene)
GameScene.shown = shown
"""

# A on the title goes on, with no countdown, with the prepared game that the bench has named in a
# spare register. With the register at 0 it starts the demo, always with the same pieces.
CHOOSE = f"""{_MOUNT}
import machine, os
from stackwell.ui import launch
def resume(shell, slot, resume=launch.resume):
    number = machine.mem32[{CHOICE_REGISTER}]
    if number:
        os.rename("/bench/%d" % number, "/stackwell-data/game0.sav")
        resume(shell, slot)
        load = shell.scene.draw
        shell.leave(lambda: load() and setattr(shell.scene, "still_for", 2))
    else:
        shell.hardware.new_seed = lambda: 1
        shell.restart("demo")
launch.resume = resume
"""
