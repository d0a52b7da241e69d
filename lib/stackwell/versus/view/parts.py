"""What a match adds to the picture: the opponent's well, the score and the garbage meter."""

from stackwell.engine.game import FALLING
from stackwell.gfx.pen import CENTRE, END
from stackwell.gfx.theme import BACKGROUND, PANEL
from stackwell.gfx.theme_format import SEE_THROUGH_WELL
from stackwell.portable import const
from stackwell.view.layout import WALL
from stackwell.view.parts import Part, Wall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import TileSet
    from stackwell.gfx.pen import Pen
    from stackwell.gfx.skins import Skins
    from stackwell.kernel.display import Display
    from stackwell.versus.rounds import Match
    from stackwell.versus.view.layout import MatchLayout

# In every theme.
_READY = const(0xF986)
_WAITING = const(0xFE20)

_SLICE_CELLS = const(10)


class GarbageMeter(Wall):
    """It is the well's right wall, and has a mark for each incoming row: red once it can enter."""

    def __init__(
        self, pen: "Pen", layout: "MatchLayout", match: "Match", values: bytearray
    ) -> None:
        x, width = (
            layout.well_x + layout.well_width,
            WALL + (min(layout.inset, 3) if layout.inset > 1 else 0),
        )
        super().__init__(pen, layout, x, values, width)
        self._match = match
        self._cell = layout.cell
        self.incoming = self.ready = 0

    def draw(self) -> None:
        self.send(self.x, self.width)

    def is_stale(self) -> bool:
        match = self._match
        return match.incoming != self.incoming or (
            self.ready != self.incoming and self.ready != match.ready_rows()
        )

    def catch_up(self) -> None:
        self.incoming, self.ready = self._match.incoming, self._match.ready_rows()

    def paint(self) -> None:
        canvas, cell = self.pen.canvas, self._cell
        super().paint()
        y = self.y + self.height
        for row in range(min(self.incoming, self.height // cell)):
            y -= cell
            canvas.fill(
                self.x, y + 1, self.width, cell - 1, _READY if row < self.ready else _WAITING
            )


class RoundScore(Part):
    """The player's rounds, then the opponent's, and its name if there is room."""

    def __init__(self, pen: "Pen", layout: "MatchLayout", match: "Match") -> None:
        super().__init__(pen, layout.score_box, PANEL)
        self._match = match
        self._font = layout.score_font
        self._text: bytes = bytearray(b"0-0")  # type: ignore[assignment]  # a copy would allocate

    def paint(self) -> None:
        pen, font = self.pen, self._font
        text, match = self._text, self._match
        text[0], text[2] = 48 + match.wins, 48 + match.losses  # type: ignore[index]
        name, theme = match.opponent.name, pen.theme
        pen.panel(self.x, self.y - 2, self.width, self.height + 4)
        if pen.width(name, theme.small) + pen.width(text, font) + 7 > self.width:
            pen.write(text, self.x + self.width // 2, self.y, theme.text, font, CENTRE)
        else:
            pen.write(text, self.x + 2, self.y, theme.text, font)
            y = self.y + font[0] - theme.small[0]
            pen.write(name, self.x + self.width - 1, y, theme.dim, theme.small, END)


class OtherWell(Part):
    """The opponent's stack and piece. As a part it is the right wall, which shows its garbage."""

    def __init__(
        self,
        display: "Display",
        layout: "MatchLayout",
        match: "Match",
        tiles: "TileSet",
        skins: "Skins",
    ) -> None:
        rules, cell = match.game.rules, layout.other_cell
        self._left, self._span = layout.other_x, cell * rules.width
        box = (self._left + self._span, layout.other_y, layout.other_wall, cell * rules.height)
        super().__init__(display.pen, box, BACKGROUND)
        self.map = display.renderer.tile_map(tiles, self._left, self.y, rules.width, rules.height)
        if display.theme.flags & SEE_THROUGH_WELL:
            self.map.under = display.pen
        self._opponent = match.opponent
        self._skins = skins
        self._cell = cell
        self._incoming = self._place = 0

    def catch_up(self) -> None:
        self._incoming = self._opponent.incoming
        self._compose(True, self._place_now())
        self.map.assume_shown()

    def draw_slice(self) -> bool:
        """Send a little of what has changed, and say whether there was anything."""
        opponent, place = self._opponent, self._place_now()
        if opponent.grid_changed or place != self._place:
            self._compose(opponent.grid_changed, place)
        elif self.map.unsent:
            self.map.flush(_SLICE_CELLS, 0)
        elif opponent.incoming != self._incoming and self.width:
            self._incoming = opponent.incoming
            self.send(self.x, self.width)
        else:
            return False
        return True

    def _place_now(self) -> int:
        """A number that changes when its piece moves."""
        game = self._opponent.game
        if not game or game.phase != FALLING:
            return -1
        piece = game.piece
        return (piece.y + 4 << 5 | piece.x + 4) << 2 | piece.state

    def _compose(self, whole: bool, place: int) -> None:
        opponent = self._opponent
        opponent.grid_changed = False
        self._place = place
        self.map.load(opponent.grid, self._skins, whole, 0, 0)
        game = opponent.game
        if game and place >= 0:
            piece = game.piece
            ink = self._skins.ink(piece.shape.kind, game.mark)
            self.map.stamp(piece.pose.cells, piece.x, piece.y, ink)

    def paint(self) -> None:
        canvas, line = self.pen.canvas, self.pen.theme.line
        wall, floor = self.width, self.y + self.height
        rising = min(self._incoming * self._cell, self.height)
        canvas.fill(self.x, self.y, wall, self.height - rising, line)
        canvas.fill(self.x, floor - rising, wall, rising, _READY)
        if canvas.left < self.x and canvas.top < floor + WALL and canvas.bottom > self.y:
            canvas.fill(self._left - wall, self.y, wall, self.height, line)
            canvas.fill(self._left - wall, floor, self._span + 2 * wall, WALL, line)
            self.map.paint()
