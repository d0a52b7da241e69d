"""Flash, upgrade and uninstall through real mpremote, against the unix port."""

import random
import zlib

import pytest

from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.build import layout
from stackwell_host.build.game import board_module, device_files
from stackwell_host.commands import flash
from stackwell_host.install import board_files, plan, session
from tests.install.conftest import wait_for
from tests.support import flash_image

SAVES = {f"{layout.DATA_FOLDER}/scores": b"\x00\x04best"}
THEIRS = {"lib/sensor.py": b"x = 1\n", "notes.txt": b"keep", "lib/stackwell/it's é.txt": b"mine"}
BUSY_MAIN = b"print('busy')\nwhile True:\n    pass\n"
BIG = "lib/stackwell/engine/big.mpy"


def small_game(board, themes=()):
    """Shaped like the real build, and quicker to copy."""
    return {
        layout.BOARD_FILES[0]: board_module(board),
        "lib/stackwell/__init__.mpy": b"",
        BIG: random.Random(1).randbytes(3 * board_files.CHUNK + 1),
        "lib/stackwell_fw/exact.mpy": random.Random(2).randbytes(board_files.CHUNK),
        layout.MAIN: layout.MAIN_SOURCE,
    }


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setattr(flash, "device_files", small_game)
    return small_game(load_board(DEFAULT_BOARD))


def test_a_fresh_board_gets_the_whole_game_and_restarts(stackwell, plug_in):
    pico = plug_in({})
    out = stackwell("flash", "--board", "sprig", "--port", pico.port)
    assert pico.files() == device_files(load_board("sprig"))
    assert "MicroPython 1.28.0" in out and "50%" in out and "100%" in out
    wait_for(lambda: b"<restart>" in pico.said)


def test_an_upgrade_copies_what_changed_and_removes_only_our_stale_files(stackwell, plug_in, game):
    stale = {"lib/stackwell/old/gone.mpy": b"1", "lib/stackwell/engine/big.py": b"2"}
    pico = plug_in(game | SAVES | THEIRS | stale | {"lib/stackwell_fw/exact.mpy": b"older"})
    assert "Copying 2 files" in stackwell("flash", "--port", pico.port)
    assert pico.files() == game | SAVES | THEIRS
    assert len(pico.heard) < len(game[BIG])


def test_an_upgrade_without_a_board_keeps_the_installed_one(stackwell, plug_in, game):
    pico = plug_in(small_game(load_board("picopad")))
    before = pico.flash.read_bytes()
    assert "Already up to date" in stackwell("flash", "--port", pico.port)
    assert pico.flash.read_bytes() == before


def test_someones_own_wiring_is_not_replaced_by_default(stackwell, plug_in, game):
    pico = plug_in(game | {layout.BOARD_FILES[0]: b"their own"})
    assert "--board" in stackwell.fails("flash", "--port", pico.port)


def test_nor_is_their_changed_copy_of_a_built_in_board(stackwell, plug_in, tmp_path):
    (tmp_path / "sprig.py").write_text("from stackwell_boards.sprig import *\nMADCTL = 0x68")
    pico = plug_in(small_game(load_board(tmp_path / "sprig.py")))
    assert "--board" in stackwell.fails("flash", "--port", pico.port)


def test_a_busy_main_is_stopped_backed_up_and_put_back(stackwell, plug_in, game):
    before = THEIRS | SAVES | {"main.py": BUSY_MAIN, "boot.py": b"print('hello')"}
    pico = plug_in(before)
    wait_for(lambda: b"busy" in pico.said)
    assert "main_before_stackwell.py" in stackwell("flash", "--port", pico.port)
    assert pico.files() == before | game | {"main_before_stackwell.py": BUSY_MAIN}
    pico = plug_in()
    assert "Kept your saves" in stackwell("uninstall", "--port", pico.port)
    assert pico.files() == before


@pytest.mark.long
def test_a_main_that_swallows_ctrl_c_is_stopped(stackwell, plug_in, game, monkeypatch):
    monkeypatch.setattr(session, "KNOCK_S", 3)
    stubborn = b"try:\n    print('busy')\n    while True: pass\nexcept:\n    while True: pass\n"
    pico = plug_in({"main.py": stubborn})
    stackwell("flash", "--port", pico.port)
    assert pico.files() == game | {"main_before_stackwell.py": stubborn}


@pytest.mark.parametrize(
    "sent",
    [30_000, *(pytest.param(n, marks=pytest.mark.long) for n in range(5000, 99_000, 15_000))],
)
def test_a_second_flash_mends_a_copy_that_was_cut_off(stackwell, plug_in, game, sent):
    old = {path: b"old" for path in game if path.startswith("lib/stackwell/")}
    pico = plug_in(SAVES | old | {layout.MAIN: layout.MAIN_SOURCE}, unplug_after=sent)
    assert "lost the board" in stackwell.fails("flash", "--port", pico.port)
    left = pico.files()
    assert layout.MAIN not in left or left == SAVES | old | {layout.MAIN: layout.MAIN_SOURCE}
    pico = plug_in()
    stackwell("flash", "--port", pico.port)
    assert pico.files() == game | SAVES


def test_a_file_that_reads_back_wrong_is_not_installed(stackwell, plug_in, game, monkeypatch):
    compress = zlib.compress
    monkeypatch.setattr(zlib, "compress", lambda data, *options: compress(data[::-1], *options))
    pico = plug_in({})
    assert "reads back wrong" in stackwell.fails("flash", "--port", pico.port)
    assert set(pico.files()) == {layout.PARTIAL}


def nearly_full():
    return {"main.py": b"", "log.bin": bytes(flash_image.SIZE - 11 * flash_image.BLOCK_SIZE)}


def test_a_full_flash_is_left_as_it_was(stackwell, plug_in, game):
    pico = plug_in(nearly_full())
    assert "too full" in stackwell.fails("flash", "--port", pico.port)
    assert pico.files() == nearly_full()


@pytest.mark.long
def test_a_flash_that_fills_up_on_the_way_says_so(stackwell, plug_in, game, monkeypatch):
    monkeypatch.setattr(plan, "SPARE_BLOCKS", -100)
    pico = plug_in(nearly_full())
    assert "flash is full" in stackwell.fails("flash", "--port", pico.port)


@pytest.mark.parametrize(
    ("identity", "complaint"),
    [
        ({"name": "circuitpython", "version": (9, 2, 1)}, "CircuitPython 9.2.1"),
        ({"platform": "esp32", "machine": "ESP32 module"}, "needs an RP2040"),
        ({"mpy": 11 << 10 | 0x306}, "RISC-V"),
        ({"mpy": 4 << 10 | 7}, "upgrade Stackwell"),
        ({"machine": "Raspberry Pi Pico 2 W with RP2350"}, "takes GP23"),
    ],
)
def test_unfit_firmware_is_refused(stackwell, plug_in, identity, complaint):
    pico = plug_in({}, **identity)
    assert complaint in stackwell.fails("flash", "--board", "picosystem", "--port", pico.port)
    assert pico.files() == {}


def test_an_rp2350_on_arm_is_accepted(stackwell, plug_in, game):
    pico = plug_in({}, machine="Raspberry Pi Pico2 with RP2350", mpy=7 << 10 | 0x306)
    stackwell("flash", "--port", f"port:{pico.port}")
    assert pico.files() == game
