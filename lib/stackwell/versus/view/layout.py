"""Where the opponent's well lies. The player's own is as large as in any other mode."""

from stackwell.portable import const
from stackwell.view.layout import WALL, Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.rules import Rules
    from stackwell.gfx.pen import Pen

_SMALLEST_CELL = const(3)
_ROOM_FOR_CARDS = const(100)  # both sides of a well, with its walls
_MARGIN = const(4)
_LOWEST_SLOT = const(14)


class MatchLayout(Layout):
    """On a wide screen the opponent has a column of its own, right of `box`.

    Otherwise it takes the place of the two right figures, and of two previews if it must.
    `other_x` and `other_y` are the top left of its cells, and `score_box` is the line above them.
    """

    def __init__(self, pen: "Pen", rules: "Rules") -> None:
        super().__init__(pen, rules)
        _, _, width, height = self.box
        self.score_font = pen.theme.large if height >= 200 else pen.theme.small
        cell = (3 * self.cell + 2) // 4
        column = cell * rules.width + 2 * _MARGIN
        if width - column >= self.well_width + _ROOM_FOR_CARDS:
            super().__init__(pen, rules, (0, 0, width - column, height))
            floor = self.well_y + self.well_height
            self._place_other(rules, cell, width - column, column - _MARGIN // 2, floor)
        else:
            self._share_right_side(pen, rules)
        self.cell_sizes.add(self.other_cell)

    def _share_right_side(self, pen: "Pen", rules: "Rules") -> None:
        self.has_right_figures = False
        x, width, floor = self.right_x, self.card_width, self.well_y + self.well_height
        if width < _SMALLEST_CELL * rules.width + 2:  # its walls need the gap beside the card
            x, width = x - 1, width + 1
        cell = max(_SMALLEST_CELL, min((width - 2 * WALL) // rules.width, self.box[3] // 48))
        if self.is_tall:  # at the foot of the column, which has every other card above it
            self.score_font, cell = pen.theme.small, min(cell, self.box[3] // 80 + 1)
            floor = self.figures[0][1] + self.figures[0][3] - WALL
        self._place_other(rules, cell, x, width, floor)
        top = self.score_box[1] - 1
        room = top - self.gap - self.hold_y - self.caption_height
        if self.is_tall or room < self.previews * _LOWEST_SLOT:
            self.previews = 3
        self._place_pieces(self.hold_y - self.gap, top)

    def _place_other(self, rules: "Rules", cell: int, x: int, width: int, floor: int) -> None:
        self.other_cell = cell
        spare = width - cell * rules.width
        self.other_wall = min(WALL, spare // 2)
        self.other_x = x + (spare + 1) // 2
        self.other_y = floor - cell * rules.height
        height = self.score_font[0]
        self.score_box = (x, self.other_y - WALL - height, width, height)
