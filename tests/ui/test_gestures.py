"""Chords, long presses and presses with pause, and what remapping may do to them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stackwell.controls import pad
from stackwell.controls.actions import EXTRAS, IN_PRACTICE, PAUSE, RETRY, UNDO
from stackwell.controls.gestures import CHORD, LONG, WITH_PAUSE, Gestures
from stackwell.controls.keymap import UNSET, Keymap
from stackwell.engine import keys
from stackwell.profile.remapping import bind, from_stored
from stackwell.programs.home.presets import presets

FOUR = ("a", "b", "x", "y")
SIX = ("up", "down", "left", "right", "a", "b")
EIGHT = (*SIX, "x", "y")
ORDINARY = (*range(keys.COUNT), PAUSE)
CONTEXTS = ((), (keys.MODE_KEY,), (RETRY,), IN_PRACTICE)


class Hands:
    def __init__(self, names, extras=()):
        self.buttons = [pad.NAMES.index(name) for name in names]
        self.keymap = Keymap({name: name for name in names})
        self.begin_play(extras)

    def begin_play(self, extras):
        self.begun, self.ended = [], []
        keymap = self.keymap
        listeners = (self.begun.append, self.ended.append, lambda: True)
        self.gestures = Gestures(keymap.actions(extras), keymap.pair, *listeners, RETRY in extras)

    def wait(self, ticks):
        for _ in range(ticks):
            self.gestures.tick()

    def begin(self, gesture, order):
        buttons = self.keymap.pair[::order] if gesture & ~LONG == CHORD else [gesture & ~LONG]
        for button in buttons:
            self.gestures.press(button)
            self.wait(2)
        self.wait((30 if len(buttons) == 2 else 12) if gesture & LONG else 3)
        return list(buttons)

    def make(self, gesture, order=1):
        down = self.begin(self.keymap.gestures[PAUSE], order) if gesture & WITH_PAUSE else []
        for button in self.begin(gesture & ~WITH_PAUSE, order) + down:
            self.gestures.release(button)

    def effects(self):
        """What was begun and not taken back."""
        left = []
        for action in self.begun:
            if action == keys.TAKE_BACK:
                assert keys.CLOCKWISE <= left.pop() <= keys.ANTICLOCKWISE
            else:
                left.append(action)
        return left

    def remap(self, changes):
        choices = [*self.buttons, CHORD]
        for action, button, kind in changes:
            gesture = choices[button % len(choices)] | kind
            if gesture & ~LONG != CHORD | WITH_PAUSE:
                bind(self.keymap, action, gesture)

    def assert_each_gesture_does_its_action_and_no_other(self):
        for extras in CONTEXTS:
            for action in ORDINARY + extras:
                gesture = self.keymap.gestures[action]
                for order in (1, -1) if gesture != pad.NOTHING else ():
                    self.begin_play(extras)
                    self.make(gesture, order)
                    assert self.effects() == [action]


schemes = st.sampled_from((FOUR, SIX, EIGHT))
kinds = st.sampled_from((0, 0, LONG, WITH_PAUSE, WITH_PAUSE | LONG))
remappings = st.lists(st.tuples(st.sampled_from(ORDINARY + EXTRAS), st.integers(0, 8), kinds))


@settings(max_examples=300)
@given(schemes, remappings)
def test_every_layout_that_is_accepted_works_and_can_be_stored(names, changes):
    hands = Hands(names)
    hands.remap(changes)
    keymap = hands.keymap
    assert pad.NOTHING not in [keymap.gestures[each] for each in (PAUSE, keys.LEFT, keys.RIGHT)]
    hands.assert_each_gesture_does_its_action_and_no_other()
    assert from_stored(Hands(names).keymap, keymap.stored()) == keymap.gestures


@pytest.mark.parametrize("names", [FOUR, SIX, EIGHT, (*SIX, "press")])
def test_every_preset_is_different_and_has_every_action(names):
    hands = Hands(names)
    layouts = [gestures for _, gestures in presets(hands.keymap)]
    assert len(set(layouts)) == len(layouts) >= 3
    for gestures in layouts:
        hands.keymap.gestures = bytearray(gestures)
        missing = {action for action in ORDINARY + EXTRAS if gestures[action] == pad.NOTHING}
        assert missing <= {keys.HALF_TURN} | (set() if gestures[PAUSE] & LONG else {RETRY})
        hands.assert_each_gesture_does_its_action_and_no_other()


@settings(max_examples=200)
@given(
    schemes,
    remappings,
    st.sampled_from(CONTEXTS),
    st.lists(st.tuples(st.integers(0, 7), st.sampled_from((0, 2, 5, 31)))),
)
def test_whatever_begins_ends_once_the_buttons_are_up(names, changes, extras, flips):
    hands, down = Hands(names), set()
    hands.remap(changes)
    hands.begin_play(extras)
    for number, ticks in flips:
        button = hands.buttons[number % len(names)]
        (hands.gestures.release if button in down else hands.gestures.press)(button)
        down ^= {button}
        hands.wait(ticks)
    for button in down:
        hands.gestures.release(button)
    begun, ended = (
        sorted(key for key in each if key < keys.COUNT) for each in (hands.begun, hands.ended)
    )
    assert begun == ended and not hands.gestures.pausing


@settings(max_examples=200)
@given(
    schemes,
    st.sampled_from(CONTEXTS),
    st.lists(st.tuples(st.integers(0, 6), st.integers(1, 25), st.integers(0, 8)), max_size=40),
)
def test_no_run_of_quick_presses_makes_a_gesture_with_pause(names, extras, presses):
    """Each button but pause's own, down for up to 0.4 s, overlapping the others in any way."""
    hands, up_in = Hands(names, extras), {}
    buttons = [each for each in hands.buttons if each != hands.keymap.gestures[PAUSE]]
    for number, length, gap in presses:
        button = buttons[number % len(buttons)]
        if button not in up_in:
            hands.gestures.press(button)
            up_in[button] = length
        for _ in range(gap):
            hands.wait(1)
            up_in = {each: ticks - 1 for each, ticks in up_in.items()}
            for each in [each for each, ticks in up_in.items() if not ticks]:
                hands.gestures.release(each)
                del up_in[each]
    assert not set(hands.begun) & {PAUSE, *EXTRAS}


