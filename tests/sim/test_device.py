import sys

import pytest

from stackwell_host.boards import board_names, checks, load_board
from stackwell_host.sim.circuit import with_extras
from tests.sim.sketches import DRIVER, FOREVER, log_of, sketch

WATCH_A = """
began = time.ticks_us()
def note(pin):
    log.append((time.ticks_diff(time.ticks_us(), began), pin()))
a = Pin(board.BUTTONS["a"], Pin.IN, Pin.PULL_UP)
a.irq(note, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
"""
SLOW_WRITE = "SPI(0, 1_000_000).write(bytes(1250))"  # 10 ms, on a bus with no panel


def logged(*parts, ms=100, **options):
    with sketch(*parts, **options) as device:
        device.run(ms)
        return log_of(device)


def tapped(*parts):
    with sketch(WATCH_A, *parts) as device:
        device.press("a", at_us=200)
        device.release("a", at_us=700)
        device.run(100)
        return log_of(device)


@pytest.mark.parametrize("wait", ["time.sleep_ms(10)", SLOW_WRITE])
def test_hard_handlers_run_in_the_middle_of_a_wait(wait):
    assert tapped(wait) == [(200, 0), (700, 1)]


def test_soft_handlers_wait_for_the_end_of_an_spi_write():
    assert tapped("a.irq(note)", SLOW_WRITE) == [(10_000, 1), (10_000, 1)]


def test_edges_merge_while_interrupts_are_off():
    code = "state = machine.disable_irq()", SLOW_WRITE, "machine.enable_irq(state)"
    assert tapped(*code) == [(10_000, 1)]


def test_a_write_to_flash_holds_interrupts_off():
    [(us, level)] = tapped("with open('save', 'wb') as file: file.write(bytes(600))")
    assert us > 45_000
    assert level == 1


def test_idle_wakes_on_an_edge_or_after_a_millisecond():
    code = "for _ in range(4): machine.idle(); log.append(time.ticks_diff(time.ticks_us(), began))"
    assert tapped(code) == [(200, 0), 200, (700, 1), 700, 1000, 2000]


def test_a_button_without_its_pull_up_reads_as_pressed():
    assert logged("log += [Pin(15, Pin.IN)(), Pin(15, Pin.IN, Pin.PULL_UP)()]") == [0, 1]


def test_a_failing_hard_handler_is_reported_and_disabled():
    with sketch(WATCH_A, "a.irq(lambda pin: 1 // 0, hard=True)", FOREVER) as device:
        device.run(1)
        with pytest.raises(ZeroDivisionError):
            device.tap("a")
        device.run(1)
        assert device.running
        assert device.active_irqs() == []


def test_both_tick_counters_wrap_early():
    code = "for _ in 0, 1: log.append((time.ticks_us(), time.ticks_ms())); time.sleep(4)"
    before, after = logged(code, ms=5000)
    assert min(before) > 1 << 29
    assert after == (1_000_000, 1000)


def test_a_loop_that_only_watches_the_clock_ends():
    code = "t = time.ticks_ms()\nwhile time.ticks_diff(time.ticks_ms(), t) < 5: pass\nlog.append(1)"
    assert logged(code, ms=4) == []
    assert logged(code, ms=6) == [1]


@pytest.mark.parametrize(
    ("clock", "asked", "real"),
    [
        ("", 62_500_000, 24_000_000),
        ("", 20_000_000, 12_000_000),
        ("machine.freq(125_000_000)", 62_500_000, 24_000_000),
        ("machine.freq(125_000_000, 125_000_000)", 100_000_000, 62_500_000),
        ("machine.freq(125_000_000, 125_000_000)", 30_000_000, 20_833_333),
    ],
)
def test_spi_bytes_take_their_time_on_the_wire(clock, asked, real):
    code = f"""
    began = time.ticks_us()
    SPI(0, {asked}).write(bytes(115_200))
    log.append(time.ticks_diff(time.ticks_us(), began))
    """
    assert logged(clock, code) == [pytest.approx(115_200 * 8e6 / real, abs=1)]


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("Pin(30)", ValueError),
        ("Pin(None)", ValueError),
        ("SPI(2)", ValueError),
        ("SPI(0, sck=Pin(10))", ValueError),
        ("SPI(0).write([1])", TypeError),
        ("PWM(Pin(0)).freq(7)", ValueError),
        ("PWM(Pin(0)).freq(440.0)", TypeError),
        ("ADC(Pin(5))", ValueError),
        ("machine.freq(125_000_000, 60_000_000)", ValueError),
        ("I2S(0, sck=1, ws=3, sd=4, mode=I2S.TX, bits=16, format=0, rate=8, ibuf=8)", ValueError),
        ("time.sleep_ms(1.5)", TypeError),
        ("time.ticks_add(0, 1 << 29)", OverflowError),
        ("import typing", ImportError),
        ("import dataclasses", ImportError),
        ("import stackwell_host", ImportError),
        ("import stackwell_boards.sprig", ImportError),
        ("from os import path", ImportError),
        ("FileNotFoundError", NameError),
        ("struct.unpack('<I', b'1')", ValueError),
        ("ptr16(bytearray(5))[2]", IndexError),
    ],
)
def test_what_the_device_rejects_is_rejected(code, error):
    with pytest.raises(error):
        logged(code)


