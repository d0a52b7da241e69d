"""Calm: the speed never rises, and a high stack is swept away, so that nobody tops out."""

from stackwell.engine import events
from stackwell.engine.mechanic import Mechanic
from stackwell.engine.rules import Rules
from stackwell.gfx.number_formats import PLAIN
from stackwell.modes import figures
from stackwell.modes.declarations import Mode, Option, Table
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.mechanic import Presenter
    from stackwell.modes import Card, Figures

MODE = Mode(
    0,
    "calm",
    "NO HURRY, NO TOP-OUT",
    options=(Option(0, "lines", 50, (50, 0), "GOAL", "WHERE IT ENDS", ("ENDLESS", "%d LINES")),),
    tables=(Table(0, "CALM", variant=("lines", 50)),),
    about="THE SPEED NEVER RISES, AND A\nHIGH STACK IS SWEPT AWAY",
)

WORDS = (b"FRESH", b"START")


class Sweeper(Mechanic):
    STATE = (("sweeps", 0, 9999),)
    sweeps = 0

    def before_spawn(self) -> bool:
        game = self.game
        if max(game.grid.heights) > game.rules.height - 3:
            game.grid.reset()
            self.sweeps = min(self.sweeps + 1, 9999)
            game.events |= events.MECHANIC
        return True

    def show(self, view: "Presenter", happened: int = 0) -> None:
        if happened:
            view.call_out(WORDS)
            view.play_sound(effects.STREAK)


def rules(lines: int = 50) -> Rules:
    calm = Rules()
    calm.first_level_up = 0
    calm.lock_delay = 60
    calm.line_goal = lines
    calm.mechanic = Sweeper
    return calm


def cards(game: "Game") -> "list[Card]":
    sweeper = game.mechanic
    assert isinstance(sweeper, Sweeper)
    return figures.level_cards(game)[:3] + [(b"SWEEPS", lambda: sweeper.sweeps, PLAIN)]


def results(game: "Game") -> "Figures":
    return figures.spins_and_combos(game)
