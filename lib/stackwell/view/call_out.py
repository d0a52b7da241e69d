"""The words beside the well: a standing label, and under it a message or a clear worth naming."""

from stackwell.engine.piece import FULL_SPIN, NO_SPIN
from stackwell.engine.scoring import QUAD
from stackwell.gfx.theme import ACCENT, BACKGROUND, DIM, PANEL, PIECES, TEXT
from stackwell.portable import const
from stackwell.view import clips
from stackwell.view.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.engine.scoring import Score
    from stackwell.gfx.pen import Pen
    from stackwell.view.layout import Layout

LINES = const(4)
_COLON = const(58)  # ends a caption in the label
_CLEAR_NAMES = (b"", b"SINGLE", b"DOUBLE", b"TRIPLE", b"QUAD")


class CallOut:
    def __init__(self) -> None:
        self.label: Sequence[bytes] = ()
        self.label_yields = False
        self.lines = [b""] * LINES
        self.colours = bytearray(LINES)  # places in the theme's colours
        self.count = 0
        self._combos = (bytearray(b"0 COMBO"), bytearray(b"00 COMBO"))

    def say(self, words: "Sequence[bytes]") -> None:
        self.count = 0
        for word in words:
            self._add(word, ACCENT)

    def name(self, score: "Score") -> bool:
        """Take the latest lock, if there is something to say about it."""
        combo = score.combo if score.cleared else 0
        if not (score.spin or score.cleared == QUAD or score.perfect or combo > 0):
            return False
        self.count = 0
        if score.spin != NO_SPIN:
            self._add(b"T-SPIN" if score.spin == FULL_SPIN else b"T-MINI", PIECES + 5)
        if score.perfect:
            self._add(b"PERFECT", ACCENT)
        elif score.cleared == QUAD or (score.spin and score.cleared):
            self._add(_CLEAR_NAMES[score.cleared], TEXT if score.spin else ACCENT)
        if score.back_to_back:
            self._add(b"B2B", PIECES + 4)
        if combo > 0:
            self._add(self._combo_text(min(combo, 99)), PIECES + 3)
        return True

    def _combo_text(self, combo: int) -> bytes:
        text = self._combos[combo > 9]
        text[0] = 48 + combo // 10
        text[combo > 9] = 48 + combo % 10
        return text  # type: ignore[return-value]  # a copy would allocate

    def _add(self, text: bytes, colour: int) -> None:
        self.lines[self.count] = text
        self.colours[self.count] = colour
        self.count += 1


class CallOutLine(Part):
    def __init__(
        self, pen: "Pen", layout: "Layout", call_out: CallOut, values: bytearray, index: int
    ) -> None:
        self._font = layout.caption_font
        y = layout.call_out_y + index * layout.call_out_pitch - 1
        inset = 0 if layout.is_tall else layout.inset
        x = max(layout.box[0], layout.left_x - inset)
        box = (x, y, layout.left_x + layout.card_width + inset - x, layout.call_out_pitch)
        super().__init__(pen, box, BACKGROUND)
        self._call_out = call_out
        self._values = values
        self._index = index
        self._blank = True

    def draw(self) -> None:
        if self._text() or not self._blank:
            self.layer = PANEL if self._text() and self.pen.has_picture else BACKGROUND
            super().draw()
            self._blank = not self._text()

    def _line(self) -> int:
        """Of the call-out; negative in the label."""
        is_alone = self._call_out.label_yields and self._values[clips.CALL_OUT]
        return self._index - (0 if is_alone else len(self._call_out.label))

    def _text(self) -> bytes:
        call_out, line = self._call_out, self._line()
        if line < 0:
            return call_out.label[self._index]
        return (
            call_out.lines[line] if line < call_out.count and self._values[clips.CALL_OUT] else b""
        )

    def paint(self) -> None:
        text = self._text()
        if text:
            self._blank = False
            pen, line = self.pen, self._line()
            value = self._values[clips.CALL_OUT] if line >= 0 else 0
            colour = DIM if value <= clips.FADING else self._call_out.colours[line]
            colour = TEXT if line < 0 and text[-1] != _COLON else colour
            # Words alone could not be read on a picture. A patch of their own has its card already.
            if pen.has_picture and pen.canvas.right > self.x + self.width:
                pen.lay(self.x, self.y, self.width, self.height, PANEL)
            font = pen.fitting(text, self._font, self.width - 2)
            indent = (self.width - pen.width(text, font)) // 2 - 2 * max(0, value - clips.IN_PLACE)
            pen.write(text, self.x + max(0, indent), self.y + 1, pen.theme.colours[colour], font)
