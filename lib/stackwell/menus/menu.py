"""The one menu widget, and the screen that most screens are: a heading, a menu and a hint."""

from stackwell.controls import pad
from stackwell.gfx.pen import ARROW_LEFT, ARROW_RIGHT, CENTRE, END, START
from stackwell.gfx.theme import PIECES
from stackwell.kernel.screen import Screen
from stackwell.portable import const
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.gfx.interfaces import Canvas
    from stackwell.gfx.pen import Box, Pen
    from stackwell.kernel.display import Display
    from stackwell.kernel.screen import Ui

_REPEAT_DELAY = const(20)
_REPEAT_EVERY = const(5)
_APART = const(3)  # a label and its value, at the least


class Item:
    """A line of a menu. With no action it only informs."""

    adjustable = False
    stands_out = False

    def __init__(
        self,
        label: str,
        action: "Callable[[], None] | None" = None,
        hint: str = "",
        value: str = "",
    ) -> None:
        self.label = label
        self.action = action
        self.hint = hint
        self.value = value

    def adjust(self, step: int, wrap: bool) -> bool:
        """Move to the next or previous value, and say whether there was one."""
        return False


class Menu:
    """A scrolling list. It fills the width between the margins, from `top` down."""

    def __init__(
        self,
        display: "Display",
        items: "Sequence[Item]",
        top: int,
        height: int,
        margin: int,
        row_height: int = 0,
        centred: bool = False,
    ) -> None:
        pen = display.pen
        self.items = items
        self.cursor = 0
        self.centred = centred
        self.row_height = row_height or pen.row_height
        self._display = display
        self._top = top
        self._margin = margin
        self._rows = min(len(items), height // self.row_height)
        self._first = 0

    def move_to(self, cursor: int) -> None:
        self.refresh()
        self.cursor = cursor % len(self.items)
        first = min(max(self._first, self.cursor - self._rows + 1), self.cursor)
        if first == self._first:
            self.refresh()
        else:
            self._first = first
            self.refresh_all()

    def refresh(self) -> None:
        y = self._top + (self.cursor - self._first) * self.row_height
        self._display.invalidate(y, self.row_height)

    def refresh_all(self) -> None:
        self._display.invalidate(self._top, self._rows * self.row_height)

    def paint_panel(self) -> None:
        """A card to stand on, over a picture."""
        width = self._display.canvas.width - 2 * self._margin
        height = self._rows * self.row_height
        self._display.pen.panel(self._margin - 6, self._top - 2, width + 12, height + 4)

    def paint(self) -> None:
        rows = rows_in_patch(self._display.canvas, self._top, self.row_height, self._rows)
        for row in rows:
            self.paint_item(self._first + row, self._top + row * self.row_height)
        if rows and len(self.items) > self._rows:
            self._paint_scroll_bar()

    def paint_item(self, index: int, y: int) -> None:
        pen, theme, item = self._display.pen, self._display.theme, self.items[index]
        left, right = self._margin, pen.canvas.width - self._margin
        label_colour, value_colour = theme.text, theme.accent
        chosen = index == self.cursor
        if chosen and (item.action or item.adjustable):
            height = max(self.row_height - 2, pen.body[0] + 2)  # or the letters touch its foot
            pen.card(left, y + 1, right - left, height, theme.accent)
            label_colour = value_colour = theme.background
        elif chosen or item.stands_out:  # an outline, as words may not be legible on its colour
            pen.card(left, y + 1, right - left, self.row_height - 2, theme.line)
            rim = 1 if self.row_height > pen.body[0] + 3 else 0
            pen.card(
                left + 2, y + 1 + rim, right - left - 4, self.row_height - 2 - 2 * rim, theme.panel
            )
            label_colour = theme.text if chosen else theme.accent
        font = pen.body
        label, value = item.label.encode(), item.value.encode()
        if self.centred:
            y += (self.row_height - font[0] + 1) // 2
            pen.write(
                label, (left + right) // 2, y, label_colour, font, CENTRE, 1, right - left - 4
            )
            return
        if chosen and item.adjustable:
            value = ARROW_LEFT + b" " + value + b" " + ARROW_RIGHT
        inset = font[0] - 3
        box = (left + inset, y, right - left - 2 * inset, self.row_height)
        write_row(pen, label, value, box, font, (label_colour, value_colour))

    def _paint_scroll_bar(self) -> None:
        canvas, theme = self._display.canvas, self._display.theme
        x = canvas.width - self._margin + (2 if self.centred else 3)
        inset = self.row_height // 3
        top, length = self._top + inset, self._rows * self.row_height - 2 * inset
        start = top + length * self._first // len(self.items)
        end = top + length * (self._first + self._rows) // len(self.items)
        canvas.fill(x, top, 2, length, theme.line)
        canvas.fill(x, start, 2, end - start, theme.text)


class MenuScreen(Screen):
    """Up and down move, with repeat. A or right selects. Left and right adjust. B goes back.

    With no left and right, a tap of A steps a value up, and a long press steps it down.
    """

    allows_idle = True

    def __init__(self, ui: "Ui", heading: str, items: "Sequence[Item]") -> None:
        super().__init__(ui)
        pen = ui.display.pen
        self.heading = heading
        self.heading_height = 42 if pen.tall else 22
        self.margin = 8 if pen.tall else 6
        self.hint_top = ui.display.canvas.height - (22 if pen.tall else 12)
        self.menu = self.lay_out(items)
        self._held = pad.NOTHING
        self._repeat_in = 0
        self._is_tap = False  # A is down on a value, and not yet for long
        self._tip = ""  # in place of the hint

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        top = self.heading_height
        return Menu(self.ui.display, items, top, self.hint_top - top, self.margin)

    def go_back(self) -> None:
        self.ui.sound.play(effects.BACK)
        self.ui.navigation.back()

    def changed(self, item: Item) -> None:
        """Hear that an item has a new value."""

    def hint(self) -> str:
        return self.menu.items[self.menu.cursor].hint

    def refresh_hint(self) -> None:
        self.ui.display.invalidate(self.hint_top, self.ui.display.canvas.height)

    def enter(self) -> None:
        self._held, self._is_tap = pad.NOTHING, False

    def press(self, button: int) -> None:
        role = self.ui.profile.keymap.menu_roles[button]
        item = self.menu.items[self.menu.cursor]
        if self._is_tap:
            self.release(self._held)
        self._held = pad.NOTHING
        if role in (pad.BACK, pad.SELECT) or (item.action and role == pad.RIGHT):
            self.ui.input.spend(button)
        if role == pad.BACK:
            self.go_back()
        elif item.action and role in (pad.SELECT, pad.RIGHT):
            self.ui.sound.play(effects.SELECT)
            item.action()
        elif button == pad.A and item.adjustable and not self.ui.profile.keymap.has_pad:
            self._held, self._repeat_in, self._is_tap = button, _REPEAT_DELAY, True
        elif role == pad.SELECT:
            self._adjust(1, True)
        elif role != pad.NOTHING:
            self._held = button
            self._repeat_in = _REPEAT_DELAY
            self.move(role)

    def release(self, button: int) -> None:
        if button == self._held:
            self._held = pad.NOTHING
            if self._is_tap:
                self._is_tap = False
                self._show_tip("{value_down} GOES DOWN")
                self._adjust(1, True)

    def _show_tip(self, tip: str) -> None:
        if tip != self._tip:
            self._tip = tip
            self.refresh_hint()

    def tick(self) -> None:
        if self._held != pad.NOTHING:
            self._repeat_in -= 1
            if not self._repeat_in and self._held == pad.A:
                self._repeat_in, self._is_tap = _REPEAT_DELAY, False
                self._adjust(-1, False)
            elif not self._repeat_in:
                self._repeat_in = _REPEAT_EVERY
                self.move(self.ui.profile.keymap.menu_roles[self._held])

    def move(self, role: int) -> None:
        """Take a direction, pressed or repeating."""
        if role in (pad.LEFT, pad.RIGHT):
            self._adjust(1 if role == pad.RIGHT else -1, False)
            return
        self._show_tip("")
        hint = self.hint()
        self.menu.move_to(self.menu.cursor + (1 if role == pad.DOWN else -1))
        self.ui.sound.play(effects.CURSOR)
        if self.hint() != hint:
            self.refresh_hint()

    def _adjust(self, step: int, wrap: bool) -> None:
        item = self.menu.items[self.menu.cursor]
        if item.adjust(step, wrap):
            self.menu.refresh()
            self.changed(item)
            self.ui.sound.play(effects.CURSOR)

    def paint(self) -> None:
        canvas = self.ui.display.canvas
        self.ui.display.paint_ground()
        if canvas.top < self.heading_height:
            self.paint_heading()
        self.menu.paint()
        if canvas.bottom > self.hint_top:
            self.paint_hint()

    def paint_heading(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        scale = 2 if pen.tall else 1
        x = self.margin + pen.body[0] - 3
        room = pen.canvas.width - self.margin - x
        pen.write(
            self.heading.encode(), x, 4 * scale + 1, theme.text, theme.large, START, scale, room
        )
        # A rule in the colours of the seven pieces.
        width, y = pen.canvas.width - 2 * self.margin + 1, 17 * scale + 1
        for i in range(7 if pen.canvas.top - scale < y < pen.canvas.bottom else 0):
            start, end = width * i // 7, width * (i + 1) // 7
            colour = theme.colours[PIECES + i]
            pen.canvas.fill(self.margin + start, y, end - start - 1, scale, colour)

    def paint_hint(self) -> None:
        text = self._tip or self.hint()
        if "{" in text:  # imported here, as the pause menu beside a game names no button
            from stackwell.menus.action_names import name_buttons

            text = name_buttons(self.ui.profile.keymap, text)
        pen, hint = self.ui.display.pen, text.encode()
        canvas, theme = pen.canvas, pen.theme
        if hint and self.ui.display.blur:  # dim letters would be lost among the blocks
            canvas.fill(0, self.hint_top, canvas.width, canvas.height, theme.background)
        y = (self.hint_top + canvas.height - pen.note[0]) // 2
        pen.write(hint, canvas.width // 2, y, theme.dim, pen.note, CENTRE)


def rows_in_patch(canvas: "Canvas", top: int, pitch: int, count: int) -> range:
    first, end = (canvas.top - top) // pitch, (canvas.bottom - 1 - top) // pitch + 1
    return range(first if first > 0 else 0, end if end < count else count)  # `min` is slow to find


def write_row(
    pen: "Pen", label: bytes, value: bytes, box: "Box", font: bytes, colours: "tuple[int, int]"
) -> None:
    """A label on the left of a box and its value on the right. The value shrinks first."""
    x, y, width, height = box
    y += (height - font[0] + 1) // 2
    if y >= pen.canvas.bottom or y + font[0] <= pen.canvas.top:
        return
    value_width = pen.width(value, font)
    if pen.width(label, font) + _APART + value_width <= width:
        pen.canvas.text(font, label, len(label), x, y, colours[0], 1)
        pen.canvas.text(font, value, len(value), x + width - value_width, y, colours[1], 1)
    else:
        _squeeze_row(pen, label, value, (x, y, width, height), font, colours)


def _squeeze_row(
    pen: "Pen", label: bytes, value: bytes, box: "Box", font: bytes, colours: "tuple[int, int]"
) -> None:
    x, y, width, _ = box
    small, room = pen.theme.small, width - (_APART if value else -1)
    label_font = pen.fitting(label, font, room - pen.width(value, small))
    value_font = pen.fitting(value, label_font, room - pen.width(label, label_font))
    left = max(room - pen.width(value, value_font), width // 3)
    pen.write(label, x, y + (font[0] - label_font[0]) // 2, colours[0], label_font, room=left)
    room -= min(left, pen.width(label, label_font))
    y += (font[0] - value_font[0]) // 2
    if value:
        pen.write(value, x + width, y, colours[1], value_font, END, 1, room)
