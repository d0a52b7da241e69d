"""Device code for the baseline. Every other figure is of the build as it is installed."""

# The baseline: the same renderer, made to push the whole screen on every frame. It starts after
# the countdown, which at its pace would take ten seconds.
WHOLE_SCREEN = """
from stackwell_fw import boot
boot.mount()
import stackwell
View = __import__(stackwell.transient_name("view.view")).View
from stackwell_fw import app
def tick(view, tick=View.tick):
    tick(view)
    view.due = not app.shell.screen.resume_countdown
def draw(view):
    if view.due:
        view.due = False
        view.catch_up()
        canvas = app.shell.display.canvas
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
View.show_move = View.react
"""
