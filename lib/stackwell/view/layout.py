"""Where everything lies in play, from the size of the well and of the rectangle given."""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.rules import Rules
    from stackwell.gfx.pen import Pen

    Box = tuple[int, int, int, int]  # x, y, width, height

WALL = const(2)
_NARROWEST_SIDE = const(32)  # eight digits of the narrow font
_LOWEST_SIDE = const(128)
_PLAIN_CARD = const(44)  # eight of the small font, or any call-out
_ROOMY_CARD = const(52)  # six of the large font
_WIDEST_CARD = const(72)
_HEIGHT_BENEATH = const(76)  # of two rows of figures


class Layout:
    """The well is as large as fits, with a row of `sky` over it if pieces enter there.

    Left of it are hold, call-outs and two or three figures, and right of it the previews and two
    more. Where the sides are narrow and there is room, four figures lie beneath the well instead.
    """

    previews = 5  # that there is room for
    has_right_figures = True

    def __init__(
        self, pen: "Pen", rules: "Rules", box: "Box | None" = None, large_clock: bool = False
    ) -> None:
        """With no `box` it takes the whole screen."""
        self.box = box or (0, 0, pen.canvas.width, pen.canvas.height)
        _, y, _, height = self.box
        self._size_well(rules)
        whole_well = self.sky + self.well_height + WALL
        spare = height - max(whole_well, _LOWEST_SIDE) - _HEIGHT_BENEATH
        beneath = self.card_width < _ROOMY_CARD and spare >= 0
        if beneath:
            y += spare // 2
            height -= spare + _HEIGHT_BENEATH
        self.well_y = y + self.sky + max(0, height - whole_well) // 2
        self.pad = 4 if height >= 200 else 2
        if self.card_width < _PLAIN_CARD:
            pen.load_narrow_font()
        roomy = self.card_width >= _ROOMY_CARD and height >= 200
        self.caption_font = pen.theme.large if roomy else pen.theme.small
        self.caption_height = self.caption_font[0] + 2 * self.pad
        self._place_figures(pen, y + height, beneath, large_clock)
        self._place_pieces(y, y + height if beneath else self.figures[1][1])
        self.meter_y = self.figures[4][1] + self.pad

    def _size_well(self, rules: "Rules") -> None:
        x, _, width, height = self.box
        side = _ROOMY_CARD + 4 if height > width >= 240 else max(_NARROWEST_SIDE, width // 5)
        sky_rows = 0 if rules.spawn_inside else 1
        self.cell = min(
            height // (rules.height + sky_rows), (width - 2 * (side + WALL)) // rules.width
        )
        self.sky = sky_rows * self.cell
        self.well_width = self.cell * rules.width
        self.well_height = self.cell * rules.height
        self.well_x = x + (width - self.well_width) // 2

        side = self.well_x - x - WALL
        self.gap = 4 if height >= 200 and side >= _WIDEST_CARD + 8 else 2
        # Narrow cards need every pixel: they reach the edge, and all but touch the walls.
        self.inset = inset = self.gap if side >= _PLAIN_CARD else 1
        widest = max(_ROOMY_CARD + 2, min(self.well_width - 4, _WIDEST_CARD))
        self.card_width = min(side - (2 * inset if inset > 1 else 1), widest)
        self.left_x = x + side - inset - self.card_width
        self.right_x = self.well_x + self.well_width + WALL + inset

    def _place_figures(self, pen: "Pen", bottom: int, beneath: bool, large_clock: bool) -> None:
        """`figures` are cards: right lower, right upper, the same on the left, and one above."""
        large, small, gap, pad = pen.theme.large, pen.theme.small, self.gap, self.pad
        left, right, width, end = self.left_x, self.right_x, self.card_width, bottom
        if beneath:
            middle = self.well_x + self.well_width // 2
            width = middle - 1 - left
            right, end = middle + 1, bottom + _HEIGHT_BENEATH
        roomy = width >= _ROOMY_CARD and self.box[3] >= 135
        self.figure_font = large if roomy else small
        height = self.caption_height + self.figure_font[0] + pad
        # A large clock has minutes and seconds, doubled if they fit, over small hundredths.
        self.clock_scale = 2 if roomy and pen.width(b"0:00", large) * 2 < width else 1
        first = max(height, large[0] * self.clock_scale + small[0] + 2 * pad + 1)
        first = first if large_clock else height
        second = first if beneath else height
        end -= gap
        self.figures = [
            (right, end - first, width, first),
            (right, end - first - gap - height, width, height),
            (left, end - second, width, second),
            (left, end - second - gap - height, width, height),
        ]
        if beneath:  # keep them close to the well
            spare = self.figures[1][1] - bottom - gap
            self.figures = [(x, y - spare, width, high) for x, y, width, high in self.figures]
        height = 2 * small[0] + 3 * pad
        above = bottom if beneath else self.figures[3][1] - gap
        self.figures.append((left, above - height, self.card_width, height))

    def _place_pieces(self, top: int, bottom: int) -> None:
        gap, pad = self.gap, self.pad
        self.cards_y = top + gap
        self.slots_y = self.cards_y + self.caption_height
        room = (bottom - gap - self.slots_y) // self.previews
        self.mini = min(self.cell, (self.card_width - 4) // 4, (room - pad) // 2)
        self.slot_height = min(2 * self.mini + pad + 2, room)
        self.call_out_y = self.slots_y + self.slot_height + gap + pad // 2
        self.call_out_pitch = self.caption_font[0] + pad - 1

    def cell_sizes(self) -> "set[int]":
        return {self.cell, self.mini}

    def slot(self, index: int) -> "Box":
        """The rectangle of a preview, or with -1 of the held piece."""
        if index < 0:
            return self.left_x, self.slots_y, self.card_width, 2 * self.mini
        x = self.right_x + (self.card_width - 4 * self.mini) // 2
        return x, self.slots_y + index * self.slot_height, 4 * self.mini + 1, 2 * self.mini
