"""A tile set's masks and textures ask the heap for no large block."""

import io
from types import SimpleNamespace

from stackwell.gfx.theme_format import TEXTURES


def test_masks_are_made_in_spare_memory_as_far_as_it_goes(handheld):
    make_masks = handheld.module("stackwell_fw.render.masks").make_masks
    wanted, starts, _ = make_masks(11, 1, 0, None)
    buffer = bytearray(b"\xff" * (len(wanted) + 5))
    masks, same_starts, rest = make_masks(11, 1, 0, memoryview(buffer))
    assert (buffer[:-5], same_starts, len(rest)) == (wanted, starts, 5) and masks.obj is buffer
    assert make_masks(11, 1, 0, rest) == (wanted, starts, rest)


def test_textures_are_scaled_and_those_that_look_alike_are_shared(handheld):
    load_textures = handheld.module("stackwell_fw.render.masks").load_textures
    shades = bytes(range(12)) + bytes([9]) * 52  # three slots of their own, and 13 flat ones
    theme = SimpleNamespace(sections={TEXTURES << 8 | 2: (0, 64)}, file=io.BytesIO(shades))
    scratch, buffer = memoryview(bytearray(20)), bytearray(40)
    textures, rest = load_textures(theme, 2, scratch, memoryview(buffer))
    assert b"".join(textures) == shades and len(rest) == 40 - 4 * 4
    textures, rest = load_textures(theme, 4, scratch, memoryview(buffer))
    assert list(textures[1]) == [4, 4, 5, 5] * 2 + [6, 6, 7, 7] * 2
    assert [texture.obj is buffer for texture in textures[:4]] == [True, True, False, False]
    assert textures[15] is textures[3] and len(rest) == 8
