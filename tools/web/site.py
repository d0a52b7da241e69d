"""Describes the site to the page's code. web/src/site.ts has the type of what this returns."""

import dataclasses
import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from stackwell.formats import envelope, replay_head
from stackwell_host import course, user_data
from stackwell_host.boards import Board, board_names, load_board
from stackwell_host.build import image, layout
from stackwell_host.install import ports
from stackwell_host.replays.theatre import AUTOPLAY
from stackwell_host.sim import key_codes, key_presets
from stackwell_host.sim.circuit import on_plain_pins, with_extras
from stackwell_host.themes import library
from stackwell_host.themes.folder import BUILT_IN, DEFAULT
from stackwell_host.themes.reader import load_theme
from tools.web import firmware, install

Json = dict[str, Any]


class Files:
    """The site's data files. A name holds a hash of the content, so caches never go stale."""

    def __init__(self) -> None:
        self.by_url: dict[str, bytes] = {}

    def add(self, stem: str, suffix: str, content: bytes) -> str:
        url = f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}{suffix}"
        self.by_url[url] = content
        return url

    def add_bundle(self, stem: str, files: Mapping[str, bytes]) -> str:
        """A zip, compressed as a whole: many small modules shrink far more that way."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for path, content in files.items():
                # A bare ZipInfo has a fixed date, so the same files give the same name.
                archive.writestr(zipfile.ZipInfo(path.lstrip("/")), content)
        return self.add(stem, ".bin", zlib.compress(buffer.getvalue(), 9))


def describe(files: Files, images: Path) -> Json:
    """`images` is the folder that holds any one-file images."""
    layouts: list[list[Json]] = []
    boards = [_board(load_board(name), files, layouts, images) for name in board_names()]
    lessons = {layout.COURSE: course.device_file()}
    return {
        "version": version("stackwell"),
        "firmware": files.add_bundle("data/firmware", firmware.modules() | lessons),
        "boards": boards,
        "themes": _themes(),
        "sourceUrl": install.source_url(),
        "usbVendor": ports.RASPBERRY_PI,
        "themeFolder": layout.THEME_FOLDER,
        "keys": {
            "layouts": layouts,
            "defaultPreset": key_presets.DEFAULT_PRESET,
            "gamepadButtons": key_presets.GAMEPAD_BUTTONS,
            "needed": key_presets.NEEDED,
            "names": {code: key.name for code, key in key_codes.KEYS.items()},
        },
        "saves": {
            "folder": layout.DATA_FOLDER,
            "autoplay": AUTOPLAY,
            "maxFileBytes": user_data.MAX_FILE_BYTES,
            "replayMagic": envelope.REPLAY.decode(),
            "versions": {magic.decode(): number for magic, number in envelope.VERSIONS.items()},
            "maxReplayBytes": replay_head.MAX_SIZE,
        },
    }


def _board(board: Board, files: Files, layouts: list[list[Json]], images: Path) -> Json:
    simulated = with_extras(on_plain_pins(board))
    presets = {}
    for name, bindings in key_presets.presets(simulated).items():
        rows = [binding._asdict() for binding in bindings]
        if rows not in layouts:
            layouts.append(rows)
        presets[name] = layouts.index(rows)
    # By this name the service worker tells which of a new release's themes a player had.
    themes = f"data/themes-{board.width}x{board.height}"
    release = install.release(board, lambda content: files.add("install/file", "", content))
    return {
        "id": board.id,
        "name": board.name,
        "width": board.width,
        "height": board.height,
        "glass": dataclasses.asdict(board.glass),
        "source": simulated.source(),
        "buttons": simulated.buttons,
        "backlight": simulated.backlight,
        "buzzer": simulated.buzzer,
        "powerOff": simulated.power_off,
        "presets": presets,
        "arrows": key_presets.arrows(simulated),
        "themes": files.add_bundle(themes, library.built_in_files(board)),
        "release": files.add("install/release", ".json", json.dumps(release).encode()),
        "images": _images(board, files, images),
    }


def _themes() -> list[Json]:
    folders = {"": DEFAULT} | {slug: BUILT_IN / slug for slug in library.built_in_slugs()}
    return [{"id": slug, "name": load_theme(folder).name} for slug, folder in folders.items()]


def _images(board: Board, files: Files, folder: Path) -> dict[str, str]:
    """The addresses of those that were built, by chip."""
    urls = {}
    for chip in image.chips_for(board):
        path = folder / image.image_name(board, chip)
        if path.is_file():
            urls[chip] = f"images/{path.name}"
            files.by_url[urls[chip]] = path.read_bytes()
    return urls
