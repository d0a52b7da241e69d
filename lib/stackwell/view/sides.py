"""The two columns beside the well, and which of their parts are out of date."""

from stackwell.engine.rules import TICKS_PER_SECOND
from stackwell.gfx.number_formats import HUNDREDTHS, PLAIN, TENTHS
from stackwell.gfx.pen import CENTRE
from stackwell.gfx.theme import BACKGROUND, DIM, PANEL
from stackwell.kernel.meter import Meter
from stackwell.portable import const
from stackwell.view.call_out import LINES, CallOutLine
from stackwell.view.layout import WALL
from stackwell.view.number import Clock, Number
from stackwell.view.parts import Slot, Wall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.engine.game import Game
    from stackwell.gfx.interfaces import SketchedBox, TileSet
    from stackwell.gfx.pen import Pen
    from stackwell.gfx.skins import Skins
    from stackwell.modes import Card
    from stackwell.view.call_out import CallOut
    from stackwell.view.layout import Box, Layout
    from stackwell.view.parts import Part

# Bits of `stale`, in the order in which the parts are drawn: what the player needs soonest first.
PREVIEWS = const(0x001F)
HOLD = const(0x0020)
CLOCK = const(0x0040)
SCORE = const(0x0080)
PROGRESS = const(0x0700)
CALL_OUT = const(0x7800)
WALLS = const(0x18000)
RIGHT_WALL = const(0x10000)
METER = const(0x60000)
EVERYTHING = const(0x7FFFF)

_RIGHT_WALL_PART = const(16)
_FIFTH_FIGURE = const(0x0400)  # optional, and the meter takes its place


class Sides:
    """There are four `cards` or five, in the order of `Layout.figures`."""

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
        self.meter = Meter()
        self.clock_every = 1 if cards[0][2] == HUNDREDTHS else TICKS_PER_SECOND
        self._wanted = 0  # the bits of the parts that this game has
        self._painted: list[Part] = []
        self._cards: list[tuple[bytes, Box]] = []  # with their captions
        self._captions = [card[0] for card in cards]

        parts: list[Part] = []
        for index in (0, 1, 2, 3, 4, -1):
            parts.append(Slot(pen, layout.slots[index], tiles, skins, game, values, index))
        for index, card in enumerate(cards):  # a comprehension would deepen the stack
            parts.append(self._figure(index, card))
        if len(cards) == 4:
            parts.append(parts[-1])  # never wanted: it keeps the later parts at their bits
        parts += [CallOutLine(pen, layout, call_out, values, index) for index in range(LINES)]
        parts.append(Wall(pen, layout, layout.well_x - WALL, values))
        parts.append(Wall(pen, layout, layout.well_x + layout.well_width, values))
        self._parts = parts

    def use_right_wall(self, part: "Part") -> None:
        self._parts[_RIGHT_WALL_PART] = part

    def configure(self, previews: int, meter: bool) -> None:
        """Choose what is shown, before it is all painted."""
        layout, rules = self._layout, self._rules
        previews = min(previews, rules.previews, layout.previews)
        wanted = (1 << previews) - 1 | CLOCK | SCORE | PROGRESS | CALL_OUT | WALLS
        self._cards = list(zip(self._captions, layout.figures))
        if meter or len(self._cards) == 4:
            wanted ^= _FIFTH_FIGURE
            del self._cards[4:]
        if not layout.has_right_figures:
            wanted ^= CLOCK | SCORE
            del self._cards[:2]
        self._wanted = wanted | (HOLD if rules.hold else 0) | (METER if meter else 0)
        if meter:
            self._parts[_RIGHT_WALL_PART + 1 :] = self._readings()
        self._painted = [part for i, part in enumerate(self._parts) if self._wanted >> i & 1]
        for caption, x, y, slots in (
            (b"HOLD", layout.left_x, layout.hold_y, rules.hold),
            (b"NEXT", layout.right_x, layout.next_y, previews),
        ):
            if slots:
                height = layout.caption_height + slots * layout.slot_height
                self._cards.append((caption, (x, y, layout.card_width, height)))

    def catch_up(self) -> None:
        self.stale = 0
        for part in self._painted:
            part.catch_up()

    def draw(self) -> None:
        """Bring the first stale part up to date."""
        stale = self.stale & self._wanted
        if stale:
            index = 0
            while not stale >> index & 1:
                index += 1
            self._parts[index].draw()
        rest = stale & stale - 1
        # The figure above the clock may be a rate, which changes with it.
        self.stale = rest | SCORE if stale ^ rest == CLOCK else rest

    def paint(self) -> None:
        pen, layout = self._pen, self._layout
        top, bottom = pen.canvas.top, pen.canvas.bottom
        for caption, box in self._cards:
            x, y, width, height = box
            if y < bottom and y + height > top:
                pen.panel(x, y, width, height)
                if caption and y + layout.caption_height > top:
                    font = pen.theme.small if box is layout.figures[4] else layout.caption_font
                    font = pen.fitting(caption, font, width - 2)
                    pen.write(caption, x + width // 2, y + layout.pad, pen.theme.dim, font, CENTRE)
        if self._wanted & METER:
            font, x = pen.theme.small, layout.left_x + layout.card_width // 2 + 2
            pen.write(b"FPS", x, layout.meter_y, pen.theme.dim, font)
            pen.write(b"MS", x, layout.meter_y + font[0] + 1, pen.theme.dim, font)
        for part in self._painted:
            if part.y < bottom and part.y + part.height > top:
                part.paint()

    def sketch(self) -> "list[SketchedBox]":
        font, pad = self._layout.caption_font, self._layout.pad
        boxes = []
        for caption, (x, y, width, height) in self._cards:
            span = min(self._pen.width(caption, font), width)
            boxes.append((x, y, width, height, PANEL, False))
            boxes.append((x + (width - span) // 2, y + pad, span, font[0], DIM, True))
        for part in self._painted:
            if isinstance(part, (Number, Clock)):
                boxes.append(part.sketch())
        return boxes

    def _figure(self, index: int, card: "Card") -> "Part":
        pen, layout = self._pen, self._layout
        _, read, form = card
        if not index and form == HUNDREDTHS:
            self._captions[0] = b""
            return Clock(pen, layout, read)
        x, y, width, height = layout.figures[index]
        font, caption = layout.figure_font, layout.caption_height
        if index == 4:
            font, caption = pen.theme.small, pen.theme.small[0] + 2 * layout.pad
        y += (caption + height - layout.pad - font[0]) // 2
        if isinstance(form, bytes):
            return Number(pen, (x, y, width), font, read, form)
        form.place(pen, (x, y, width), font, read)
        return form  # type: ignore[return-value]  # a mode cannot import Part

    def _readings(self) -> "list[Part]":
        meter = self.meter
        return [
            self._reading(0, lambda: meter.frames, PLAIN),
            self._reading(1, lambda: meter.tenths_of_ms, TENTHS),
        ]

    def _reading(self, line: int, read: "Callable[[], int]", form: bytes) -> Number:
        layout, font = self._layout, self._pen.theme.small
        width = min(19, layout.card_width // 2 + 1)
        x = layout.left_x + layout.card_width // 2 + 1 - width
        box = (x, layout.meter_y + line * (font[0] + 1), width)
        reading = Number(self._pen, box, font, read, form)
        reading.layer = BACKGROUND
        return reading
