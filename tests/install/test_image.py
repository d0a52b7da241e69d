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
from tools.images import write_images

PICO, ELSEWHERE = 0xA0000, 0x12C000  # where the official build keeps its files, and another might
RP2350, ABSOLUTE = 0xE48BFF59, 0xE48BFF57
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


@pytest.mark.parametrize("files_at", [PICO, ELSEWHERE], ids=["pico", "elsewhere"])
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
        ({"name": b"Raspberry Pi Pico W"}, "plain Pico's build"),
        ({"content": as_uf2(pages_of(program()), family=RP2350)}, "has no RP2350"),
        ({"content": as_uf2(pages_of(program()), family=RP2350 + 1)}, "another chip"),
        ({"content": as_uf2(pages_of(program()) | {PICO: b"files"})}, "already holds files"),
        ({"content": as_uf2(pages_of(program(), FLASH_BASE))}, "does not run from flash"),
    ],
)
def test_unfit_firmware_is_refused(stackwell, firmware, tmp_path, options, complaint):
    command = ("build", "--board", "picosystem", "--image", tmp_path / "game.uf2")
    assert complaint in stackwell.fails(*command, *firmware(**options))
    assert not (tmp_path / "game.uf2").exists()


def for_pico_2():
    return as_uf2({0xFFFF00: b"\xef" * 256}, ABSOLUTE) + as_uf2(pages_of(program()), RP2350)


def test_a_pico_2s_image_keeps_picotools_block_in_front(stackwell, firmware, tmp_path, monkeypatch):
    monkeypatch.setattr(download, "fetch", {download.PICO_2: firmware(for_pico_2())[1]}.get)
    said = stackwell("build", "--image", tmp_path / "game.uf2", "--chip", "rp2350")
    assert "on an RP2350" in said and "the drive RP2350" in said
    file = (tmp_path / "game.uf2").read_bytes()
    assert file[:512] == for_pico_2()[:512]
    assert {family for (family,) in struct.iter_unpack("<28xI480x", file[512:])} == {RP2350}


def test_firmware_for_another_chip_than_the_one_named_is_refused(stackwell, firmware, tmp_path):
    command = ("build", "--image", tmp_path / "game.uf2", "--chip", "RP2350")
    assert "another chip" in stackwell.fails(*command, *firmware())


def test_make_images_names_the_chip_of_each(firmware, tmp_path, monkeypatch):
    monkeypatch.setattr("tools.images.board_names", lambda: ["sprig", "picosystem"])
    two = firmware(for_pico_2())[1].rename(tmp_path / "two.uf2")
    monkeypatch.setattr(download, "fetch", {download.PICO: firmware()[1], download.PICO_2: two}.get)
    write_images(tmp_path / "all")
    names = {"sprig-rp2040.uf2", "sprig-rp2350.uf2", "picosystem-rp2040.uf2"}
    assert {path.name for path in (tmp_path / "all").iterdir()} == names
    write_images(tmp_path / "given", [two])
    assert [path.name for path in (tmp_path / "given").iterdir()] == ["sprig-rp2350.uf2"]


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


@pytest.mark.parametrize(
    "options", ["--mip --image x.uf2", "--uf2 x.uf2 --out x", "--chip rp2350 --out x"]
)
def test_flags_of_the_other_kind_of_build_are_refused(stackwell, options):
    assert options.split()[0] in stackwell.fails("build", *options.split())
