"""A handheld on its battery, whose USB cable is pulled while a computer has the port open."""

import pytest
from rp2040py.peripherals import usb

from stackwell_host.sim.clock import MS
from tests.device.handheld import SMALL, Handheld
from tests.emulated.chip import QUICK, Chip
from tests.link.test_emulated import open_link
from tests.support.uart_wire import UartPort


def test_only_one_write_waits_and_a_byte_brings_the_port_back():
    with Handheld(SMALL) as handheld:
        line, waits = handheld.circuit.usb, []

        def wait_for_room(data, count):
            waits.append(count)
            handheld._chip.core.busy(500 * MS)

        line.chip_writes = wait_for_room
        for _ in range(2):
            handheld.choose("MODES", "VERSUS", "LINK")
            handheld.run(1500)
            handheld.click("b")
        assert len(waits) == 1

        del line.chip_writes
        line.deliver(b"#")
        handheld.choose("MODES", "VERSUS", "LINK")
        handheld.run(500)
        assert line.collect().count(b"$") >= 3


@pytest.mark.emulator
@pytest.mark.long
def test_the_chip_calls_on_its_wires_at_the_same_pace(monkeypatch):
    monkeypatch.setattr(usb, "SIE_WRITECLEAR_MASK", usb.SIE_WRITECLEAR_MASK | usb.SIE_SUSPENDED)
    chip = Chip(QUICK)
    UartPort(chip)
    open_link(chip.boot())
    wired = bytearray()
    chip.mcu.uart[0].on_byte = wired.append

    def signal(event):
        chip.mcu.usb_ctrl._sie_status |= event
        chip.mcu.usb_ctrl._sie_status_updated()

    def calls_in(ms, heard):
        before = heard.count(b"$")
        chip.run(ms)
        return heard.count(b"$") - before

    pace = pytest.approx(2 * 60 / 8, abs=1)  # a hello every eighth tick
    signal(usb.SIE_SUSPENDED)  # all that the chip sees of a pulled cable
    chip.run(3500)
    assert calls_in(2000, wired) == pace

    signal(usb.SIE_RESUME)
    chip.type(b"#")
    chip.run(500)
    assert calls_in(2000, chip.serial) == pace
