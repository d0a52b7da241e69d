"""A background picture for one screen: scaled to cover it, in 255 colours that it can show."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from stackwell_host.assets.inks import Colour, Palette, mix, rgb565
from stackwell_host.themes.images import flattened
from stackwell_host.themes.model import Picture, Theme

COLOURS = 255
# No pixel has this index. It is the top byte of every address in the chip's heap, and the collector
# takes any such word in the rows that are being drawn for a pointer, which could keep 20 KB alive.
UNUSED_INDEX = 0x20
_LEVELS = np.array((31, 63, 31))


def compile_picture(
    picture: Picture, size: tuple[int, int], palette: Palette, theme: Theme
) -> bytes:
    """Laying a panel or the well over it changes only its palette, so the device never blends."""
    scaled = ImageOps.fit(picture.image, size, Image.Resampling.LANCZOS)
    image = flattened(scaled, palette.background)
    colours = _best_colours(image, theme.dither)
    colours.insert(UNUSED_INDEX, colours[0])
    swatch = Image.new("P", (1, 1))
    swatch.putpalette([level for colour in colours for level in colour])
    dither = Image.Dither.FLOYDSTEINBERG if theme.dither else Image.Dither.NONE
    layers = (
        (palette.panel, 0),
        (palette.panel, theme.panel_opacity),
        (palette.well, theme.well_opacity),
    )
    palettes = b"".join(
        rgb565(mix(colour, over, opacity)).to_bytes(2, "big")
        for over, opacity in layers
        for colour in colours
    )
    pixels = image.quantize(palette=swatch, dither=dither).tobytes()
    return palettes + pixels.replace(bytes((UNUSED_INDEX,)), b"\0")


def _best_colours(image: Image.Image, dither: bool) -> list[Colour]:
    """Chosen among the panel's own colours, so that dithering also hides its coarse steps."""
    levels = np.asarray(image) * _LEVELS / 255
    if dither:  # A colour between two steps needs both.
        levels += np.indices(levels.shape[:2]).sum(axis=0)[..., None] % 2 * 0.6 - 0.3
    found = Image.fromarray(_as_bytes(levels)).getcolors(1 << 16) or []
    # By the root of their counts, or a wide sky would leave no colours for a small sun.
    weights = np.sqrt([count for count, _ in found]).astype(int)
    sample = np.repeat(np.array([colour for _, colour in found], np.uint8), weights, axis=0)
    reduced = Image.fromarray(sample[None]).quantize(COLOURS, Image.Quantize.MEDIANCUT)
    chosen = _as_bytes(np.reshape(reduced.getpalette() or [], (-1, 3)) * _LEVELS / 255)
    colours = [(red, green, blue) for red, green, blue in chosen.tolist()]
    return (colours + colours[:1] * COLOURS)[:COLOURS]


def _as_bytes(levels: NDArray[np.float64]) -> NDArray[np.uint8]:
    return np.asarray(np.rint(np.rint(levels) * 255 / _LEVELS), dtype=np.uint8)
