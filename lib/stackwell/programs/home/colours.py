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
    from stackwell.profile.profile import Profile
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
_PRESETS = (  # for I J L O S T Z
    ("THEME", (0, 0, 0, 0, 0, 0, 0)),
    ("RAINBOW", (0xE9C7, 0xFC43, 0xF6A4, 0x3E09, 0x2EBD, 0x3B5E, 0xAA5C)),
    ("PASTEL", (0xFD35, 0xD774, 0xB5BF, 0x9F39, 0xF59E, 0xFE72, 0x9EBF)),
    ("EMBERS", (0xE1C7, 0xFE8B, 0xB1CF, 0xFC43, 0xFC96, 0xFF58, 0xB347)),
    ("OCEAN", (0x2EBD, 0xAFB7, 0x3B5E, 0x1532, 0x9C1F, 0xEF9E, 0x5D3B)),
    # They differ in lightness and along blue and yellow, not along red and green.
    ("RED-GREEN AID", (0xD2E0, 0xF728, 0x0396, 0x04EE, 0xCBD4, 0xFFFF, 0x5DBD)),
    ("ALL WHITE", (0xE73C,) * 7),
)


class _PieceMenu(Menu):
    """Each line shows its piece, on a small card."""

    tiles: "TileSet"
    skins: Skins
    shapes: "list[Shape]"

    def paint_item(self, index: int, y: int) -> None:
        super().paint_item(index, y)
        if not 0 < index <= len(STANDARD):
            return
        shape, size = self.shapes[index - 1], self.tiles.size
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
        ui.display.renderer.tinter(ui.display.theme)  # loads it, while there is room in one piece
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
        size = self.menu.row_height // 2 - 2
        self.menu.tiles = display.renderer.tile_set(size, display.theme, display.tile_memory)
        self.menu.skins = Skins(display.theme, 0)

    def changed(self, item: Item) -> None:
        self._themes.use_colours()
        self.menu.items = self._items(self.ui)  # the preset and the pieces' lines follow each other
        self.menu.skins = Skins(self.ui.display.theme, 0)
        self.ui.display.invalidate(0, self.ui.display.canvas.height)

    def _items(self, ui: "Ui") -> "list[Item]":
        items: list[Item] = [_preset_choice(ui.profile)]
        items += [_choice(ui, piece) for piece in range(len(STANDARD))]
        return items + [Item("RESET", self._reset, "BACK TO THE THEME'S COLOURS")]

    def _reset(self) -> None:
        _use_preset(self.ui.profile, 0)
        self.changed(self.menu.items[0])


def _as_it_enters(row: str) -> Shape:
    shape = Shape(row)
    del shape.poses[1:]
    return shape


def _use_preset(profile: "Profile", preset: int) -> None:
    for piece, colour in enumerate(_PRESETS[preset][1]):
        profile.set_mode_option(FIRST_COLOUR_OPTION + piece, colour)


def _preset_choice(profile: "Profile") -> Choice:
    """Colours that are no preset's read as YOUR OWN, which comes before the first."""
    chosen = tuple([profile.mode_options.get(FIRST_COLOUR_OPTION + at, 0) for at in range(7)])
    found = [at for at, preset in enumerate(_PRESETS) if preset[1] == chosen]
    return Choice(
        "PRESET",
        "REPLACES ALL SEVEN",
        range(0 if found else -1, len(_PRESETS)),
        found[0] if found else -1,
        lambda at: _PRESETS[at][0] if at >= 0 else "YOUR OWN",
        lambda at: _use_preset(profile, at),
    )


def _choice(ui: "Ui", piece: int) -> Choice:
    number, profile = FIRST_COLOUR_OPTION + piece, ui.profile
    chosen = profile.mode_options.get(number, 0)
    return Choice(
        "IJLOSTZ"[piece],
        "THIS PIECE, IN EVERY THEME",
        _VALUES if chosen in _VALUES else _VALUES + [chosen],  # a preset has others
        chosen,
        lambda colour: dict(_COLOURS).get(colour, "PRESET"),
        lambda colour: profile.set_mode_option(number, colour),
    )
