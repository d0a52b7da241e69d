"""The folder that `stackwell theme new` writes."""

import io
import re
from pathlib import Path

from PIL import Image, ImageOps

from stackwell_host.assets.font import FIRST_CODE, MAX_WIDTH, unpack_font
from stackwell_host.errors import UserError
from stackwell_host.themes import fonts
from stackwell_host.themes.folder import BUILT_IN, INI_NAME, built_in_folders, find_built_in


def write_starter(folder: Path) -> None:
    files = {
        INI_NAME: Path(__file__).with_name("starter.ini").read_bytes(),
        "background.png": _png(_background()),
        "tiles.png": (BUILT_IN / "sketch/tiles/12.png").read_bytes(),
    }
    files |= {f"font-{size}.png": _png(_sheet(font)) for size, font in fonts.DEFAULTS.items()}
    _write(folder, files)


def write_copy(folder: Path, built_in: str) -> None:
    """The copy has no name of its own, so that it takes its folder's."""
    source = find_built_in(built_in)
    if source is None:
        names = ", ".join(built_in_folders())
        raise UserError(f"there is no built-in theme {built_in!r}; use one of {names}")
    paths = sorted(path for path in source.rglob("*") if path.is_file())
    files = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}
    settings = files[INI_NAME][files[INI_NAME].index(b"[theme]") :]
    files[INI_NAME] = re.sub(rb"(?m)^name =", b";name =", settings, count=1)
    _write(folder, files)


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """Nothing that is already there is replaced."""
    taken = {name.partition("/")[0] for name in files}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path in folder.iterdir():
            if path.name.lower() in taken:
                raise UserError(f"{path} is already there; name a new folder")
        for name, content in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise UserError(f"cannot write to {folder}: {error.strerror}; name a new folder") from None


def _background() -> Image.Image:
    ramp = Image.linear_gradient("L").resize((320, 240))
    return ImageOps.colorize(ramp, "#061420", "#207078")


def _sheet(font: bytes) -> Image.Image:
    """Small letters are left blank, so that they follow the capitals."""
    width, height = MAX_WIDTH + 2, font[0] + 2
    sheet = Image.new("1", (fonts.SHEET_COLUMNS * width, fonts.SHEET_ROWS * height))
    for code, glyph in unpack_font(font).items():
        row, column = divmod(code - FIRST_CODE, fonts.SHEET_COLUMNS)
        if row < fonts.SHEET_ROWS and not chr(code).islower():
            art = Image.frombytes("1", (MAX_WIDTH, font[0]), glyph.rows, "raw", "1;R")
            sheet.paste(art, (column * width + 1, row * height + 1))
    return sheet.convert("RGB")


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
