"""The colours, fonts, pictures and tunes in use. `formats.theme_file` makes one from a file."""

from stackwell.gfx import theme_format as form
from stackwell.gfx.looks import ON_BACKGROUND, ON_PANEL
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from stackwell.gfx.interfaces import File

    class LevelColours(Protocol):
        def shift(self, place: int, colour: int) -> int: ...


# Places in `colours`. The first three are also the layers that may lie over a picture.
BACKGROUND = const(0)
PANEL = const(1)
WELL = const(2)
LINE = const(3)
TEXT = const(4)
DIM = const(5)
ACCENT = const(6)
PIECES = const(7)  # the first of seven
_COLOURS = const(14)

STAGE_HEAD_SIZE = const(3 + 2 * _COLOURS)


class Theme:
    """Holds one stage at a time. `sections[tag << 8 | number]` is an offset and a length."""

    def __init__(self, file: "File", flags: int, sections: "dict[int, tuple[int, int]]") -> None:
        self.file = file
        self.flags = flags
        self.sections = sections
        self.name = ""
        self.file_name = ""  # without its suffix; empty for the default
        self.gap = 1
        self.large = self.small = b""
        self.title_picture = form.NONE
        self.has_pictures = False
        self.clear_ink = -1  # the ink that lets a picture through, if there can be one
        self.textured = bool(flags & form.TEXTURED)
        self.shades = 16 if self.textured else 4
        self.tunes: list[bytes] = []
        self.effects: dict[bytes, bytes] = {}
        self.stage_levels = b""

        self.own_colours: list[int] = []  # the player's, for each piece; 0 leaves it as it is
        self.tinter: Callable[[Theme], Callable[[int, int], object]]  # loads what applies those
        self._tint: Callable[[int, int], object] | None = None

        self.stage = -1
        self.colours = [0] * _COLOURS
        self.inks = bytearray(8 * 16 * self.shades * 2)
        self._head = bytearray(STAGE_HEAD_SIZE)

    def is_light(self) -> bool:
        """Whether it is colours alone, with no pictures, textures, fonts or sounds to hold."""
        return all([key >> 8 in (form.STAGE, form.SLOTS) for key in self.sections])

    def stage_at(self, level: int) -> int:
        stage = len(self.stage_levels) - 1
        while stage and self.stage_levels[stage] > level:
            stage -= 1
        return stage

    def expect_stages(self, expected: bool) -> None:
        """Say whether the stage may change in play. Otherwise the tint's 4 KB can be unloaded."""
        is_needed = expected and self.own_colours and len(self.stage_levels) > 1
        self._tint = (self._tint or self.tinter(self)) if is_needed else None

    def enter_stage(self, stage: int, level: "LevelColours | None" = None) -> None:
        """Read a stage over the last one. After `expect_stages` it never allocates."""
        if stage != self.stage:
            self._read_stage(stage)
        head, colours = self._head, self.colours
        for i in range(PIECES):
            colour = head[3 + 2 * i] | head[4 + 2 * i] << 8
            colours[i] = level.shift(i, colour) if level else colour
        self.background = colours[BACKGROUND]
        self.panel = colours[PANEL]
        self.line = colours[LINE]
        self.text = colours[TEXT]
        self.dim = colours[DIM]
        self.accent = colours[ACCENT]
        if not self.has_pictures:  # the gaps of a piece on a card have the card's colour
            for slot in range(ON_PANEL >> 4, ON_BACKGROUND >> 4):
                self.inks[2 * slot * self.shades] = self.panel >> 8
                self.inks[2 * slot * self.shades + 1] = self.panel & 255

    def _read_stage(self, stage: int) -> None:
        self.stage = stage
        head, colours = self._head, self.colours
        self.file.seek(self.sections[form.STAGE << 8 | stage][0])
        self.file.readinto(head)
        self.file.readinto(self.inks)
        self.picture = head[1]
        self.tune = head[2]
        for i in range(_COLOURS):
            colours[i] = head[3 + 2 * i] | head[4 + 2 * i] << 8
        if self.own_colours:
            tint = self._tint or self.tinter(self)
            for i in range(len(self.own_colours)):
                if self.own_colours[i]:
                    tint(i, self.own_colours[i])

    def read(self, tag: int, number: int) -> bytes:
        """A section, or nothing if the theme has no such one."""
        offset, length = self.sections.get(tag << 8 | number, (0, 0))
        self.file.seek(offset)
        return self.file.read(length)
