"""`stackwell build --image`, with a stand-in for the firmware and a model of the boot ROM."""

import random
import struct

import pytest
from littlefs import LittleFS, UserContext

from stackwell_host.boards import load_board
from stackwell_host.build import image
from stackwell_host.build.game import device_files
from stackwell_host.errors import UserError
from stackwell_host.install import download
from tests.install.boot_rom import BLANK, FLASH_BASE, FLASH_SIZE, RP2040, copy_to_drive
from tests.support import flash_image

PICO, PICO_W = 0xA0000, 0x12C000  # where the official builds keep their files
NOISE = random.Random(0).randbytes(FLASH_SIZE)


def program(files_at=PICO, name=b"Raspberry Pi Pico", owner=b"MP"):
    """Five pages, so not a whole sector, with the binary info of a MicroPython build."""
    table, entry = FLASH_BASE + 0x300, FLASH_BASE + 0x304
    header = struct.pack("<5I", 0x7188EBF2, table, table + 4, 0, 0xE71AA390)
    info = (entry, 7, owner, 0, FLASH_BASE + files_at, FLASH_SIZE - files_at, 0, 3)
    text = b"MicroPython v1.28.0; " + name + b" with RP2040"
    parts = bytes(0x100), header.ljust(0x200, b"\0"), struct.pack("<IH2s4IH", *info), text
    return b"".join(parts).ljust(0x500, b"\0")


def as_uf2(pages, family=RP2040):
    """Pages by their offset in flash, numbered as they come and with no padding."""
    blocks = b""
    for number, (at, page) in enumerate(pages.items()):
        header = (0x0A324655, 0x9E5D5157, 0x2000, FLASH_BASE + at, 256, number, len(pages), family)
        blocks += struct.pack("<8I476sI", *header, page, 0x0AB16F30)
    return blocks


def pages_of(data, start=0):
    return {start + at: data[at : at + 256] for at in range(0, len(data), 256)}


def used_flash(files_at=PICO):
    """A board that has been full of someone's files, and has rewritten them many times."""
    partition = bytearray(NOISE[files_at:])
    volume = LittleFS(
        context=UserContext(buffer=partition),
        mount=False,
        block_size=4096,
        block_count=(FLASH_SIZE - files_at) // 4096,
        prog_size=256,
    )
    volume.format()
    volume.mount()
    for turn in range(600):
        volume.makedirs(f"old{turn % 40}", exist_ok=True)
        for name in ("main.py", f"old{turn % 40}/note"):
            with volume.open(name, "w") as file:
                file.write(f"print({turn})")
    return NOISE[:files_at] + partition


@pytest.fixture
def firmware(tmp_path):
    def save(content=None, **options):
        (tmp_path / "firmware.uf2").write_bytes(content or as_uf2(pages_of(program(**options))))
        return "--uf2", tmp_path / "firmware.uf2"

    return save


@pytest.mark.parametrize("files_at", [PICO, PICO_W], ids=["pico", "pico_w"])
@pytest.mark.parametrize("used", [False, True], ids=["blank", "used"])
def test_the_board_ends_with_the_firmware_and_only_the_game(
    stackwell, firmware, tmp_path, files_at, used
):
    file = tmp_path / "new" / "game.uf2"
    said = stackwell("build", "--board", "sprig", "--image", file, *firmware(files_at=files_at))
    assert "ERASES" in said and "stackwell backup" in said
    flash = copy_to_drive(file.read_bytes(), used_flash(files_at) if used else BLANK)
    assert flash.startswith(program(files_at))
    # Mounting fails unless the volume has exactly the partition's size.
    assert flash_image.files_in(flash[files_at:]) == device_files(load_board("sprig"))


def test_the_model_of_the_rom_punishes_each_known_mistake():
    volume = image.file_system({"a/b/c": b"new"}, (FLASH_SIZE - PICO) // 4096)
    code, data = pages_of(program()), pages_of(volume, PICO)
    padded = pages_of(program().ljust(4096, b"\xff"))

    def lands(file):
        return copy_to_drive(file, NOISE)[PICO:].startswith(volume)

    assert lands(as_uf2(padded | data))
    assert not lands(as_uf2(code | data))
    assert not lands(as_uf2(padded) + as_uf2(data))
    assert not lands(
        as_uf2(padded | {at: page for at, page in data.items() if page.strip(b"\xff")})
    )


def test_the_cached_firmware_is_the_default(stackwell, firmware, tmp_path, monkeypatch):
    monkeypatch.setattr(download, "fetch", {download.PICO: firmware()[1]}.get)
    stackwell("build", "--image", tmp_path / "game.uf2")
    assert copy_to_drive((tmp_path / "game.uf2").read_bytes()).startswith(program())


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"owner": b"RP"}, "does not say where it keeps its files"),
        ({"files_at": FLASH_SIZE - 64 * 1024}, "do not fit this firmware's 64 KB"),
        ({"name": b"Raspberry Pi Pico W"}, "Pico W firmware takes GP23"),
        ({"content": as_uf2(pages_of(program()), family=0xE48BFF59)}, "another chip"),
        ({"content": as_uf2(pages_of(program()) | {PICO: b"files"})}, "already holds files"),
        ({"content": as_uf2(pages_of(program(), FLASH_BASE))}, "does not run from flash"),
    ],
)
def test_unfit_firmware_is_refused(stackwell, firmware, tmp_path, options, complaint):
    command = ("build", "--board", "picosystem", "--image", tmp_path / "game.uf2")
    assert complaint in stackwell.fails(*command, *firmware(**options))
    assert not (tmp_path / "game.uf2").exists()


def test_damaged_binary_info_is_never_a_traceback():
    chance, refused = random.Random(1), 0
    for _ in range(500):
        damaged = bytearray(program())
        damaged[chance.choice([*range(0x100, 0x114), *range(0x300, 0x31A)])] = chance.randrange(256)
        try:
            assert image.find_partition(bytes(damaged)).address in image.FLASH
        except UserError:
            refused += 1
    assert refused


def test_neither_the_firmware_nor_another_kind_of_file_is_replaced(stackwell, firmware, tmp_path):
    given = firmware()
    assert "reads it" in stackwell.fails("build", "--image", given[1], *given)
    (tmp_path / "notes").write_text("mine")
    assert "not a UF2" in stackwell.fails("build", "--image", tmp_path / "notes", *given)


@pytest.mark.parametrize("options", ["--mip --image x.uf2", "--uf2 x.uf2 --out x"])
def test_flags_of_the_other_kind_of_build_are_refused(stackwell, options):
    assert options.split()[0] in stackwell.fails("build", *options.split())
