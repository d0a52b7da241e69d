"""Invisible: forty lines from memory. The stack shows only for a moment after each clear."""

from array import array

from stackwell.engine import events
from stackwell.engine.game import OVER
from stackwell.engine.mechanic import Mechanic
from stackwell.engine.rules import Rules
from stackwell.modes import figures
from stackwell.modes.declarations import CHALLENGES, LINES, TICKS, Mode, Table
from stackwell.portable import WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from stackwell.engine.game import Game
    from stackwell.modes import Card, Figures

MODE = Mode(
    0,
    "invisible",
    "REMEMBER YOUR STACK",
    tables=(Table(0, "INVISIBLE", (LINES, -TICKS), words=("%d LINES", "1 LINE", "%d LINES")),),
    group=CHALLENGES,
    about="CLEAR 40 LINES. YOU SEE THE\nSTACK ONLY AFTER A CLEAR",
)

GLIMPSE = 60  # ticks


class Curtain(Mechanic):
    """It is the well's overlay too, which lies over the stack and under the piece."""

    STATE = (("glimpse", 0, GLIMPSE),)
    glimpse = 0

    def after_clear(self) -> None:
        self.glimpse = GLIMPSE

    def on_tick(self) -> None:
        if self.glimpse:
            self.glimpse -= 1
            if not self.glimpse:
                self.game.events |= events.MECHANIC  # so that the well is drawn again

    def show(self, view: "Any", happened: int = 0) -> None:
        if not happened:  # a new view, which is the one time that this may allocate
            self._empty = array("H", bytes(2 * len(view.well.map.looks)))
            self.glimpse = max(self.glimpse, 1)  # a countdown is drawn among the cells
            view.well.overlay = self

    def stamp(self, cells: "Any") -> None:
        if not self.glimpse and self.game.phase != OVER:
            cells.looks[WHOLE] = self._empty


def rules() -> Rules:
    invisible = Rules()
    invisible.first_level_up = 0
    invisible.line_goal = 40
    invisible.ghost = False
    invisible.mechanic = Curtain
    return invisible


def cards(game: "Game") -> "list[Card]":
    return figures.level_cards(game)


def results(game: "Game") -> "Figures":
    return figures.spins_and_combos(game)
