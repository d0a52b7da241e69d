"""A menu whose lines stand in groups, each under a heading."""

from stackwell.menus.menu import Item, Menu


class Heading(Item):
    """The cursor steps over it."""


class GroupedMenu(Menu):
    def right(self) -> int:
        return self._display.canvas.width - self._margin

    def move_to(self, cursor: int) -> None:
        step = -1 if cursor < self.cursor else 1
        items = self.items
        cursor %= len(items)
        if isinstance(items[cursor], Heading):
            cursor = (cursor + step) % len(items)
        if isinstance(items[cursor - 1], Heading):
            super().move_to(cursor - 1)  # bring it into view
        super().move_to(cursor)

    def paint_item(self, index: int, y: int) -> None:
        item = self.items[index]
        if not isinstance(item, Heading):
            self.paint_line(index, y)
            return
        pen, theme, label = self._display.pen, self._display.theme, item.label.encode()
        font, left = theme.small, self._margin + 1
        pen.write(label, left, y + (self.row_height - font[0] + 1) // 2, theme.dim, font)
        left += pen.width(label, font) + 4
        pen.canvas.fill(left, y + self.row_height // 2, self.right() - left, 1, theme.line)

    def paint_line(self, index: int, y: int) -> None:
        super().paint_item(index, y)
