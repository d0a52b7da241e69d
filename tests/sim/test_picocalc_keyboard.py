"""The model of the PicoCalc's keyboard has the habits of its firmware that a driver must bear."""

import pytest

from stackwell_host.sim.clock import MS
from stackwell_host.sim.picocalc import HELD, PRESSED, RELEASED, Keyboard

LEFT, UP, SHIFT = 0xB4, 0xB5, 0xA2


def events(moves, until=1000):
    """(ms, state, code) as a poll each millisecond gets them. A move is (ms, "+key" or "-key")."""
    keyboard, found = Keyboard(), []
    for ms in range(until):
        for _, move in filter(lambda it: it[0] == ms, moves):
            keyboard.switch(ms * MS, move[1:], move[0] == "+")
        keyboard.receive(ms * MS, b"\x09")
        if keyboard.reply()[0]:
            found.append((ms, *keyboard.reply()))
    return found


def test_a_tap_waits_for_the_next_scan():
    assert events([(1, "+left"), (50, "-left")]) == [(20, PRESSED, LEFT), (60, RELEASED, LEFT)]


@pytest.mark.parametrize(("key", "state"), [("left", PRESSED), ("z", PRESSED), ("esc", HELD)])
def test_a_held_key_repeats_after_300_ms(key, state):
    repeats = events([(1, f"+{key}")], 620)[1:]
    assert [event[:2] for event in repeats] == [(ms, state) for ms in (340, 360, 480, 600)]


@pytest.mark.parametrize(
    ("key", "release"), [("left", None), ("space", None), ("up", 0xD6), ("z", ord("Z"))]
)
def test_shift_changes_a_release_or_loses_it(key, release):
    found = events([(1, f"+{key}"), (30, "+shift"), (70, f"-{key}"), (150, "-shift")])
    released = [code for _, state, code in found if state == RELEASED]
    assert released == ([release, SHIFT] if release else [SHIFT])


def test_a_full_queue_loses_the_new_events():
    keyboard = Keyboard()
    keyboard.switch(0, "up", True)
    keyboard.switch(9000 * MS, "up", False)
    keyboard.receive(9100 * MS, b"\x04")
    assert keyboard.reply()[0] == 31
    assert set(keyboard.events) == {(PRESSED, UP)}


def test_reading_the_backlight_spoils_it():
    keyboard = Keyboard()
    keyboard.receive(0, bytes([0x85, 200]))
    assert keyboard.backlight == 200
    keyboard.receive(0, b"\x05")
    assert keyboard.backlight != 200
