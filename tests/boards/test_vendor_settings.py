"""Where the makers' own code shows how their hardware wants to be driven."""

import pytest

from stackwell_host.boards import load_board
from stackwell_host.sim.device import Device

BATTERY = """
import machine, stackwell_board as board
from stackwell_fw.drivers.battery import charge
{adc}
print(charge(board), machine.Pin(25).value())
"""
# Reads nothing unless GP25 is high, as on a Pico W. Its first samples are low, the rest noisy.
COLD_ADC = """
samples = [0, 300, 600] + [{mv} + noise for noise in (30, -30, 15, -15)]
machine.ADC.read_u16 = lambda _: machine.Pin(25).value() * samples.pop(0) * 65536 // 3300 + 20
"""
NO_ADC = """
def refuse(*_):
    raise ValueError("Pin doesn't have ADC capabilities")
machine.ADC = refuse
"""
TONE = """
import time, stackwell_board as board
from stackwell_fw.drivers.speaker import open_speaker
open_speaker(board).tone({hz}, {level})
time.sleep_ms(50)
"""
PANEL = """
import machine, stackwell_board as board
from stackwell_fw.wiring import open_panel
machine.freq({hz})
panel = open_panel(board)
print(machine.freq(), machine.PWM(machine.Pin(board.BACKLIGHT)).freq(), panel.spi)
"""


@pytest.fixture
def printed(capsys):
    def run(board, main):
        with Device(board, main=main) as device:
            device.run(100)
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(("board", "mv"), [("sprig", 850), ("picopad", 1113)])
def test_the_battery_is_read_warm_with_gp25_high_only_meanwhile(printed, board, mv):
    assert printed(board, BATTERY.format(adc=COLD_ADC.format(mv=mv))) == "50 0\n"


def test_a_chip_whose_adc_is_elsewhere_has_no_gauge(printed):
    assert printed("sprig", BATTERY.format(adc=NO_ADC)) == "None 0\n"


def test_a_file_that_already_uses_gp25_keeps_it(tmp_path):
    (tmp_path / "mine.py").write_text("from stackwell_boards.picopad import *\nHOLD_HIGH = [25]")
    board = load_board(tmp_path / "mine.py")
    assert (board.hold_high, board.battery_enable) == ((25,), None)


@pytest.mark.parametrize(
    ("board", "hz", "level", "pulse_us"),
    [
        ("picosystem", 110, 255, 100),
        ("picosystem", 2000, 255, 100),
        ("picosystem", 440, 64, 25),
        ("picosystem", 8000, 255, 62.5),  # never past half the period
        ("pico_game_boy", 500, 255, 1000),
    ],
)
def test_the_volume_is_a_pulse_where_the_maker_says_so(board, hz, level, pulse_us):
    with Device(board, main=TONE.format(hz=hz, level=level)) as device:
        device.run(20)
        tone = device.pwm_trace[-1]
    assert tone.duty / 65536 / tone.hz * 1e6 == pytest.approx(pulse_us, rel=0.04)


@pytest.mark.parametrize(
    ("boots_at", "runs_at", "spi_hz"),
    [(125, 125, 62_500_000), (200, 125, 62_500_000), (150, 150, 37_500_000)],
)
def test_only_an_rp2350_keeps_its_clock(printed, boots_at, runs_at, spi_hz):
    said = printed("waveshare_lcd_1_3", PANEL.format(hz=boots_at * 10**6))
    assert said.startswith(f"{runs_at * 10**6} ") and f"baudrate={spi_hz}," in said


@pytest.mark.parametrize(("board", "hz"), [("waveshare_lcd_1_3", 1000), ("picosystem", 3800)])
def test_the_backlight_runs_at_the_maker_s_rate(printed, board, hz):
    assert printed(board, PANEL.format(hz=125_000_000)).split()[1] == str(hz)
