"""The PicoCalc's driver against the model of its keyboard."""

import pytest

from stackwell.controls.pad import NAMES
from stackwell_host.build.layout import MAIN_SOURCE
from stackwell_host.sim.device import Device
from stackwell_host.sim.i2c import Answer
from tests.device.handheld import Handheld

# The driver alone, scanned as the loop does. It notes each press and release.
LISTENER = """
import time, stackwell_board as board
from stackwell_fw.wiring import open_buttons
from stackwell_fw.wiring import open_panel
heard = board.heard = []
class Listener:
    press = lambda _, button: heard.append(("+", button))
    release = lambda _, button: heard.append(("-", button))
buttons = open_buttons(board, open_panel(board))
while True:
    time.sleep_ms(board.__dict__.pop("stall", 1))
    buttons.scan()
    buttons.poll(Listener())
"""


class Keys(Device):
    def __init__(self):
        super().__init__("picocalc", main=LISTENER)
        self.keyboard = self.circuit.keyboard
        self.run(100)

    def type(self, script):
        """Such as "+left 100 -left": keys that go down and up, and milliseconds between."""
        for word in script.split():
            if word.isdigit():
                self.run(int(word))
            else:
                self.keyboard.switch(self.us * 1000, word[1:], word[0] == "+")
        self.run(50)
        return " ".join(sign + NAMES[it] for sign, it in self.module("stackwell_board").heard)


@pytest.fixture
def keys():
    with Keys() as device:
        yield device


@pytest.mark.parametrize(
    ("script", "heard"),
    [
        ("+left 30 -left 40 +left 30 -left", "+left -left +left -left"),
        ("+up 3000", "+up"),
        ("+esc 3000", "+menu"),
        ("+left 30 +l 2000 -left 1000 -l", "+left +a -left -a"),
        ("+q 30 -q", ""),
        ("+caps_lock 30 -caps_lock 30 +l 30 -l", "+a -a"),
        # Shift hides this release, and changes the next.
        ("+left 50 +shift 50 -left", "+left -left"),
        ("+up 50 +shift 50 -up 50 -shift 500 +up", "+up -up +up"),
        ("+shift 50 +l 50 -l 50 -shift", "+a -a"),
        # A key that is held right through it does not drop a second piece.
        ("+space 400 +shift 1000 -shift 1000", "+key_hard_drop -key_hard_drop"),
        ("+up 50 +shift 30 -shift 1000 -up 50 +up", "+up -up +up"),
        # Under Alt a held space still repeats, and then its release is never sent.
        ("+alt 50 +space 500 -space 50 -alt 500", "+key_hard_drop -key_hard_drop"),
    ],
)
def test_what_the_game_hears(keys, script, heard):
    assert keys.type(script) == heard


def test_a_stall_neither_releases_a_held_key_nor_loses_a_tap(keys):
    keys.type("+left")
    keys.module("stackwell_board").stall = 900
    assert keys.type("100 +l 50 -l 1500") == "+left +a -a"


def test_a_release_that_found_the_queue_full_still_comes(keys):
    keys.type("+left")
    keys.module("stackwell_board").stall = 5000
    assert keys.type("4500 -left 1500") == "+left -left"


@pytest.mark.parametrize("fault", [Answer.HANG, Answer.NACK])
def test_a_keyboard_that_stops_answering_lets_go_and_may_come_back(keys, fault):
    keys.type("+left")
    keys.keyboard.answer = fault
    assert keys.type("-left 600") == "+left -left"
    keys.keyboard.answer = Answer.ACK
    assert keys.type("100 +right") == "+left -left +right"


@pytest.mark.parametrize("fault", [Answer.HANG, Answer.NACK])
def test_the_game_starts_and_keeps_time_without_a_keyboard(fault):
    with Handheld("picocalc", boot=False) as handheld:
        handheld.circuit.keyboard.answer = fault
        handheld.run(700)
        assert handheld.shows("MODES")
        handheld.circuit.keyboard.answer = Answer.ACK
        game = handheld.play()
        handheld.circuit.keyboard.answer, before = fault, game.ticks
        handheld.run(2000)
        assert game.ticks - before == pytest.approx(120, abs=1)


def test_the_backlight_follows_the_option_and_is_never_left_dark():
    with Handheld("picocalc") as handheld:
        keyboard = handheld.circuit.keyboard
        handheld.choose("OPTIONS")
        assert keyboard.backlight == 255
        handheld.adjust("BRIGHTNESS", "50%")
        handheld.run(20)
        assert keyboard.backlight == 63
        handheld.click("b")
        handheld.choose("EXIT")
        handheld.run(300)
        assert keyboard.backlight == 0
        handheld.interrupt()
        assert keyboard.backlight > 0


@pytest.mark.parametrize(("reading", "shown"), [(42, ["42%"]), (0x80 | 97, ["97%"]), (0, [])])
def test_the_title_shows_the_battery_if_there_is_one(reading, shown):
    with Handheld("picocalc", boot=False) as handheld:
        handheld.circuit.keyboard.battery = reading
        handheld.run(700)
        assert [word for word in handheld.text() if "%" in word] == shown


@pytest.mark.parametrize(("release_us", "word"), [(40_000, "MODES"), (9_000_000, "REPL ON USB")])
def test_only_a_key_that_is_still_down_at_power_on_gives_the_repl(release_us, word):
    with Device(
        "picocalc", main="import time\ntime.sleep_ms(200)\n" + MAIN_SOURCE.decode()
    ) as device:
        device.press("a")
        device.release("a", release_us)
        device.run(1200)
        assert word in device.text()


def test_keys_with_a_fixed_action_work_beside_the_mapped_ones():
    with Handheld("picocalc") as handheld:
        handheld.tap("key_select", after=500)
        game = handheld.await_play()
        handheld.tap("key_hard_drop")
        handheld.tap("up", after=200)
        assert game.score.pieces == 2
        handheld.tap("menu", after=500)
        assert handheld.screen == "pause"
