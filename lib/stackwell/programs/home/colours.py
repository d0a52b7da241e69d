"""Each piece's colour, whatever the theme."""

from array import array

from stackwell.engine.cells import JOINS
from stackwell.engine.shapes import STANDARD, Shape
from stackwell.gfx.looks import ON_PANEL
from stackwell.gfx.skins import Skins
from stackwell.menus.choices import Choice
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.modes.shared.registry import FIRST_COLOUR_OPTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.gfx.interfaces import TileSet
    from stackwell.kernel.screen import Ui
    from stackwell.store.themes import Themes

USES = ("themes",)

_COLOURS = (  # in RGB565, which is also what is stored
    (0, "THEME"),
    (0xE9C7, "RED"),
    (0xFC43, "ORANGE"),
    (0xF6A4, "YELLOW"),
    (0xAF26, "LIME"),
    (0x3E09, "GREEN"),
    (0x1532, "TEAL"),
    (0x2EBD, "CYAN"),
    (0x3B5E, "BLUE"),
    (0xAA5C, "PURPLE"),
    (0xFBF7, "PINK"),
    (0xA347, "BROWN"),
    (0xE73C, "WHITE"),
)
_VALUES = [colour for colour, _ in _COLOURS]


class _PieceMenu(Menu):
    """Each line shows its piece, on a small card."""

    tiles: "TileSet"
    skins: Skins
    shapes: "list[Shape]"

    def paint_item(self, index: int, y: int) -> None:
        super().paint_item(index, y)
        if index >= len(STANDARD):
            return
        shape, size = self.shapes[index], self.tiles.size
        pose, look = shape.poses[0], array("H", [0])
        middle = self._margin + self.row_height * 5 // 2
        self._display.pen.card(
            middle - 2 * size - 3,
            y + 1,
            4 * size + 6,
            self.row_height - 2,
            self._display.theme.panel,
        )
        left = middle - shape.size * size // 2
        top = y + (self.row_height + 1 + (shape.top + pose.bottom - 1) * size) // 2
        for cell in pose.cells:
            look[0] = cell & JOINS | self.skins.ink(shape.kind, 0) | ON_PANEL
            self.tiles.draw(0, 1, look, left + (cell & 3) * size, top - (cell >> 2 & 3) * size)


class Colours(MenuScreen):
    menu: _PieceMenu

    def __init__(self, ui: "Ui", themes: "Themes") -> None:
        self._themes = themes
        super().__init__(ui, "COLOURS", self._items(ui))
        self.apply_theme()

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        top = self.heading_height
        menu = _PieceMenu(self.ui.display, items, top, self.hint_top - top, self.margin)
        menu.shapes = [_as_it_enters(row) for row in STANDARD]
        return menu

    def drop_theme(self) -> None:
        self.menu.tiles = None  # type: ignore[assignment]

    def apply_theme(self) -> None:
        display = self.ui.display
        self.menu.tiles = display.renderer.tile_set(self.menu.row_height // 2 - 2, display.theme)
        self.menu.skins = Skins(display.theme, 0)

    def changed(self, item: Item) -> None:
        self._themes.use_colours()
        self.menu.skins = Skins(self.ui.display.theme, 0)
        self.ui.display.invalidate(0, self.ui.display.canvas.height)

    def _items(self, ui: "Ui") -> "list[Item]":
        items: list[Item] = [_choice(ui, piece) for piece in range(len(STANDARD))]
        return items + [Item("RESET", self._reset, "BACK TO THE THEME'S COLOURS")]

    def _reset(self) -> None:
        for piece in range(len(STANDARD)):
            self.ui.profile.set_mode_option(FIRST_COLOUR_OPTION + piece, 0)
        self.menu.items = self._items(self.ui)
        self.changed(self.menu.items[0])


def _as_it_enters(row: str) -> Shape:
    shape = Shape(row)
    del shape.poses[1:]
    return shape


def _choice(ui: "Ui", piece: int) -> Choice:
    number, profile = FIRST_COLOUR_OPTION + piece, ui.profile
    chosen = profile.mode_options.get(number, 0)
    return Choice(
        "IJLOSTZ"[piece],
        "THIS PIECE, IN EVERY THEME",
        _VALUES if chosen in _VALUES else _VALUES + [chosen],  # a later release may offer more
        chosen,
        lambda colour: dict(_COLOURS).get(colour, "OTHER"),
        lambda colour: profile.set_mode_option(number, colour),
    )
