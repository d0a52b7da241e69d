"""Cells as pixels: shared masks say which shade each pixel takes, and inks give the colours.

A full-colour tile for every ink and set of joins would take over 300 KB. The masks take under 2.
For what a *look* is, see `stackwell.gfx.looks`.
"""

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.theme import Theme
    from stackwell_fw.render.canvas import Canvas

_FACE = const(2)
# A mask's shade, shifted right by one of these, is 0 where it lies over the texture.
_ALL_BUT_OUTLINE = const(1)
_NO_TEXTURE = const(8)


class TileSet:
    """Draws square cells of one size into the canvas's open patch.

    Its masks and textures lie in `spare` memory if they fit; its own `spare` is what is left.
    Only with `outlines` can it draw a look that has the OUTLINE bit.
    """

    def __init__(
        self,
        canvas: "Canvas",
        size: int,
        theme: "Theme",
        spare: "memoryview | None" = None,
        outlines: bool = False,
    ) -> None:
        from stackwell_fw.render.masks import load_textures, make_masks

        self.size = size
        self._canvas = canvas
        self._shades = theme.shades
        self._clear = theme.clear_ink
        self._textures: list[memoryview] = []
        if theme.textured:
            self._textures, spare = load_textures(theme, size, memoryview(canvas.pixels), spare)
        masks, row_starts, self.spare = make_masks(size, theme.gap, theme.flags, spare, outlines)
        end_alike = row_starts.rfind(row_starts[1:2]) + 1
        self.is_plain = not theme.textured and end_alike > 3
        # One attribute, as looking up six takes as long as drawing a cell.
        self._shapes = canvas.pixels, masks, row_starts, theme.inks, size, end_alike

    @micropython.viper
    def draw_run(self, at: int, count: int, looks: object) -> object:
        """Fill a patch with `count` opaque looks from `at`, in half the time of `draw`.

        Only if `is_plain`: then a cell's rows from 1 to `end_alike` are the same, and so are its
        columns.
        """
        first = at
        pixels, all_masks, row_starts, all_inks, cell_size, rows_alike = self._shapes
        out = ptr16(pixels)
        cells = ptr16(looks)
        masks = ptr8(all_masks)
        starts = ptr8(row_starts)
        inks = ptr16(all_inks)
        size = int(cell_size)
        end_alike = int(rows_alike)
        stride = count * size
        # Rows are copied two pixels at a time, so from two rows up if the width is odd.
        copied_from = 2 + (stride & 1)
        for i in range(count):
            look = cells[first + i]
            mask = (look >> 4 & 15 | look >> 7 & 48) * (starts[size - 1] + size)
            ink = (look >> 4 & 0x70 | look & 15) << 2
            row = 0
            while size - row:
                at = row * stride + i * size
                shade = mask + starts[row]
                out[at] = inks[masks[shade] + ink]
                colour = inks[masks[shade + 1] + ink]
                shade -= at
                end = at + end_alike
                at += 1
                while end - at:
                    out[at] = colour
                    at += 1
                end += size - end_alike
                while end - at:
                    out[at] = inks[masks[shade + at] + ink]
                    at += 1
                row = row + 1 if row + 1 - copied_from else end_alike
        out[copied_from * stride] = out[stride]
        out[end_alike * stride - 1] = out[2 * stride - 1]
        pairs = ptr32(out)
        at = copied_from * stride + 1 >> 1
        end = end_alike * stride >> 1
        back = (copied_from - 1) * stride >> 1
        while end - at:
            pairs[at] = pairs[at - back]
            at += 1

    # One function, because a viper call with a dozen arguments costs as much as a third of a cell.
    # On the tests of the loops, see `canvas`.
    @micropython.viper
    def draw(self, at: int, count: int, looks: object, x: int, y: int) -> object:  # noqa: C901
        """Draw `count` looks from `at` side by side, the first with its top left at (x, y)."""
        first = at
        canvas = self._canvas
        pixels, all_masks, row_starts, all_inks, cell_size, rows_alike = self._shapes
        out = ptr16(pixels)
        pairs = ptr32(out)
        cells = ptr16(looks)
        masks = ptr8(all_masks)
        starts = ptr8(row_starts)
        texture = masks  # a placeholder: only a textured cell reads it
        inks = ptr16(all_inks)
        size = int(cell_size)
        shades = int(self._shades)
        clear = int(self._clear)
        left = int(canvas.left)
        stride = int(canvas.right) - left
        x -= left
        end_row = int(canvas.bottom) - y
        end_row = end_row if end_row < size else size
        end_alike = int(rows_alike)
        end_alike = end_alike if end_alike < end_row else end_row
        y -= int(canvas.top)
        empty_shows = inks[0] ^ clear | inks[1] ^ clear | inks[2] ^ clear | inks[3] ^ clear
        for i in range(count):
            skip = 0 - x if x < 0 else 0
            columns = (stride - x if stride - x < size else size) - skip
            row = 0 - y if y < 0 else 0
            corner = y * stride + x + skip
            x += size
            look = cells[first + i]
            if not look | empty_shows:
                continue
            slot = look & 15
            mask = (look >> 4 & 15 | look >> 7 & 48) * (starts[size - 1] + size) + skip
            ink = (look >> 4 & 0x70 | slot) * shades
            textured = _ALL_BUT_OUTLINE if shades > 4 and slot else _NO_TEXTURE
            if textured != _NO_TEXTURE:
                texture = ptr8(self._textures[slot])
            plain = textured == _NO_TEXTURE and inks[ink] != clear and inks[ink + _FACE] != clear
            while row < end_row and columns > 0:
                at = corner + row * stride
                end = at + columns
                to_mask = mask + starts[row] - at  # the loops then advance only `at`
                if not plain:
                    to_texture = row * size + skip - at
                    while end - at:
                        if masks[to_mask + at] >> textured:
                            colour = inks[texture[to_texture + at] + ink]
                        else:
                            colour = inks[masks[to_mask + at] + ink]
                        if colour - clear:
                            out[at] = colour
                        at += 1
                    row += 1
                    continue
                while end - at:
                    out[at] = inks[masks[to_mask + at] + ink]
                    at += 1
                alike = end_alike - row
                if row and alike > 1 and not (corner | columns | stride) & 1:
                    # The rows between top and bottom are all the same: copy two pixels at a time.
                    down = stride >> 1
                    for pair in range(end - columns >> 1, end >> 1):
                        colour = pairs[pair]
                        at = pair + down
                        end = pair + down * alike
                        while end - at:
                            pairs[at] = colour
                            at += down
                    row = end_alike - 1
                elif row and alike > 1:  # or, where they are not aligned, one at a time
                    for pair in range(end - columns, end):
                        colour = out[pair]
                        at = pair + stride
                        end = pair + stride * alike
                        while end - at:
                            out[at] = colour
                            at += stride
                    row = end_alike - 1
                row += 1