@pytest.mark.parametrize(
    ("names", "action", "gesture", "reason"),
    [
        (EIGHT, PAUSE, pad.Y, "PAUSE MUST KEEP A BUTTON"),
        (SIX, keys.HALF_TURN, pad.RIGHT, "RIGHT MUST KEEP A BUTTON"),
        (FOUR, keys.HALF_TURN, pad.B | LONG, "LEFT COULD NOT BE HELD"),
        (FOUR, keys.SOFT_DROP, pad.A, "SOFT DROP COULD NOT BE HELD"),
        (SIX, PAUSE, CHORD, "PAUSE COULD NOT BE HELD"),
        (SIX, keys.HOLD, pad.UP | WITH_PAUSE, "THAT CANNOT GO WITH PAUSE"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(names, action, gesture, reason):
    keymap = Hands(names).keymap
    assert bind(keymap, action, gesture) == reason
    assert keymap.gestures == keymap.defaults()


def test_a_version_1_mapping_that_would_now_be_refused_loads_and_can_be_changed():
    hands = Hands(FOUR)
    old = [pad.B, pad.Y, pad.A | LONG, pad.A, pad.X, pad.B | LONG, pad.X | LONG, CHORD]
    hands.keymap.gestures = from_stored(hands.keymap, bytes([*old, *[UNSET] * 8, CHORD | LONG]))
    assert list(hands.keymap.gestures[:8]) == old
    hands.assert_each_gesture_does_its_action_and_no_other()
    assert not bind(hands.keymap, keys.CLOCKWISE, pad.X | LONG)


def test_a_gesture_with_pause_moves_off_the_button_that_pause_is_given():
    keymap = Hands(EIGHT).keymap
    assert not bind(keymap, PAUSE, pad.LEFT)
    assert keymap.describe(keymap.gestures[UNDO]) == "PAUSE+B"


def test_with_four_buttons_a_turn_during_a_soft_drop_is_no_chord():
    hands = Hands(FOUR)
    hands.gestures.press(pad.A)
    hands.wait(12)
    hands.make(pad.X)
    assert (hands.begun, hands.ended) == ([keys.SOFT_DROP, keys.CLOCKWISE], [keys.CLOCKWISE])
