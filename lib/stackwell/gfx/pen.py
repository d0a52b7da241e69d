"""Text, cards and backgrounds, drawn into the open patch. Nothing that play uses allocates."""

from stackwell.gfx.theme import PANEL
from stackwell.gfx.theme_format import NONE, PICTURE
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import Backdrop, Canvas
    from stackwell.gfx.theme import Theme

    Box = tuple[int, int, int, int]  # x, y, width, height

# What the x of a text marks, in halves of its width.
START = const(0)
CENTRE = const(1)
END = const(2)

ARROW_LEFT = b"\x80"
ARROW_RIGHT = b"\x81"
CUT = b".."  # ends a text that there was no room for


class Pen:
    """A font is bytes whose first is its height. Text is bytes too."""

    def __init__(
        self, canvas: "Canvas", theme: "Theme", backdrop: "Backdrop | None" = None
    ) -> None:
        self.canvas = canvas
        self.theme = theme
        self.tall = canvas.height >= 200
        self.wide = canvas.width >= 240
        large = self.wide or (self.tall and canvas.width >= 170)
        self.body = theme.large if large else theme.small
        self.note = theme.large if self.wide and self.tall else theme.small
        self.row_height = 21 if large and self.tall else 15 if large or self.tall else 12
        self.has_picture = False
        self._backdrop = backdrop
        self._picture: Backdrop | None = None  # the backdrop, while it shows one
        self.narrow = theme.small
        if not self.wide:
            self.load_narrow_font()

    def load_narrow_font(self) -> None:
        """Until this, `narrow` is the small font, which spares a wide screen the memory."""
        if self.narrow is self.theme.small:
            from stackwell.assets.narrow_font import NARROW

            self.narrow = NARROW

    def use_picture(self, number: int) -> None:
        self.has_picture = number != NONE
        self._picture = self._backdrop if self.has_picture else None
        if self._picture:
            self._picture.select(self.theme.sections[PICTURE << 8 | number][0])

    def width(self, text: bytes, font: bytes) -> int:
        return self.canvas.measure(font, text, len(text)) - 1

    def fitting(self, text: bytes, font: bytes, room: int) -> bytes:
        """That font, or else the small or the narrow one: the first that fits the room."""
        if self.width(text, font) <= room:
            return font
        small = self.theme.small
        return small if self.width(text, small) <= room else self.narrow

    def write(
        self,
        text: bytes,
        x: int,
        y: int,
        colour: int,
        font: bytes,
        anchor: int = START,
        scale: int = 1,
        room: int = 0,
    ) -> None:
        """A text too wide for its room is made smaller, about the same middle line, or else cut.

        With no `room` given, it has as much as the screen's edges leave it.
        """
        canvas, height = self.canvas, font[0] * scale
        if y >= canvas.bottom or y + height <= canvas.top:
            return
        if not room:
            right = canvas.width - 1 - x
            room = right if not anchor else x - 1 if anchor == END else 2 * min(x - 1, right)
        width = self.width(text, font)
        while scale > 1 and width * scale > room:
            scale -= 1
        if width > room:
            font = self.fitting(text, font, room)
            while text and self.width(text, font) > room:
                text = text[:-3] + CUT if len(text) > 2 else b""
            width = self.width(text, font)
        x -= width * scale * anchor >> 1
        canvas.text(font, text, len(text), x, y + (height - font[0] * scale) // 2, colour, scale)

    def write_heading(self, text: bytes, x: int, y: int, colour: int, room: int) -> None:
        """Centred on x, in a line 20 pixels high."""
        self.write(text, x, y, colour, self.theme.large, CENTRE, 2, room)

    def lay(self, x: int, y: int, width: int, height: int, layer: int) -> None:
        """Fill with the picture as seen through that layer, or with none in the layer's colour."""
        if self._picture:
            self._picture.fill(x, y, width, height, layer)
        else:
            self.canvas.fill(x, y, width, height, self.theme.colours[layer])

    def ground(self, layer: int) -> None:
        """Fill the whole patch."""
        self.lay(0, 0, self.canvas.width, self.canvas.height, layer)

    def card(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._rounded(self.canvas, x, y, width, height, colour)

    def panel(self, x: int, y: int, width: int, height: int) -> None:
        """A card that the picture may show through."""
        paint = PANEL if self._picture else self.theme.panel
        self._rounded(self._picture or self.canvas, x, y, width, height, paint)

    def _rounded(
        self, on: "Canvas | Backdrop", x: int, y: int, width: int, height: int, paint: int
    ) -> None:
        top, bottom = self.canvas.top, self.canvas.bottom
        if y >= bottom or y + height <= top:
            return
        if y + 2 > top:
            on.fill(x + 2, y, width - 4, 1, paint)
            on.fill(x + 1, y + 1, width - 2, 1, paint)
        on.fill(x, y + 2, width, height - 4, paint)
        if y + height - 2 < bottom:
            on.fill(x + 1, y + height - 2, width - 2, 1, paint)
            on.fill(x + 2, y + height - 1, width - 4, 1, paint)
