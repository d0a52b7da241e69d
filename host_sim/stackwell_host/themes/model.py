"""A theme as it was understood: checked, with every default filled in, for no screen yet."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from stackwell_host.assets.inks import Palette
from stackwell_host.assets.rtttl import Melody

SCREEN_COLOURS = ("background", "panel", "well", "line", "text", "dim", "accent")
# Each key's letter in the grid, in the order of the tiles in a strip.
CELL_COLOURS = {letter.lower(): letter for letter in "IJLOSTZ"} | {
    "garbage": "X",
    "gold": "G",
    "silver": "V",
    "domino": "D",
    "bar": "E",
    "corner": "C",
}


@dataclass(frozen=True, eq=False)
class Picture:
    name: str
    image: Image.Image


@dataclass(frozen=True)
class Strip:
    name: str
    tiles: tuple[Image.Image, ...]


@dataclass(frozen=True)
class Blocks:
    gap: int
    joined: bool
    rim: bool
    round_corners: bool
    strips: tuple[Strip, ...]  # the same tiles, drawn at different sizes
    random: bool
    tint: bool


@dataclass(frozen=True)
class Font:
    name: str
    packed: bytes
    lacking: str


@dataclass(frozen=True)
class Sound:
    melody: Melody
    packed: bytes


@dataclass(frozen=True)
class Stage:
    level: int
    palette: Palette
    picture: Picture | None
    tune: str | None


@dataclass(frozen=True)
class Theme:
    source: str
    name: str
    blocks: Blocks
    title: Picture | None
    panel_opacity: float
    well_opacity: float
    dither: bool
    stages: tuple[Stage, ...]
    fonts: dict[str, Font]  # "large" and "small"
    tunes: dict[str, Sound]
    effects: dict[str, Sound]
    files: frozenset[Path]  # what it was read from

    @property
    def has_pictures(self) -> bool:
        return self.title is not None or any(stage.picture for stage in self.stages)

    @property
    def see_through_well(self) -> bool:
        return self.well_opacity < 1 and any(stage.picture for stage in self.stages)
