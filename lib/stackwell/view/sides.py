"""The two columns beside the well, and which of their parts are out of date."""

from stackwell.engine.rules import TICKS_PER_SECOND
from stackwell.gfx.number_formats import HUNDREDTHS, PLAIN, TENTHS
from stackwell.gfx.pen import CENTRE
from stackwell.gfx.theme import BACKGROUND
from stackwell.kernel.meter import Meter
from stackwell.portable import const
from stackwell.view.call_out import LINES, CallOutLine
from stackwell.view.layout import WALL
from stackwell.view.number import Number
from stackwell.view.parts import Slot, Wall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.engine.game import Game
    from stackwell.gfx.interfaces import TileSet
    from stackwell.gfx.pen import Pen
    from stackwell.gfx.skins import Skins
    from stackwell.modes import Card
    from stackwell.view.call_out import CallOut
    from stackwell.view.layout import Layout
    from stackwell.view.parts import Part

# Bits of `stale`, in the order in which the parts are drawn: what the player needs soonest first.
PREVIEWS = const(0x001F)
HOLD = const(0x0020)
CLOCK = const(0x0040)
SCORE = const(0x0080)
PROGRESS = const(0x0300)
CALL_OUT = const(0x3C00)
WALLS = const(0xC000)
METER = const(0x30000)
EVERYTHING = const(0x3FFFF)


class Sides:
    def __init__(
        self,
        pen: "Pen",
        game: "Game",
        cards: "list[Card]",
        layout: "Layout",
        tiles: "TileSet",
        skins: "Skins",
        call_out: "CallOut",
        values: bytearray,
    ) -> None:
        self._pen = pen
        self._layout = layout
        self._rules = game.rules
        self.stale = 0
        self.meter = meter = Meter()
        self.clock_every = 1 if cards[0][2] == HUNDREDTHS else TICKS_PER_SECOND
        self._wanted = 0  # the bits of the parts that this game has
        self._painted: list[Part] = []
        self._cards: list[tuple[bytes, int, int, int]] = []  # caption, x, y, height
        self._captions = []

        parts: list[Part] = []
        for index in (0, 1, 2, 3, 4, -1):
            parts.append(Slot(pen, layout.slot(index), tiles, skins, game, values, index))
        for index, (caption, read, form) in enumerate(cards):
            x, y = layout.figure(index)
            box = (x, y + layout.caption_height, layout.card_width)
            parts.append(Number(pen, box, layout.figure_font, read, form))
            self._captions.append((caption, x, y, layout.figure_height))
        parts += [CallOutLine(pen, layout, call_out, values, index) for index in range(LINES)]
        parts.append(Wall(pen, layout, layout.well_x - WALL, values))
        parts.append(Wall(pen, layout, layout.well_x + layout.well_width, values))
        parts.append(self._reading(0, lambda: meter.frames, PLAIN))
        parts.append(self._reading(1, lambda: meter.tenths_of_ms, TENTHS))
        self._parts = parts

    def configure(self, previews: int, meter: bool) -> None:
        """Choose what is shown, before it is all painted."""
        layout, rules = self._layout, self._rules
        previews = min(previews, rules.previews)
        wanted = (1 << previews) - 1 | CLOCK | SCORE | PROGRESS | CALL_OUT | WALLS
        self._wanted = wanted | (HOLD if rules.hold else 0) | (METER if meter else 0)
        self._painted = [part for i, part in enumerate(self._parts) if self._wanted >> i & 1]
        self._cards = list(self._captions)
        for caption, x, slots in (
            (b"HOLD", layout.left_x, rules.hold),
            (b"NEXT", layout.right_x, previews),
        ):
            if slots:
                height = layout.caption_height + slots * layout.slot_height
                self._cards.append((caption, x, layout.cards_y, height))

    def catch_up(self) -> None:
        self.stale = 0
        for part in self._painted:
            if isinstance(part, Number):
                part.catch_up()

    def draw(self) -> None:
        """Bring the first stale part up to date."""
        stale = self.stale & self._wanted
        if stale:
            index = 0
            while not stale >> index & 1:
                index += 1
            self._parts[index].draw()
        self.stale = stale & stale - 1

    def paint(self) -> None:
        pen, layout = self._pen, self._layout
        top, bottom = pen.canvas.top, pen.canvas.bottom
        for caption, x, y, height in self._cards:
            if y < bottom and y + height > top:
                pen.panel(x, y, layout.card_width, height)
                if y + layout.caption_height > top:
                    middle, font = x + layout.card_width // 2, layout.caption_font
                    pen.write(caption, middle, y + layout.pad, pen.theme.dim, font, CENTRE)
        if self._wanted & METER:
            font, x = pen.theme.small, layout.left_x + layout.card_width // 2 + 1
            pen.write(b"FPS", x, layout.meter_y, pen.theme.dim, font)
            pen.write(b"MS", x, layout.meter_y + font[0] + 1, pen.theme.dim, font)
        for part in self._painted:
            if part.y < bottom and part.y + part.height > top:
                part.paint()

    def _reading(self, line: int, read: "Callable[[], int]", form: bytes) -> Number:
        layout, font = self._layout, self._pen.theme.small
        box = (
            layout.left_x + layout.card_width // 2 - 19,
            layout.meter_y + line * (font[0] + 1),
            19,
        )
        reading = Number(self._pen, box, font, read, form)
        reading.layer = BACKGROUND
        return reading
