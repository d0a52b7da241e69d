"""What the RP2040's boot ROM does to flash when a UF2 file is copied to its drive.

The rules are those of virtual_disk.c in raspberrypi/pico-bootrom-rp2040. Nothing here is shared
with the code that writes the file.
"""

import struct

FLASH_BASE, FLASH_SIZE, SECTOR, PAGE = 0x10000000, 2 << 20, 4096, 256
BLANK = b"\xff" * FLASH_SIZE
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
HAS_FAMILY, NOT_MAIN_FLASH, RP2040 = 0x2000, 0x0001, 0xE48BFF56


def copy_to_drive(uf2, before=BLANK):
    """The flash at the moment when the ROM restarts the chip."""
    flash, expected, written, erased = bytearray(before), None, set(), set()
    for *start, flags, address, size, number, total, family, data, end in struct.iter_unpack(
        "<8I256s220xI", uf2
    ):
        wanted = flags & (HAS_FAMILY | NOT_MAIN_FLASH) == HAS_FAMILY and family == RP2040
        if (*start, end) != MAGIC or not wanted or size != PAGE or address % PAGE:
            continue
        if total != expected:  # taken for the start of another file
            expected, written, erased = total, set(), set()
        if number in written or number >= total:
            continue
        at = address - FLASH_BASE
        assert 0 <= at < FLASH_SIZE
        # Erratum E14: whether to erase goes by the block's number, and what, by its address.
        if number * PAGE // SECTOR not in erased:
            erased.add(number * PAGE // SECTOR)
            flash[at - at % SECTOR : at - at % SECTOR + SECTOR] = BLANK[:SECTOR]
        # Programming can only clear bits.
        page = int.from_bytes(flash[at : at + PAGE]) & int.from_bytes(data)
        flash[at : at + PAGE] = page.to_bytes(PAGE)
        written.add(number)
        if len(written) == total:
            return bytes(flash)
    raise AssertionError("the ROM still waits for blocks, and never restarts")
