"""Where everything lies in play, from the size of the well and of the rectangle given."""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.rules import Rules
    from stackwell.gfx.pen import Pen

    Box = tuple[int, int, int, int]  # x, y, width, height

WALL = const(2)
_NARROWEST_SIDE = const(44)  # eight digits of the small font
_WIDEST_CARD = const(72)


class Layout:
    """The well is as large as fits. Left of it: hold, call-outs and two figures. Right: the
    previews and two more."""

    def __init__(self, pen: "Pen", rules: "Rules", box: "Box | None" = None) -> None:
        """With no `box` it takes the whole screen."""
        self.box = box or (0, 0, pen.canvas.width, pen.canvas.height)
        x, y, width, height = self.box
        tall = height >= 200
        room = width - 2 * (_NARROWEST_SIDE + WALL)
        self.cell = min(height // rules.height, room // rules.width)
        self.well_width = self.cell * rules.width
        self.well_height = self.cell * rules.height
        self.well_x = x + (width - self.well_width) // 2
        self.well_y = y + (height - self.well_height) // 2

        side = self.well_x - x - WALL
        self.gap = gap = 4 if tall and side >= _WIDEST_CARD + 8 else 2
        self.card_width = min(side - 2 * gap, _WIDEST_CARD)
        self.left_x = x + side - gap - self.card_width
        self.right_x = self.well_x + self.well_width + WALL + gap

        roomy = self.card_width >= 52
        self.figure_font = pen.body if roomy else pen.theme.small
        self.caption_font = pen.note if roomy else pen.theme.small
        self.pad = pad = 4 if tall else 2
        self.caption_height = self.caption_font[0] + 2 * pad
        self.figure_height = self.caption_height + self.figure_font[0] + pad
        self.figures_y = y + height - 2 * (self.figure_height + gap)

        slots = self.figures_y - y - 2 * gap - self.caption_height
        self.mini = min(self.cell, (self.card_width - 4) // 4, (slots // 5 - pad) // 2)
        self.slot_height = 2 * self.mini + min(pad + 2, slots // 5 - 2 * self.mini)
        self.cards_y = y + gap
        self.slots_y = self.cards_y + self.caption_height

        self.call_out_y = self.slots_y + self.slot_height + gap + pad
        self.call_out_pitch = self.caption_font[0] + pad
        self.meter_y = self.figures_y - gap - 2 * (pen.theme.small[0] + 1)

    def slot(self, index: int) -> "tuple[int, int, int, int]":
        """The rectangle of a preview, or with -1 of the held piece."""
        if index < 0:
            return self.left_x, self.slots_y, self.card_width, 2 * self.mini
        x = self.right_x + (self.card_width - 4 * self.mini) // 2
        return x, self.slots_y + index * self.slot_height, 4 * self.mini + 1, 2 * self.mini

    def figure(self, index: int) -> "tuple[int, int]":
        """The top left of a figure's card: right lower, right upper, then the same on the left."""
        y = self.figures_y + (0 if index & 1 else self.figure_height + self.gap)
        return self.right_x if index < 2 else self.left_x, y
