"""Read a theme's folder. What it leaves out comes from the default theme."""

import unicodedata
from dataclasses import replace
from pathlib import Path

from stackwell_host.assets.font import PLACEHOLDER
from stackwell_host.assets.inks import Palette
from stackwell_host.errors import UserError
from stackwell_host.themes import fonts, images, sounds, values
from stackwell_host.themes.folder import DEFAULT
from stackwell_host.themes.ini import Entry, Section, shown
from stackwell_host.themes.model import (
    CELL_COLOURS,
    SCREEN_COLOURS,
    Blocks,
    Picture,
    Stage,
    Strip,
    Theme,
)
from stackwell_host.themes.settings import Entries, read_settings
from stackwell_host.themes.source import Source, open_source

MAX_NAME = 16
MAX_GAP = 3
MAX_STAGES = 8
MAX_LEVEL = 99
MAX_STRIPS = 12
MAX_RANDOM_TILES = 8
TILES_BY_SHAPE = (1, 7, 10, 13)

_LOOKALIKES = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


def load_theme(folder_or_zip: str | Path) -> Theme:
    folder = open_source(folder_or_zip)
    own, default = read_settings(folder), read_settings(open_source(DEFAULT))
    sections = {name: default.sections[name] | own.sections[name] for name in own.sections}
    background = sections["background"]
    name = own.sections["theme"].get("name")
    tunes = sounds.read_tunes(folder, sections["music"])
    pictures = _Pictures(folder)
    first = Stage(0, _palette(sections), pictures.get(background["picture"]), None)
    stages = _stages(first, own.stages, pictures, list(tunes))
    return Theme(
        source=folder.source,
        name=_device_name(name.text if name else "") or _device_name(folder.name) or "Theme",
        blocks=_blocks(folder, sections["blocks"]),
        title=pictures.get(background["title"]) if "title" in background else stages[0].picture,
        panel_opacity=values.opacity(background["panel_opacity"]),
        well_opacity=values.opacity(background["well_opacity"]),
        dither=values.switch(background["dither"]),
        stages=stages,
        fonts={
            size: fonts.read_font(folder, entry, size)
            for size, entry in sections["font"].items()
            if not values.is_none(entry)
        },
        tunes=tunes,
        effects={
            key: sounds.read_effect(folder, key, entry)
            for key, entry in sections["effects"].items()
        },
        files=frozenset(folder.files_read),  # last, when all have been read
    )


def _device_name(name: str) -> str:
    """Accents come off, and any other character that the fonts lack becomes the placeholder."""
    letters = unicodedata.normalize("NFC", " ".join(name.split()).translate(_LOOKALIKES))
    return "".join(map(_in_ascii, letters))[:MAX_NAME].strip()


def _in_ascii(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character)
    bare = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return bare if bare.isascii() and bare.isprintable() else chr(PLACEHOLDER)


class _Pictures:
    """Opens each picture once, so that two uses of it can share their room on the device."""

    def __init__(self, folder: Source) -> None:
        self._folder = folder
        self._opened: dict[str, Picture] = {}

    def get(self, entry: Entry) -> Picture | None:
        if values.is_none(entry):
            return None
        name = entry.text.replace("\\", "/")
        if name not in self._opened:
            self._opened[name] = Picture(name, images.open_image(self._folder, entry, name))
        return self._opened[name]


def _palette(sections: dict[str, Entries]) -> Palette:
    colours, blocks = sections["colours"], sections["blocks"]
    return Palette(
        **{key: values.colour(colours[key]) for key in SCREEN_COLOURS},
        cells={letter: values.colour(colours[key]) for key, letter in CELL_COLOURS.items()},
        ghost_opacity=values.opacity(blocks["ghost_opacity"]),
        grid_opacity=values.opacity(blocks["grid_opacity"]),
    )


def _recoloured(palette: Palette, entries: Entries) -> Palette:
    def colour(key: str, before: tuple[int, int, int]) -> tuple[int, int, int]:
        return values.colour(entries[key]) if key in entries else before

    return Palette(
        **{key: colour(key, getattr(palette, key)) for key in SCREEN_COLOURS},
        cells={letter: colour(key, palette.cells[letter]) for key, letter in CELL_COLOURS.items()},
        ghost_opacity=palette.ghost_opacity,
        grid_opacity=palette.grid_opacity,
    )


