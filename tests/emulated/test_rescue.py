"""The crash screen, and the REPL at power-on."""

import re

import pytest

from stackwell_host.build.game import build_id, sources
from stackwell_host.doctor.crash_log import readable
from tests.device.handheld import Handheld as Simulated
from tests.device.handheld import assert_same
from tests.emulated.chip import QUICK, WITH_A_BUZZER, Chip, main_after
from tests.support.emulated_board import PROMPT

pytestmark = [pytest.mark.emulator, pytest.mark.long]

CRASH_ON_RELEASE = main_after("""
from stackwell.kernel.input import Input
def release(shell, button):
    raise ValueError("planted")
Input.release = release
""")


def test_a_crash_stops_the_sound_and_is_shown_and_logged():
    chip = Chip(WITH_A_BUZZER, main=CRASH_ON_RELEASE, may_crash=True).boot()
    chip.press("down")
    chip.run_until(chip.tone, limit=500, step=1)
    chip.release("down")
    chip.run_until(lambda: b"planted" in chip.serial)
    assert not chip.tone() and chip.mcu.gpio[WITH_A_BUZZER.buzzer].value.name == "LOW"

    with Simulated(WITH_A_BUZZER, main=CRASH_ON_RELEASE, may_crash=True) as simulated:
        simulated.tap("down", 10, 600)
        assert_same(chip.panel.ram, simulated.panel.pixels())

    log = chip.data("crash.txt").decode()
    assert log.endswith(f"ValueError: planted\nBuild: {build_id()}\n")
    module, line = re.findall(r'File "(stackwell[\w.]+)", line (\d+)', "\n".join(readable(log)))[-1]
    before = sources()[module.replace(".", "/")].splitlines()[: int(line)]
    assert b"def _confirm_releases(" in [text for text in before if b"def " in text][-1]


def test_doctor_names_the_private_functions_of_a_real_traceback():
    chip = Chip(QUICK, main=CRASH_ON_RELEASE, may_crash=True).boot()
    chip.tap("down")
    chip.run_until(lambda: b"planted" in chip.serial)
    log = chip.data("crash.txt").decode()
    named = "\n".join(readable(log))
    assert re.search(r"in _[0-9]+\n", log) and not re.search(r"in _[0-9]+\n", named)
    assert "in Buttons._confirm_releases\n" in named and "in Loop.run\n" in named


def test_a_button_held_at_power_on_gives_the_repl():
    chip = Chip(QUICK)
    chip.press("b")
    chip.run_until(lambda: chip.serial.endswith(PROMPT))
    assert chip.repl("from stackwell_fw.app import shell\nprint(shell)") == "None\n"
    assert not chip.irq_pins()

    with Simulated(QUICK, boot=False) as simulated:
        simulated.press("b")
        simulated.wait_for(lambda: simulated.panel.lit)
        assert_same(chip.panel.ram, simulated.panel.pixels())
