"""Chords and long presses, and what remapping may do to them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stackwell.controls import pad
from stackwell.controls.actions import ACTIONS, PAUSE
from stackwell.controls.gestures import CHORD, LONG, Gestures
from stackwell.controls.keymap import Keymap
from stackwell.engine import keys

FOUR = ("a", "b", "x", "y")
SIX = ("up", "down", "left", "right", "a", "b")
EIGHT = (*SIX, "x", "y")


class Hands:
    def __init__(self, names):
        self.buttons = [pad.NAMES.index(name) for name in names]
        self.keymap = Keymap({name: name for name in names})
        self.begun, self.ended = [], []
        self.begin_play()

    def begin_play(self):
        keymap = self.keymap
        self.gestures = Gestures(
            keymap.actions(), keymap.pair, self.begun.append, self.ended.append
        )

    def wait(self, ticks):
        for _ in range(ticks):
            if self.gestures.ticks_to_long:
                self.gestures.tick()

    def make(self, gesture):
        buttons = self.keymap.pair if gesture & ~LONG == CHORD else [gesture & ~LONG]
        for button in buttons:
            self.gestures.press(button)
            self.wait(1)
        self.wait(30 if gesture & LONG else 1)
        for button in buttons:
            self.gestures.release(button)

    def remap(self, changes):
        for action, button, long in changes:
            choices = [*self.buttons, CHORD]
            self.keymap.bind(action, choices[button % len(choices)] | long)
        self.begin_play()


schemes = st.sampled_from((FOUR, SIX, EIGHT))
remappings = st.lists(
    st.tuples(st.integers(0, ACTIONS - 1), st.integers(0, 8), st.sampled_from((0, LONG)))
)


@settings(max_examples=60)
@given(schemes, remappings)
def test_after_any_remapping_pause_has_a_gesture_and_each_gesture_acts(names, changes):
    hands = Hands(names)
    hands.remap(changes)
    assert hands.keymap.gestures[PAUSE] != pad.NOTHING
    for action, gesture in enumerate(hands.keymap.gestures):
        if gesture != pad.NOTHING:
            hands.begun.clear()
            hands.make(gesture)
            assert hands.begun[-1] == action


@settings(max_examples=60)
@given(schemes, remappings, st.lists(st.tuples(st.integers(0, 7), st.sampled_from((0, 5, 31)))))
def test_whatever_begins_ends_once_the_buttons_are_up(names, changes, flips):
    hands, down = Hands(names), set()
    hands.remap(changes)
    for number, ticks in flips:
        button = hands.buttons[number % len(names)]
        (hands.gestures.release if button in down else hands.gestures.press)(button)
        down ^= {button}
        hands.wait(ticks)
    for button in down:
        hands.gestures.release(button)
    assert sorted(hands.begun) == sorted(hands.ended) and not hands.gestures.ticks_to_long


@pytest.mark.parametrize(("gesture", "action"), [(CHORD, keys.HOLD), (CHORD | LONG, PAUSE)])
def test_a_chord_of_the_two_turns_takes_its_first_turn_back(gesture, action):
    hands = Hands(SIX)
    hands.make(gesture)
    assert hands.begun == [keys.CLOCKWISE, keys.ANTICLOCKWISE, action]


def test_with_four_buttons_a_turn_during_a_soft_drop_is_no_chord():
    hands = Hands(FOUR)
    hands.gestures.press(pad.A)
    hands.wait(12)
    hands.make(pad.X)
    assert (hands.begun, hands.ended) == ([keys.SOFT_DROP, keys.CLOCKWISE], [keys.CLOCKWISE])
