"""`flash` on a board whose firmware is unfit: its files survive the change, and any cut."""

import random
import zipfile

import pytest

from stackwell_host.boards import load_board
from stackwell_host.build import layout
from stackwell_host.commands import flash
from stackwell_host.errors import UserError
from stackwell_host.install import board_copy, board_files, bootsel
from stackwell_host.user_data.archive import read_archive
from tests.install.test_bootsel import answer, make_drive
from tests.install.test_flash import SAVES, small_game
from tests.install.test_image import FLASH_SIZE, as_uf2, pages_of, program
from tests.install.test_ports import device

PICO_W = {"machine": "Raspberry Pi Pico W with RP2040", "heap": 205_440}
GAME = small_game(load_board("picopad"))
OWNERS = SAVES | {
    "secrets.py": b"PASSWORD = 'x'\n",
    "empty": b"",
    "logs/2026/it's é.bin": random.Random(3).randbytes(20_000),
    "README": b"upper",
    "readme": b"lower",
}


class Bench:
    """A board that shows its drive when told to, and formats itself under new firmware."""

    def __init__(self, plug_in, usb, folder):
        self._plug_in, self._usb = plug_in, usb
        self.drive = bootsel.drive_at(make_drive(folder / "RPI-RP2"))
        self.uf2 = folder / "plain.uf2"
        self.uf2.write_bytes(as_uf2(pages_of(program())))
        self.command = ("flash", "--uf2", self.uf2, "--yes")
        self.afterwards, self.mounts, self.pico = {}, True, None

    def plug(self, files=None, **identity):
        self.pico = self._plug_in(files, **identity)
        self._usb[:] = [device(self.pico.port)]

    def drives(self, _root=None):
        if b"<bootloader>" not in self.pico.said:
            return []
        self._usb.clear()
        return [self.drive] * self.mounts

    def write(self, firmware, drive):
        assert (firmware, drive) == (self.uf2.read_bytes(), self.drive)
        self.plug({}, **self.afterwards)


@pytest.fixture
def bench(plug_in, usb, tmp_path, monkeypatch):
    bench = Bench(plug_in, usb, tmp_path)
    monkeypatch.setattr(flash, "device_files", small_game)
    monkeypatch.setattr(bootsel, "all_drives", bench.drives)
    monkeypatch.setattr(bootsel, "write", bench.write)
    monkeypatch.setattr(bootsel, "MOUNT_S", 0.3)
    monkeypatch.setattr(bootsel, "RESTART_S", 0.05)
    return bench


def the_copy(copies):
    [path] = copies.glob("*.zip")
    return {name: data for name, data in board_copy.load(path).items() if data is not None}


def test_a_pico_w_keeps_every_file_and_its_board(stackwell, bench, copies):
    bench.plug(GAME | OWNERS, **PICO_W)
    said = stackwell(*bench.command)
    assert "205,440 bytes" in said and "Wi-Fi" in said and "Picopad" in said
    assert bench.pico.files() == the_copy(copies) == GAME | OWNERS
    [path] = copies.iterdir()
    assert str(path) in said and read_archive(path) == {"scores": b"\x00\x04best"}


def test_an_old_micropython_makes_way_too_and_a_boot_py_that_fails_is_set_aside(stackwell, bench):
    theirs = {"boot.py": b"import wifi", "wifi.py": b"import network", "main.py": b"print(1)"}
    bench.plug(theirs | {"boot.py": b"print('hello')\nimport wifi"}, version=(1, 22, 2))
    said = stackwell(*bench.command)
    assert "too old" in said and "boot_before_stackwell.py" in said
    files = bench.pico.files()
    assert "boot.py" not in files and b"import wifi" in files["boot_before_stackwell.py"]
    assert files["main_before_stackwell.py"] == b"print(1)"


def test_nothing_happens_without_a_yes(stackwell, bench, copies, monkeypatch):
    bench.plug(OWNERS, **PICO_W)
    answer(monkeypatch, "n\n")
    assert "nothing was changed" in stackwell.fails(*bench.command[:-1])
    assert b"bootloader" not in bench.pico.heard and not copies.exists()


def test_files_that_would_not_fit_afterwards_are_left_alone(stackwell, bench):
    bench.uf2.write_bytes(as_uf2(pages_of(program(FLASH_SIZE - 128 * 1024))))
    bench.plug(OWNERS | {"big": bytes(60_000)}, **PICO_W)
    assert "would not fit" in stackwell.fails(*bench.command)
    assert b"bootloader" not in bench.pico.heard


def test_a_damaged_copy_stops_the_change(stackwell, bench, monkeypatch):
    bench.plug(OWNERS, **PICO_W)
    monkeypatch.setattr(board_files.base64, "b64decode", lambda text: b"?")
    assert "arrived damaged" in stackwell.fails(*bench.command)
    assert b"bootloader" not in bench.pico.heard


def test_cut_off_at_each_step_in_turn_the_next_run_goes_on(stackwell, bench, copies):
    bench.plug(GAME | OWNERS, **PICO_W, unplug_after="secrets.py")
    assert "lost the board" in stackwell.fails(*bench.command)

    bench.plug(**PICO_W)
    bench.mounts = False
    assert "drive has not appeared" in stackwell.fails(*bench.command)

    bench.plug(**PICO_W)  # switched off and on, out of BOOTSEL mode
    assert "drive has not appeared" in stackwell.fails(*bench.command)

    bench.mounts, bench.afterwards = True, {"unplug_after": "secrets.py"}
    assert "lost the board" in stackwell.fails(*bench.command)
    assert 0 < len(bench.pico.files()) < len(GAME | OWNERS)
    assert layout.MAIN not in bench.pico.files()

    bench.plug()
    stackwell(*bench.command)
    assert bench.pico.files() == the_copy(copies) == GAME | OWNERS


def test_a_copy_waits_for_its_own_board_and_spares_newer_files(stackwell, bench, copies):
    [saved] = SAVES
    board_copy.store(b"first".hex(), {layout.DATA_FOLDER: None, saved: b"old", "a": b"1"})
    bench.plug(GAME, serial="second")
    stackwell("flash")
    assert bench.pico.files() == GAME
    bench.plug(GAME | SAVES)
    assert "stackwell restore" in stackwell("flash")
    assert bench.pico.files() == GAME | SAVES | {"a": b"1"}
    assert not board_copy.unfinished(b"first".hex())


def test_new_firmware_that_is_no_better_is_named(stackwell, bench):
    bench.plug(SAVES, **PICO_W)
    bench.afterwards = {"heap": 181_056}
    assert "with no --uf2" in stackwell.fails(*bench.command)
    assert board_copy.unfinished(b"first".hex())


def test_a_copy_holds_any_name_and_empty_folders():
    tree = {"caf\udce9": b"latin", "a\\b": b"slash", "empty": None, "empty/ ": b""}
    path = board_copy.store("../00", tree)
    assert board_copy.load(path) == tree and path.parent == board_copy.folder()
    assert "empty/" in zipfile.ZipFile(path).namelist()
    path.write_bytes(b"damaged")
    with pytest.raises(UserError, match="to go on without it"):
        board_copy.load(path)


def test_doctor_says_what_to_do(stackwell, bench):
    bench.plug(GAME, **PICO_W)
    assert "changes the firmware and keeps your files" in stackwell.fails("doctor")