def _stages(
    first: Stage, sections: list[tuple[Section, Entries]], pictures: _Pictures, tunes: list[str]
) -> tuple[Stage, ...]:
    """Each stage is the one before with its own changes. One from level 1 changes the first."""
    stages = [first]
    for level, entries in _by_level(sections):
        stage = replace(stages[-1], palette=_recoloured(stages[-1].palette, entries))
        if "picture" in entries:
            stage = replace(stage, picture=pictures.get(entries["picture"]))
        if "tune" in entries:
            stage = replace(stage, tune=_tune_name(entries["tune"], tunes))
        if level <= 1:
            stages[0] = stage
        elif len(stages) == MAX_STAGES:
            raise entries["level"].mistake(f"too many stages; keep to {MAX_STAGES} with the first")
        else:
            stages.append(replace(stage, level=level))
    return tuple(stages)


def _by_level(sections: list[tuple[Section, Entries]]) -> list[tuple[int, Entries]]:
    levels: dict[int, Entries] = {}
    for section, entries in sections:
        if "level" not in entries:
            raise UserError(
                f"{section.where}: [{shown(section.name)}]: has no level; "
                "say where it starts, as in level = 5"
            )
        level = max(1, values.whole_number(entries["level"], 0, MAX_LEVEL))
        if level in levels:
            raise entries["level"].mistake("another stage starts there; give each its own level")
        levels[level] = entries
    return sorted(levels.items())


def _tune_name(entry: Entry, tunes: list[str]) -> str | None:
    name = values.plain(entry.text)
    if name in tunes:
        return name
    if name in sounds.ANY_TUNE:
        return None
    mend = values.nearest(name, [*tunes, "any"]) if tunes else "add it there, as name = RTTTL"
    raise entry.mistake(f"[music] has no such tune; {mend}")


def _blocks(folder: Source, entries: Entries) -> Blocks:
    random = values.choice(entries["pick"], "shape", "random") == "random"
    strips = _strips(folder, entries["tiles"], random)
    if random and not strips:
        raise entries["pick"].mistake("there are no tiles to pick from; add tiles = FILE.png")
    return Blocks(
        gap=values.whole_number(entries["gap"], 0, MAX_GAP),
        joined=values.switch(entries["joined"]),
        rim=values.switch(entries["rim"]),
        round_corners=values.choice(entries["corners"], "round", "square") == "round",
        strips=strips,
        random=random,
        tint=values.switch(entries["tint"]),
    )


def _strips(folder: Source, entry: Entry, random: bool) -> tuple[Strip, ...]:
    if values.is_none(entry):
        return ()
    names = [entry.text] if folder.holds(entry.text) else entry.text.strip(",").split(",")
    if len(names) > MAX_STRIPS:
        raise entry.mistake(f"too many strips; keep to {MAX_STRIPS}")
    strips = tuple(_strip(folder, entry, name.strip().strip("\"'"), random) for name in names)
    if len({len(strip.tiles) for strip in strips}) > 1:
        raise entry.mistake("the strips differ in their count of tiles; draw the same in each")
    return strips


def _strip(folder: Source, entry: Entry, name: str, random: bool) -> Strip:
    """Square tiles in a row or a column."""
    image = images.open_image(folder, entry, name)
    side, length = sorted(image.size)
    count = round(length / side)
    allowed = range(1, MAX_RANDOM_TILES + 1) if random else TILES_BY_SHAPE
    if count not in allowed or abs(length / side - count) > 0.2:
        counts = f"1 to {MAX_RANDOM_TILES}" if random else "1, 7, 10 or 13"
        other = "" if random else ", or set pick = random"
        raise entry.mistake(
            f"{shown(name)} is {image.width}x{image.height}; "
            f"draw {counts} square tiles side by side{other}"
        )
    edges = [(i * length // count, (i + 1) * length // count) for i in range(count)]
    across = image.width >= image.height
    boxes = [(start, 0, end, side) if across else (0, start, side, end) for start, end in edges]
    return Strip(name.replace("\\", "/"), tuple(image.crop(box) for box in boxes))
