"""What all results share: a banner, a ceremony, a few lines and figures, and further pages."""

from stackwell.controls import pad
from stackwell.controls.actions import RETRY
from stackwell.gfx.pen import CENTRE
from stackwell.gfx.theme import ACCENT, BACKGROUND, DIM, PANEL, PIECES
from stackwell.kernel.navigation import TITLE
from stackwell.menus.menu import Item, MenuScreen
from stackwell.portable import const
from stackwell.programs.home.button_grid import ButtonGrid
from stackwell.programs.home.ceremony import LOST, Ceremony
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.screen import Ui
    from stackwell.programs.home.ceremony import Story

_LINES = const(3)
# By ending: the banner's colour, and that of its letters.
_BANNERS = ((PANEL, DIM), (DIM, BACKGROUND), (PIECES + 3, BACKGROUND), (ACCENT, BACKGROUND))


class StoryScreen(MenuScreen):
    """`again` plays again, `extra` may stand under that, and `replay` is WATCH and KEEP.

    A screen of this kind says what its `lines` and `highlights` are, and paints its other pages.
    """

    extra_actions = (RETRY,)
    menu: ButtonGrid
    highlights: "Sequence[tuple[str, str]]"
    pages = 2

    def __init__(
        self,
        ui: "Ui",
        verdict: str,
        story: "Story",
        again: Item,
        extra: "Item | None",
        replay: "Sequence[Item]",
    ) -> None:
        watch, keep = (list(replay) + [None, None])[:2]
        more, title = Item("MORE", self.turn_page), Item("TITLE", self.go_back)
        self._buttons = ButtonGrid(ui.display, (again, extra, more, watch, keep, title))
        super().__init__(ui, verdict, ())
        pen = ui.display.pen
        scale = self._scale = 2 if pen.tall and pen.wide else 1
        self.story = story
        self.page = 0
        self.cards = 4 if pen.wide else 3
        self.heading_height = 13 * scale
        self._pitch = pen.note[0] + scale + 1
        self._card_height = 24 + 8 * (scale - 1)
        self._cards_top = self.menu.top - self._card_height - scale + 1
        self._lines_top = self._cards_top - _LINES * self._pitch - 3
        sky = (0, self.heading_height, pen.canvas.width, self._lines_top - self.heading_height)
        self.ceremony = Ceremony(ui, sky, story, scale)

    def lay_out(self, items: "Sequence[Item]") -> ButtonGrid:
        return self._buttons

    def lines(self) -> "Sequence[str]":
        raise NotImplementedError

    def paint_page(self, top: int) -> None:
        raise NotImplementedError

    def refresh_lines(self) -> None:
        """Its lines have changed, so their page is shown."""
        if self.page:
            self.page = self.pages - 1
            self.turn_page()
        self.ui.display.invalidate(self._lines_top, self._cards_top - self._lines_top)

    def refresh_hint(self) -> None:
        """It has none."""

    def go_back(self) -> None:
        self.ui.navigation.switch(TITLE)

    def turn_page(self) -> None:
        self.page = (self.page + 1) % self.pages
        self.ui.display.invalidate(0, self.menu.top)

    def press(self, button: int) -> None:
        self.ceremony.skip()
        role, again = self.ui.profile.keymap.menu_roles[button], self.menu.items[0].action
        if button == pad.KEY_RETRY and again:
            again()
        elif role in (pad.LEFT, pad.RIGHT):
            self.menu.move_across(role)
            self.ui.sound.play(effects.CURSOR)
        else:
            super().press(button)

    def tick(self) -> None:
        super().tick()
        self.ceremony.tick()

    def draw(self) -> bool:
        return not self.page and self.ui.frame.has_time() and self.ceremony.draw()

    def paint(self) -> None:
        display = self.ui.display
        if display.canvas.bottom > self._lines_top or self.page:
            display.paint_ground()
        if self.page:
            self.paint_page(self.heading_height + 3 * self._scale)
        else:
            self.ceremony.paint()
            self._paint_lines()
            self._paint_cards()
        if display.canvas.top < self.heading_height:
            self.paint_heading()
        self.menu.paint()

    def paint_heading(self) -> None:
        pen, theme, scale = self.ui.display.pen, self.ui.display.theme, self._scale
        ground, letters = _BANNERS[self.story.ending]
        width, height = pen.canvas.width, self.heading_height
        pen.canvas.fill(0, 0, width, height, theme.colours[ground])
        text = (self.story.name if self.page else self.heading).encode()
        pen.write(
            text, width // 2, 2 * scale - 1, theme.colours[letters], theme.large, CENTRE, scale
        )
        if self.story.ending == LOST:
            pen.canvas.fill(0, height - scale, width, scale, theme.line)

    def _paint_lines(self) -> None:
        pen, y = self.ui.display.pen, self._lines_top + 3
        if y >= pen.canvas.bottom or self._cards_top <= pen.canvas.top:
            return
        lines = [line for line in self.lines() if line]
        y += (_LINES - len(lines)) * self._pitch // 2
        for index, line in enumerate(lines):
            colour = pen.theme.text if index else pen.theme.dim
            pen.write(line.encode(), pen.canvas.width // 2, y, colour, pen.note, CENTRE)
            y += self._pitch

    def _paint_cards(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        y, height = self._cards_top, self._card_height
        if y >= pen.canvas.bottom or y + height <= pen.canvas.top:
            return
        shown, inset = self.highlights[: self.cards], 2 * self._scale
        step = (pen.canvas.width - 4) // len(shown)
        for index, (label, value) in enumerate(shown):
            x = pen.canvas.width // 2 + (2 * index + 1 - len(shown)) * step // 2
            if index:
                pen.canvas.fill(x - step // 2, y + inset, 1, height - 2 * inset, theme.line)
            pen.write(label.encode(), x, y + inset, theme.dim, theme.small, CENTRE, 1, step - 3)
            line = y + height - inset - theme.large[0]
            pen.write(value.encode(), x, line, theme.text, theme.large, CENTRE, 1, step - 3)
