"""Writes a GIF a frame at a time, each holding only the pixels that changed.

Pillow's own `save_all` keeps every frame in memory, which for a Marathon is gigabytes.
"""

import struct
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from stackwell_host.sim.panel import Pixels, to_rgb

_MOST_COLOURS = 255  # one more is the transparent one
_LONGEST_MS = 60_000
_LEAVE_IN_PLACE = 1
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"


class GifWriter:
    def __init__(self, file: BinaryIO, scale: int) -> None:
        self._file = file
        self._scale = scale
        self._shown: Pixels | None = None
        self._waiting: Pixels | None = None  # a frame is written once its duration is known
        self._ms = 0

    def add(self, pixels: Pixels, ms: int) -> None:
        same = self._waiting is not None and np.array_equal(pixels, self._waiting)
        if not same or self._ms > _LONGEST_MS:
            self._flush()
            self._waiting = pixels.copy()
        self._ms += ms

    def finish(self) -> None:
        self._flush()
        self._file.write(b";")

    def _flush(self) -> None:
        pixels, scale = self._waiting, self._scale
        if pixels is None:
            return
        if self._shown is None:
            height, width = pixels.shape
            size = struct.pack("<HH3x", width * scale, height * scale)
            self._file.write(b"GIF89a" + size + _LOOP_FOR_EVER)
            changed = np.ones(pixels.shape, bool)
        else:
            changed = pixels != self._shown
            changed[0, 0] |= not changed.any()
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        top, left = int(rows[0]), int(columns[0])
        box = np.s_[top : rows[-1] + 1, left : columns[-1] + 1]
        image = _paletted(pixels[box], changed[box])
        image = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
        chunks = GifImagePlugin.getdata(
            image,
            (left * scale, top * scale),
            duration=self._ms,
            transparency=0,
            disposal=_LEAVE_IN_PLACE,
            include_color_table=True,
        )
        self._file.writelines(chunks)
        self._shown, self._ms = pixels, 0


def _paletted(pixels: Pixels, changed: NDArray[np.bool_]) -> Image.Image:
    """The changed pixels, in colours from 1 up; the rest are 0."""
    colours, places = np.unique(pixels[changed], return_inverse=True)
    if len(colours) <= _MOST_COLOURS:
        palette = to_rgb(colours[np.newaxis]).tobytes()
    else:
        reduced = Image.fromarray(to_rgb(pixels[changed][np.newaxis])).quantize(_MOST_COLOURS)
        places = np.asarray(reduced)[0]
        palette = bytes(reduced.getpalette() or [])[: 3 * _MOST_COLOURS]
    indices = np.zeros(pixels.shape, np.uint8)
    indices[changed] = places + 1
    image = Image.fromarray(indices)
    image.putpalette(b"\0\0\0" + palette)
    return image
