"""Which sections and keys a theme.ini has."""

from dataclasses import dataclass, field

from stackwell.gfx import theme_format
from stackwell_host.errors import UserError
from stackwell_host.themes import ini
from stackwell_host.themes.ini import Entry, Section, shown
from stackwell_host.themes.model import CELL_COLOURS, SCREEN_COLOURS
from stackwell_host.themes.source import Source
from stackwell_host.themes.values import nearest, plain

Entries = dict[str, Entry]

_COLOURS = (*SCREEN_COLOURS, *CELL_COLOURS)
KEYS = {
    "theme": ("name",),
    "colours": _COLOURS,
    "blocks": (
        *("gap", "joined", "rim", "corners", "tiles", "pick", "tint"),
        *("ghost_opacity", "grid_opacity"),
    ),
    "background": ("picture", "title", "panel_opacity", "well_opacity", "dither"),
    "font": ("large", "small"),
    "music": (),  # its keys are the tunes' names
    "effects": tuple(theme_format.EFFECT_NAMES.lower().split()),
    "stage": ("level", "picture", "tune", *_COLOURS),
}


@dataclass
class Settings:
    sections: dict[str, Entries] = field(default_factory=lambda: {name: {} for name in KEYS})
    stages: list[tuple[Section, Entries]] = field(default_factory=list)


def read_settings(source: Source) -> Settings:
    settings = Settings()
    for section in ini.read_sections(source.read_ini(), source.source):
        name = plain(section.name)
        if name.startswith("stage"):
            name = "stage"
            settings.stages.append((section, entries := {}))
        elif name in KEYS:
            entries = settings.sections[name]
        else:
            raise UserError(
                f"{section.where}: [{shown(section.name)}]: unknown section; {nearest(name, KEYS)}"
            )
        for entry in section.entries:
            _add(entries, entry, name)
    return settings


def _add(entries: Entries, entry: Entry, section: str) -> None:
    key = plain(entry.key)
    if KEYS[section] and key not in KEYS[section]:
        homes = [name for name, keys in KEYS.items() if key in keys]
        mend = f"move it to [{homes[0]}]" if homes else nearest(key, KEYS[section])
        raise entry.mistake(f"unknown key in [{section}]; {mend}")
    if key in entries and (entries[key].value, entries[key].text) != (entry.value, entry.text):
        first = entries[key].where.rpartition(", ")[2]
        raise entry.mistake(f"is already set on {first}; remove one")
    if entry.value or entry.text:  # a key with nothing after it is left out
        entries[key] = entry
