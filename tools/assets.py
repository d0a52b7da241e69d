"""Regenerate the data modules from assets/ and the mode files: `python -m tools.assets`."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from stackwell_host.assets.font import compile_font, pack_font, read_sheet
from stackwell_host.assets.rtttl import compile_effect, compile_tune, parse
from stackwell_host.errors import UserError
from stackwell_host.themes.library import default_theme
from tools import catalogue, course, looks, portraits, registry
from tools.pictures import modes, night, prizes
from tools.pictures.sheet import Sheet

ROOT = Path(__file__).resolve().parent.parent
BYTES_PER_LINE = 23  # All that fit: with fewer, `ruff format` would join a short last line on.
CLEARS = "\nCLEARS = (SINGLE, DOUBLE, TRIPLE, QUAD)  # By lines - 1.\n"
PICTURES = "tools/pictures/", "stackwell_fw.render.pictures"  # their source, and their format


def generate() -> dict[Path, str]:
    """Return the text that each generated file should have."""
    return {
        ROOT / "docs/numbers.md": registry.page(catalogue.declared_modes()),
        ROOT / "lib/stackwell/assets/font_data.py": _font_module(),
        ROOT / "lib/stackwell/assets/narrow_font.py": _narrow_font_module(),
        ROOT / "lib/stackwell/assets/look_data.py": _look_module(),
        ROOT / "lib/stackwell/assets/portraits.py": _portraits_module(),
        ROOT / "lib/stackwell/assets/night.py": _night_module(),
        ROOT / "lib/stackwell/assets/mode_pictures.py": _mode_pictures_module(),
        ROOT / "lib/stackwell/assets/prizes.py": _prizes_module(),
        ROOT / "lib/stackwell/assets/fanfares.py": _sound_module("Fanfares", "fanfares"),
        ROOT / "lib/stackwell/sound/effects.py": _sound_module("Sound effects", "effects") + CLEARS,
        ROOT / "lib/stackwell/assets/tunes.py": _tunes_module(),
        ROOT / "lib/stackwell/modes/shared/names.py": catalogue.names_module(),
        ROOT / "lib/stackwell/modes/shared/catalogue.py": catalogue.catalogue_module(),
        ROOT / "host_sim/stackwell_host/course/course.txt": course.course_text(),
    }


def _font_module() -> str:
    text = _heading("Bitmap fonts", "assets/fonts/", "stackwell_host.assets.font")
    for name in ("large", "small"):
        source = f"assets/fonts/{name}.txt"
        text += _constant(name.upper(), compile_font(_read(source), source))
    return text


def _narrow_font_module() -> str:
    small, narrow = (f"assets/fonts/{name}.txt" for name in ("small", "narrow"))
    glyphs = read_sheet(_read(small), small) | read_sheet(_read(narrow), narrow)
    text = _heading("The narrow font", "assets/fonts/", "stackwell_host.assets.font")
    return text + _constant("NARROW", pack_font(glyphs, narrow))


def _look_module() -> str:
    text = _heading("Theme and art", "their sources", "stackwell.gfx.theme_format")
    text += _constant("DEFAULT_THEME", default_theme())
    text += "DIGITS = (  # Each as its lower and upper four rows.\n"
    for picture in looks.pictures("digits.txt"):
        text += "".join(f"    {_literal(looks.as_stamp(picture, y))},\n" for y in (0, 4))
    return text + ")\n"


def _portraits_module() -> str:
    text = _heading("Portraits", "assets/looks/portraits.txt", "tools.portraits")
    text += (
        "COLOURS = (\n" + "".join(f"    0x{each:04X},\n" for each in portraits.colours()) + ")\n"
    )
    text += "# ruff: noqa: ISC004\n# fmt: off\nPORTRAITS = (\n"
    for runs in portraits.runs():
        starts = range(0, len(runs), BYTES_PER_LINE)
        text += (
            "\n".join(f"    {_literal(runs[at : at + BYTES_PER_LINE])}" for at in starts) + ",\n"
        )
    return text + ")\n"


def _night_module() -> str:
    text = _heading("Scenery", *PICTURES)
    for draw in night.SCENERY:
        text += _constant(draw.__name__.upper(), draw().packed())
    text += "\n# The title's stacks, from assets/looks/title.txt: a byte a cell.\n"
    for name, picture in zip(("LEFT", "FLOOR", "RIGHT"), looks.pictures("title.txt"), strict=True):
        text += _constant(name, looks.as_grid(picture))
    return text


def _mode_pictures_module() -> str:
    names = " ".join(draw.__name__.upper() for draw in modes.MODES[:-1])
    text = _heading("The modes' pictures", *PICTURES) + _pictures("PICTURES", modes.MODES)
    return text + f'NAMES = (  # the last picture has none\n    "{names}"\n)\n'


def _prizes_module() -> str:
    text = _heading("Medals and endings", *PICTURES)
    return text + _pictures("MEDALS", prizes.MEDALS) + _pictures("ENDINGS", prizes.ENDINGS)


def _pictures(name: str, drawings: Sequence[Callable[[Sheet], None]]) -> str:
    """Each under its own name, and then a tuple of them."""
    text = members = ""
    for draw in drawings:
        draw(sheet := Sheet())
        text += _constant(draw.__name__.upper(), sheet.packed())
        members += f"    {draw.__name__.upper()},\n"
    return f"{text}{name} = (\n{members})\n"


def _sound_module(subject: str, name: str) -> str:
    source = f"assets/sound/{name}.txt"
    text = _heading(subject, "assets/sound/", "stackwell.sound.track")
    for number, line in enumerate(_read(source).splitlines(), 1):
        if line.strip() and not line.startswith("//"):
            priority, rtttl = line.split(maxsplit=1)
            where = f"{source}, line {number}"
            effect = compile_effect(rtttl, int(priority), where)
            text += _constant(parse(rtttl, where).name.upper(), effect)
    return text


def _tunes_module() -> str:
    text = _heading("Looping tunes", "assets/sound/tunes/", "stackwell.sound.track")
    names = []
    for path in sorted(ROOT.glob("assets/sound/tunes/*.rtttl")):
        source = path.relative_to(ROOT).as_posix()
        rtttl = _read(source)
        names.append(parse(rtttl, source).name.upper())
        text += _constant(names[-1], compile_tune(rtttl, source))
    text += "\nTUNES = (\n" + "".join(f"    {name},\n" for name in names) + ")\n"
    return text + "NAMES = (\n" + "".join(f'    "{name}",\n' for name in names) + ")\n"


def _read(source: str) -> str:
    return (ROOT / source).read_text(encoding="utf-8")


def _heading(subject: str, source: str, compiler: str) -> str:
    return (
        f'"""{subject}, generated from {source} by `python -m tools.assets`. Do not edit.\n\n'
        f'`{compiler}` describes the format.\n"""\n\n'
    )


def _constant(name: str, data: bytes) -> str:
    """Spell an assignment of bytes the way that `ruff format` would."""
    starts = range(0, len(data), BYTES_PER_LINE)
    lines = [_literal(data[start : start + BYTES_PER_LINE]) for start in starts]
    if len(lines) == 1 and len(one_line := f"{name}: bytes = {lines[0]}") <= 100:
        return one_line + "\n"
    return f"{name}: bytes = (\n" + "".join(f"    {line}\n" for line in lines) + ")\n"


def _literal(data: bytes) -> str:
    return 'b"' + "".join(f"\\x{byte:02x}" for byte in data) + '"'


def main() -> None:
    try:
        files = generate()
    except UserError as error:
        sys.exit(f"nothing was written: {error}")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        print("wrote", path.relative_to(ROOT))


if __name__ == "__main__":
    main()
