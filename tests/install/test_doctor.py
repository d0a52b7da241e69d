"""`stackwell doctor` against the unix port, and its self-test in the simulator."""

import pytest

from stackwell_host.boards import board_names
from stackwell_host.build import layout
from stackwell_host.build.game import compile_module, compiled_modules
from stackwell_host.build.pack import pack
from stackwell_host.sim.device import Device
from tests.install.conftest import wait_for

RUN_SELF_TEST = "from stackwell_fw.selftest import main\nmain(2)"
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
YELLOW = (255, 255, 0)


def with_self_test(body):
    self_test = compile_module("selftest.py", b"def main(seconds):\n    " + body)
    loose = {f"lib/{path}": compiled_modules()[path] for path in layout.UNPACKED}
    packed = {"stackwell/__init__.mpy": compiled_modules()["stackwell/__init__.mpy"]}
    return loose | {layout.PACK: pack(packed | {"stackwell_fw/selftest.mpy": self_test})}


def count(image, colour):
    return {seen: pixels for pixels, seen in image.getcolors()}.get(colour, 0)


def test_doctor_reports_then_runs_the_self_test(stackwell, plug_in):
    log = b"old\n" * 2000 + b"Traceback (most recent call last):\nValueError: \x1b[2J\xff\n"
    pico = plug_in(with_self_test(b"print('ran', seconds)") | {layout.CRASH_LOG: log})
    out = stackwell("doctor", "--port", pico.port, "--seconds", 7)
    assert "Firmware: MicroPython 1.28.0 on Raspberry Pi Pico" in out and "Memory: " in out
    assert "  ValueError: ?[2J\ufffd\n" in out and out.count("old") < 600
    assert out.endswith("\nran 7\n")
    wait_for(lambda: b"<restart>" in pico.said)


def test_a_self_test_that_raises_is_one_line(stackwell, plug_in):
    pico = plug_in(with_self_test(b"raise ValueError('bad SCK pin')"))
    assert "stopped with ValueError: bad SCK pin" in stackwell.fails("doctor", "--port", pico.port)


def test_a_board_without_the_game(stackwell, plug_in):
    assert "run `stackwell flash`" in stackwell.fails("doctor", "--port", plug_in({}).port)


def test_seconds_has_limits(stackwell):
    assert "0 to 3600" in stackwell.fails("doctor", "--seconds", -1)


@pytest.mark.parametrize("board", board_names())
def test_the_card_has_a_whole_frame_and_its_bars_in_order(board):
    with Device(board, main=RUN_SELF_TEST) as device:
        device.run(700)
        image = device.image()
    width, height = image.size
    inside = image.crop((1, 1, width - 1, height - 1))
    assert count(image, WHITE) - count(inside, WHITE) == 2 * (width + height) - 4
    column = (image.getpixel((width - 6, y)) for y in range(1, height - 1))
    bars = [colour for colour in dict.fromkeys(column) if colour in (RED, GREEN, BLUE, WHITE)]
    assert bars == [RED, GREEN, BLUE, WHITE]


def test_buttons_light_up_and_are_reported(capsys):
    with Device("pico_game_boy", main=RUN_SELF_TEST) as device:
        device.press("up")
        device.run(1000)
        device.press("a")
        device.run(50)
        assert count(device.image(), YELLOW) > 100
        device.release("a")
        device.run(50)
        assert count(device.image(), YELLOW) == 0
        device.run(2000)
        assert not (device.running or device.active_irqs() or device.active_pwms())
        assert any(tone.duty and round(tone.hz) == 880 for tone in device.pwm_trace)
    out = capsys.readouterr().out
    assert "SPI: 62.5 MHz" in out and "Pressed a (GP6)" in out
    assert "Down from the start: up (GP2)" in out
    assert set(out.split("Never pressed: ")[1].strip().split(", ")) == {
        "up", "down", "left", "right", "b"
    }  # fmt: skip