def test_viper_casts_share_the_buffer():
    code = """
    from array import array
    words = array("l", (0, -2))
    ptr16(words)[0] = 0x1234
    log += [ptr8(words)[1], ptr32(words)[1], uint(words[1])]
    """
    assert logged(code) == [0x12, 0xFFFFFFFE, 0xFFFFFFFE]


def test_devices_share_no_modules_with_each_other_or_the_host():
    code = "from stackwell import portable; log.append(portable)"
    [first], [second] = logged(code), logged(code)
    assert first is not second
    assert sys.modules.get("stackwell.portable") not in (first, second)
    assert "machine" not in sys.modules


def test_a_module_dropped_from_sys_modules_loads_afresh():
    code = """
    for _ in 0, 1:
        log.append(__import__("stackwell.portable", None, None, ("const",)))
        del sys.modules["stackwell.portable"]
    """
    first, second = logged(code)
    assert first.const is not second.const


def test_ctrl_c_leaves_on_what_the_firmware_does_not_turn_off():
    with sketch(WATCH_A, "PWM(Pin(0), freq=440, duty_u16=9)", FOREVER) as device:
        device.run(5)
        device.interrupt()
        assert (device.running, device.active_irqs(), device.active_pwms()) == (False, [15], [0])


def test_a_firmware_that_swallows_ctrl_c_runs_on():
    with sketch("while True:\n try: machine.idle()\n except KeyboardInterrupt: pass") as device:
        device.run(5)
        device.interrupt()
        assert device.running
    assert not device.running


def test_reset_starts_main_again_with_the_flash_kept():
    code = """
    log += [name for name in os.listdir() if name == "booted"]
    if not log:
        open("booted", "w").close()
        machine.reset()
    """
    assert logged(code) == ["booted"]


def test_settle_finishes_the_drawing():
    with sketch(DRIVER, "start(); fill(0, 0, 240, 240, 7)", FOREVER) as device:
        device.run(275)
        assert device.panel.pixels()[-1, -1] != 7
        device.settle()
        assert (device.panel.pixels() == 7).all()


def test_entropy_repeats_only_when_seeded():
    code = "log.append(os.urandom(8))"
    assert logged(code, entropy=1) == logged(code, entropy=1) != logged(code, entropy=2)
    assert logged(code) != logged(code)


def test_the_battery_reads_through_its_divider():
    with sketch("log.append(ADC(Pin(29)).read_u16())", board="picopad") as device:
        device.circuit.battery_mv = 3611
        device.run(1)
        assert log_of(device) == [pytest.approx(65535 / 3, abs=16)]


@pytest.mark.parametrize("name", board_names())
def test_the_extras_fit_every_board(name):
    bare = load_board(name)
    board = with_extras(bare)
    checks.check(board)
    assert all(pin >= 30 for name, pin in board.buttons.items() if name not in bare.buttons)
    assert {"menu", "lid"} <= set(board.button_names)
    assert board.power_off is not None
    assert (board.buzzer is None) == (board.i2s is not None)


def test_only_the_extra_buttons_get_pins_that_the_real_chip_lacks():
    for code, extras in ("Pin(30)", False), ("PWM(Pin(30))", True), ("Pin(60)", True):
        with pytest.raises(ValueError, match="invalid pin"), sketch(code, extras=extras) as device:
            device.run(1)


def test_the_power_off_pin_stops_everything():
    code = "off = Pin(board.POWER_OFF, Pin.OUT); time.sleep_ms(5); off.on()"
    with sketch(code, FOREVER, extras=True) as device:
        device.run(4)
        assert device.running
        device.run(2)
        assert not device.running
        assert not device.powered
