"""The viper code that tints a piece gives on the chip what it gives in the simulator."""

import pytest

from stackwell_host.build import layout
from tests.device.handheld import Handheld as Simulated
from tests.emulated.chip import WITH_A_BUZZER, Chip

pytestmark = [pytest.mark.emulator, pytest.mark.long]


def test_the_inks_are_the_same():
    with Simulated(WITH_A_BUZZER) as simulated:
        simulated.choose("OPTIONS", "COLOURS")
        simulated.adjust("T", "PURPLE")
        simulated.click("b", "b")
        options = (simulated.data_dir / layout.DATA_FOLDER / "options.sav").read_bytes()
        inks = list(simulated.shell.display.theme.inks)
    chip = Chip(WITH_A_BUZZER, data={"options.sav": options}).boot()
    assert chip.peek("list(shell.display.theme.inks)") == inks
