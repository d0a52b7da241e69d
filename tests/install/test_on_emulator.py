"""The installer, real mpremote and the official firmware together, on the emulated RP2040."""

import re
import sys

import pytest

from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.build import layout
from stackwell_host.build.game import device_files
from tests.support.emulator import Handheld

pytestmark = [pytest.mark.emulator, pytest.mark.long]

BOARD = load_board(DEFAULT_BOARD)
SAVES = {f"{layout.DATA_FOLDER}/keep": b"best"}
BUSY_MAIN = b"import machine\ndog = machine.WDT(timeout=2000)\nwhile True:\n    dog.feed()\n"
STACKWELL = "import sys, stackwell_host.cli; sys.exit(stackwell_host.cli.main())"


def stackwell(handheld, *arguments):
    return handheld.serve([sys.executable, "-c", STACKWELL, *arguments, "--port", "{port}"])


def watchdog_is_on(handheld):
    return handheld.mcu.read_uint32(0x40058000) >> 30 & 1


def showing_the_game(handheld):
    handheld.run_until(lambda: handheld.panel.ram[-1].any() or len(handheld.panel.changes) > 5000)
    assert b"Traceback" not in handheld.serial
    return handheld


def test_flash_over_a_busy_main_with_a_watchdog_then_uninstall(uf2):
    before = SAVES | {"main.py": BUSY_MAIN}
    handheld = Handheld(BOARD, before, uf2=uf2)
    handheld.run(100)
    assert watchdog_is_on(handheld)
    assert stackwell(handheld, "flash") == 0
    assert not watchdog_is_on(handheld)
    backup = {"main_before_stackwell.py": BUSY_MAIN}
    assert handheld.files() == device_files(BOARD) | SAVES | backup

    # The emulator does not restart by itself.
    handheld = showing_the_game(Handheld(BOARD, uf2=uf2, image=handheld.flash_image()))
    assert stackwell(handheld, "uninstall") == 0
    left = handheld.files()
    assert left.items() >= before.items()
    assert [path for path in left if not path.startswith(layout.DATA_FOLDER)] == ["main.py"]


def test_upgrade_a_running_game(uf2):
    older = device_files(load_board("waveshare_lcd_1_14")) | {"lib/stackwell/gone.mpy": b""}
    handheld = showing_the_game(Handheld(BOARD, older | SAVES, uf2=uf2))
    assert stackwell(handheld, "flash", "--board", DEFAULT_BOARD) == 0
    files = handheld.files()
    assert files.items() >= (device_files(BOARD) | SAVES).items()
    assert "lib/stackwell/gone.mpy" not in files


def test_doctor_reports_the_real_spi_rate_and_draws_its_card(uf2, capfd):
    board = load_board("pico_game_boy")
    handheld = showing_the_game(Handheld(board, uf2=uf2))
    on_the_wire = handheld.spi_hz  # the restart that ends the doctor's visit stops the clock
    handheld.panel.changes.clear()
    assert stackwell(handheld, "doctor", "--seconds", "0") == 0
    assert on_the_wire and f"SPI: {on_the_wire / 1e6:.1f} MHz" in capfd.readouterr().out
    # By now the restarted game may have painted over the card.
    shown = {change.colour for change in handheld.panel.changes if change.x == board.width - 8}
    assert {0xF800, 0x07E0, 0x001F} < shown


def test_the_report_has_measured_times_and_leaves_the_files_alone(uf2, capfd):
    files = device_files(BOARD) | SAVES
    handheld = showing_the_game(Handheld(BOARD, files, uf2=uf2))
    assert stackwell(handheld, "doctor", "--report", "--seconds", "0") == 0
    block = capfd.readouterr().out
    for row in (f"Board: {DEFAULT_BOARD}\n", "Clock: 125 MHz\n", "from these sources\n"):
        assert row in block
    medians = re.findall(r"^Time .*: median ([0-9.]+) ms", block, re.MULTILINE)
    assert len(medians) == 2 and all(map(float, medians))
    assert handheld.files() == files
