"""A strip of tiles as the device's textures: a shade for each pixel, and a few colours a slot."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from stackwell.engine.cells import GARBAGE, LETTERS
from stackwell_host.assets.inks import FIRST_SHADE, KINDS, TEXTURE_SHADES, Palette, Texture
from stackwell_host.themes.images import flattened
from stackwell_host.themes.model import CELL_COLOURS, Blocks

VARIANTS = 8
_PIECE_KINDS = range(1, GARBAGE)
_EDGE_SHADES = 6
_ROOMY = 8
_MID_GREY = (128, 128, 128)


@dataclass(frozen=True)
class Textures:
    by_slot: dict[int, Texture]
    by_size: dict[int, bytes]


def compile_textures(blocks: Blocks, palette: Palette, sizes: Sequence[int]) -> Textures:
    tiles = _tile_numbers(blocks)
    by_slot = {}
    shades: dict[int, list[NDArray[np.uint8]]] = {size: [] for size in sizes}
    for slot in range(KINDS):
        if slot in tiles:
            ground = _MID_GREY if blocks.tint else palette.cells[LETTERS[slot]]
            scaled = [flattened(_scaled(blocks, tiles[slot], size), ground) for size in sizes]
            by_slot[slot], squares = _shaded(scaled, blocks)
        else:
            squares = [_flat(size) for size in sizes]
        for size, square in zip(sizes, squares, strict=True):
            shades[size].append(square)
    return Textures(by_slot, {size: np.array(shades[size]).tobytes() for size in sizes})


def compile_slots(blocks: Blocks) -> bytes:
    """Each kind carries on through the tiles where the last stopped, so all are about as likely."""
    count = len(blocks.strips[0].tiles)
    return bytes(
        1 + (kind * VARIANTS + variant) % count if kind in _PIECE_KINDS else kind
        for kind in range(KINDS)
        for variant in range(VARIANTS)
    )


def _tile_numbers(blocks: Blocks) -> dict[int, int]:
    """The tile of each slot that has one."""
    count = len(blocks.strips[0].tiles)
    if blocks.random:
        return {1 + tile: tile for tile in range(count)}
    kinds = [LETTERS.index(letter) for letter in CELL_COLOURS.values()]
    if count == 1:
        return dict.fromkeys(kinds if blocks.tint else _PIECE_KINDS, 0)
    return {kind: tile for tile, kind in enumerate(kinds[:count])}


def _scaled(blocks: Blocks, number: int, size: int) -> Image.Image:
    """From the strip that suits the size best. A cell that stands alone shows its whole tile."""
    side = size if blocks.joined else _inner(size, blocks)
    tiles = (strip.tiles[number] for strip in blocks.strips)
    tile = min(tiles, key=lambda tile: (tile.height < side, abs(tile.height - side)))
    if tile.height == side + 1:
        tile = _one_less(tile)
    method = Image.Resampling.BOX if tile.height > side else Image.Resampling.NEAREST
    pixels = np.asarray(tile.resize((side, side), method))
    return Image.fromarray(np.pad(pixels, ((0, size - side), (0, size - side), (0, 0)), "edge"))


def _one_less(tile: Image.Image) -> Image.Image:
    """Without the row and the column that are least missed. Resampling would blur pixel art."""
    pixels = np.asarray(tile)
    for _ in range(2):
        steps = np.abs(np.diff(pixels.astype(int), axis=0)).sum(axis=(1, 2))
        middle = len(pixels) / 2
        inner = range(1, max(2, len(pixels) - 1))
        row = min(inner, key=lambda row: (steps[row - 1], abs(row - middle)))
        pixels = np.delete(pixels, row, axis=0).swapaxes(0, 1)
    return Image.fromarray(pixels)


def _shaded(squares: list[Image.Image], blocks: Blocks) -> tuple[Texture, list[NDArray[np.uint8]]]:
    """All sizes share a slot's inks. With no rim, the edge has its own, to outline the ghost."""
    pixels = np.concatenate([np.asarray(square).reshape(-1, 3) for square in squares])
    on_edge = np.concatenate([_edge(square.width, blocks).ravel() for square in squares])
    shades = np.zeros(len(pixels), np.uint8)
    colours: list[tuple[int, int, int]] = []
    edge_shades = 0
    for part in (on_edge, ~on_edge):
        if part.any():
            room = _EDGE_SHADES if part is on_edge else TEXTURE_SHADES - len(colours)
            reduced = Image.fromarray(pixels[part][None]).quantize(room, Image.Quantize.MEDIANCUT)
            shades[part] = FIRST_SHADE + len(colours) + np.asarray(reduced)[0]
            levels = (reduced.getpalette() or [])[: 3 * (int(np.asarray(reduced).max()) + 1)]
            colours += zip(levels[::3], levels[1::3], levels[2::3], strict=True)
            edge_shades = len(colours) if part is on_edge else edge_shades
    red, green, blue = np.rint(pixels.mean(axis=0)).astype(int).tolist()
    texture = Texture(tuple(colours), (red, green, blue), edge_shades, blocks.tint)
    ends = np.cumsum([square.width**2 for square in squares])
    return texture, np.split(shades, ends[:-1])


def _inner(size: int, blocks: Blocks) -> int:
    """A cell's side without its gap, which the firmware keeps thin in a small cell."""
    return max(1, size - (blocks.gap if size >= _ROOMY else min(blocks.gap, 1)))


def _edge(size: int, blocks: Blocks) -> NDArray[np.bool_]:
    edge = np.full((size, size), not blocks.rim)
    inside = slice(1, _inner(size, blocks) - 1)
    edge[inside, inside] = False
    return edge


def _flat(size: int) -> NDArray[np.uint8]:
    """A face, and a seam along its last row and column."""
    shades = np.full((size, size), FIRST_SHADE + 1, np.uint8)
    shades[:-1, :-1] = FIRST_SHADE
    return shades.ravel()
