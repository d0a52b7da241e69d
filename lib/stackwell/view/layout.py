"""Where everything lies in play, from the size of the well and of the rectangle given."""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from stackwell.engine.rules import Rules
    from stackwell.gfx.pen import Pen

    Box = tuple[int, int, int, int]  # x, y, width, height

WALL = const(2)
_NARROWEST_SIDE = const(32)  # eight digits of the narrow font
_PLAIN_CARD = const(44)  # eight of the small font, or any call-out
_ROOMY_CARD = const(52)  # six of the large font
_WIDEST_CARD = const(72)
_HEIGHT_BENEATH = const(48)  # of two rows of figures
_LOWEST_COLUMN = const(150)  # that holds all the other cards
_FIFTH_HEIGHT = const(20)  # of that figure, in such a column
_CALL_OUT_LINES = const(4)


class Layout:
    """The well is as large as fits, with a row of `sky` over it if pieces enter there.

    Left of it are hold, call-outs and two or three figures, and right of it the previews and two
    more. A screen `is_tall` if its well is larger with one column on the right for all of that,
    but for four figures, which lie beneath the well.
    """

    def __init__(
        self, pen: "Pen", rules: "Rules", box: "Box | None" = None, large_clock: bool = False
    ) -> None:
        """With no `box` it takes the whole screen."""
        self.box = box or (0, 0, pen.canvas.width, pen.canvas.height)
        _, y, _, height = self.box
        self.previews = 5  # that there is room for
        self.has_right_figures = True
        self._size_well(rules)
        whole_well = self.sky + self.well_height + WALL
        if self.is_tall:
            spare = height - max(whole_well, _LOWEST_COLUMN) - _HEIGHT_BENEATH
            y += spare // 2
            height -= spare + _HEIGHT_BENEATH
        self.well_y = y + self.sky + max(0, height - whole_well) // 2
        self.pad = 4 if height >= 200 and not self.is_tall else 2
        if self.card_width < _PLAIN_CARD:
            pen.load_narrow_font()
        roomy = self.card_width >= _ROOMY_CARD and self.pad > 2
        self.caption_font = pen.theme.large if roomy else pen.theme.small
        self.caption_height = self.caption_font[0] + 2 * self.pad
        self._place_figures(pen, y + height, large_clock)
        self._place_pieces(y, self.figures[1][1])

    def _size_well(self, rules: "Rules") -> None:
        x, _, width, height = self.box
        side = _ROOMY_CARD + 4 if height > width >= 240 else max(_NARROWEST_SIDE, width // 5)
        sky_rows = 0 if rules.spawn_inside else 1
        rows = rules.height + sky_rows
        width -= 2 * WALL
        cell = min(height // rows, (width - 2 * side) // rules.width)
        side = max(_NARROWEST_SIDE, width // 4)
        tall = min((height - _HEIGHT_BENEATH - WALL) // rows, (width - side) // rules.width)
        is_worth_it = tall > cell + cell // 8
        self.is_tall = is_worth_it and height > max(self.box[2], _HEIGHT_BENEATH + _LOWEST_COLUMN)
        self.cell = tall if self.is_tall else cell
        self.sky = sky_rows * self.cell
        self.well_width = self.cell * rules.width
        self.well_height = self.cell * rules.height

        side = (width - self.well_width) // (1 if self.is_tall else 2)
        self.gap = 4 if height >= 200 and side >= _WIDEST_CARD + 8 and not self.is_tall else 2
        # Narrow cards need every pixel: they reach the edge, and all but touch the walls.
        self.inset = inset = self.gap if side >= _PLAIN_CARD else 1
        widest = max(_ROOMY_CARD + 2, min(self.well_width - 4, _WIDEST_CARD))
        self.card_width = min(side - (2 * inset if inset > 1 else 1), widest)
        margin = side - inset - self.card_width
        self.well_x = x + WALL + (margin // 2 if self.is_tall else side)
        self.right_x = self.well_x + self.well_width + WALL + inset
        self.left_x = self.right_x if self.is_tall else x + margin

    def _place_figures(self, pen: "Pen", bottom: int, large_clock: bool) -> None:
        """`figures` are cards: right lower, right upper, the same on the left, and one above."""
        large, small, gap, pad = pen.theme.large, pen.theme.small, self.gap, self.pad
        left, right, width, end = self.left_x, self.right_x, self.card_width, bottom - gap
        if self.is_tall:
            left, end = self.well_x - WALL, bottom + _HEIGHT_BENEATH
            width = (right + width - left - gap) // 2
            right += self.card_width - width
        roomy = width >= _ROOMY_CARD and self.box[3] >= 135
        self.figure_font = large if roomy else small
        height = self.caption_height + self.figure_font[0] + pad
        # A large clock has minutes and seconds, doubled if they fit, over small hundredths.
        is_doubled = roomy and not self.is_tall and pen.width(b"0:00", large) * 2 < width
        self.clock_scale = 2 if is_doubled else 1
        first = max(height, large[0] * self.clock_scale + small[0] + 2 * pad + 1)
        first = first if large_clock else height
        fifth = 2 * small[0] + 3 * pad
        self.figures = [
            (right, end - first, width, first),
            (right, end - first - gap - height, width, height),
            (left, end - height, width, height),
            (left, end - 2 * height - gap, width, height),
            (left, end - 2 * (height + gap) - fifth, width, fifth),
        ]

    def _place_pieces(self, top: int, bottom: int) -> None:
        """With the call-outs, and on a tall screen the fifth figure."""
        gap, pad, slots = self.gap, self.pad, self.previews
        self.call_out_pitch = self.caption_font[0] + pad - 1
        self.hold_y = top + gap
        bottom -= gap
        room = bottom - self.hold_y - self.caption_height
        if self.is_tall:
            self.figures[4] = (self.right_x, bottom - _FIFTH_HEIGHT, self.card_width, _FIFTH_HEIGHT)
            room -= self.caption_height + _CALL_OUT_LINES * self.call_out_pitch + _FIFTH_HEIGHT
            room -= 3 * gap
            slots += 1
        room //= slots
        self.mini = min(self.cell, (self.card_width - 4) // 4, (room - pad) // 2)
        self.slot_height = min(2 * self.mini + pad + 2, room)
        card = self.caption_height + self.slot_height + gap
        self.next_y = self.hold_y + (card if self.is_tall else 0)
        self.call_out_y = self.next_y + card + pad // 2
        if self.is_tall:
            self.call_out_y += (self.previews - 1) * self.slot_height
        self.meter_y = self.figures[4][1] + pad
        self.cell_sizes = {self.cell, self.mini}
        x = self.right_x + (self.card_width - 4 * self.mini) // 2
        y, height = self.next_y + self.caption_height, 2 * self.mini
        # The rectangle of each preview, and last of the held piece.
        self.slots = [(x, y + i * self.slot_height, 4 * self.mini + 1, height) for i in range(5)]
        self.slots.append((self.left_x, self.hold_y + self.caption_height, self.card_width, height))

    def copy_to(self, plain: object) -> "Any":
        """An object with these numbers and none of this code, which can then be unloaded."""
        for name, value in self.__dict__.items():
            setattr(plain, name, value)
        return plain
