"""The littlefs partition of a Pico's flash, made from files and read back into them."""

from collections.abc import Mapping

from littlefs import LittleFS, UserContext

# The partition lies at the end of flash. The Pico W's build is larger, and leaves it less.
FLASH_SIZE, BLOCK_SIZE, PAGE_SIZE = 2 << 20, 4096, 256
SIZE, SIZE_ON_PICO_W = 1408 * 1024, 848 * 1024
DISK_VERSION = 0x00020000


def size_under(firmware: bytes) -> int:
    """The size of the partition, given the flash with one of the two official builds in it."""
    return SIZE_ON_PICO_W if b"Raspberry Pi Pico W" in firmware else SIZE


def image_of(files: Mapping[str, bytes], size: int = SIZE) -> bytes:
    context = UserContext(buffsize=size)
    volume = _volume(context)
    volume.format()
    volume.mount()
    for path, data in files.items():
        if "/" in path:
            volume.makedirs(path.rpartition("/")[0], exist_ok=True)
        with volume.open(path, "wb") as stored:
            stored.write(data)
    return bytes(context.buffer)


def files_in(image: bytes) -> dict[str, bytes]:
    context = UserContext(buffsize=len(image))
    context.buffer[:] = image
    volume = _volume(context, disk_version=0)  # 0 takes whichever version the device left
    volume.mount()
    found = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with volume.open(path, "rb") as stored:
                found[path] = bytes(stored.read())
    return found


def _volume(context: UserContext, disk_version: int = DISK_VERSION) -> LittleFS:
    return LittleFS(
        context=context,
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=len(context.buffer) // BLOCK_SIZE,
        prog_size=PAGE_SIZE,
        disk_version=disk_version,
    )
