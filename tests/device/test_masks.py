"""A tile set's masks and textures ask the heap for no large block."""


def test_masks_are_made_in_spare_memory_as_far_as_it_goes(handheld):
    make_masks = handheld.module("stackwell_fw.render.masks").make_masks
    wanted, starts, _ = make_masks(11, 1, 0, None)
    buffer = bytearray(b"\xff" * (len(wanted) + 5))
    masks, same_starts, rest = make_masks(11, 1, 0, memoryview(buffer))
    assert (buffer[:-5], same_starts, len(rest)) == (wanted, starts, 5) and masks.obj is buffer
    assert make_masks(11, 1, 0, rest) == (wanted, starts, rest)


def test_each_slot_has_a_texture_of_its_own(handheld):
    scale_textures = handheld.module("stackwell_fw.render.masks").scale_textures
    source = 2, memoryview(bytes(range(64)))
    assert [bytes(each) for each in scale_textures(*source, 2)][3] == bytes([12, 13, 14, 15])
    scaled = scale_textures(*source, 4)
    assert len(scaled) == 16 and list(scaled[1]) == [4, 4, 5, 5] * 2 + [6, 6, 7, 7] * 2
