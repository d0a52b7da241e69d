"""Turns buttons into actions in play, with chords and long presses for boards that have few.

A gesture is a button or CHORD, with or without LONG. Only a button that has a long gesture bound
waits to see which is meant; every other acts on its first edge.
"""

from stackwell.controls.actions import REDO, RESET, RETRY, UNDO
from stackwell.controls.pad import FIRST_KEY, NOTHING
from stackwell.engine.keys import ANTICLOCKWISE, CLOCKWISE, FREEZE
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

CHORD = const(15)  # the board's pair of buttons, together
LONG = const(16)
GESTURES = const(32)

_LONG_TICKS = const(12)
_LONG_CHORD_TICKS = const(30)

# The action of each of a computer's keys, in the order of `pad.NAMES`.
_KEY_ACTIONS = bytes(range(FREEZE + 1)) + bytes((RETRY, UNDO, REDO, RESET) + (NOTHING,) * 3)


class Gestures:
    """`actions` gives the action for each gesture, or NOTHING. `pair` is the chord's buttons."""

    def __init__(
        self,
        actions: bytearray,
        pair: "tuple[int, int]",
        on_press: "Callable[[int], None]",
        on_release: "Callable[[int], None]",
    ) -> None:
        self._actions = actions
        self._on_press = on_press
        self._on_release = on_release
        has_chord = actions[CHORD] != NOTHING or actions[CHORD | LONG] != NOTHING
        self._pair = 1 << pair[0] | 1 << pair[1] if has_chord else 0
        # Where the pair are the two rotations, a chord's second half takes back what its first did.
        self._rotates_back = sorted([actions[each] for each in pair]) == [CLOCKWISE, ANTICLOCKWISE]
        self._down = 0  # a bit for each button whose press was seen here
        self._keys_down = 0  # the same for a computer's keys
        self._acting = bytearray([NOTHING] * LONG)  # what each button is holding down
        self._waiting = NOTHING  # the button or chord that may yet become long
        self.ticks_to_long = 0

    def press(self, button: int) -> None:
        if button >= FIRST_KEY:
            if _KEY_ACTIONS[button - FIRST_KEY] != NOTHING:
                self._keys_down |= 1 << button - FIRST_KEY
                self._on_press(_KEY_ACTIONS[button - FIRST_KEY])
            return
        bit = 1 << button
        self._down |= bit
        if bit & self._pair and self._down & self._pair == self._pair:
            if self.ticks_to_long and 1 << self._waiting & self._pair:
                self.ticks_to_long = 0  # that press was the chord's first half
            elif self._rotates_back:
                self._begin(button, button)
            button = CHORD
        if self._actions[button | LONG] == NOTHING:  # `_begin`, without the time of a call
            action = self._acting[button] = self._actions[button]
            if action != NOTHING:
                self._on_press(action)
        else:
            self._tap_waiting()
            self._waiting = button
            self.ticks_to_long = _LONG_CHORD_TICKS if button == CHORD else _LONG_TICKS

    def release(self, button: int) -> None:
        if button >= FIRST_KEY:
            self._release_key(button - FIRST_KEY)
            return
        self._down &= ~(1 << button)
        self._finish(button)
        if 1 << button & self._pair:
            self._finish(CHORD)

    def tick(self) -> None:
        """Call while `ticks_to_long` is not 0."""
        self.ticks_to_long -= 1
        if not self.ticks_to_long:
            # Too late for a chord: a rotation during a long press's soft drop must stay one.
            self._down &= ~(1 << self._waiting)
            self._begin(self._waiting, self._waiting | LONG)

    def release_all(self) -> None:
        """Let go of everything. Buttons that are still down do nothing until pressed again."""
        self._down = self.ticks_to_long = 0
        for button in range(LONG):
            self._finish(button)
        for key in range(len(_KEY_ACTIONS)):
            self._release_key(key)

    def _release_key(self, key: int) -> None:
        if self._keys_down >> key & 1:
            self._keys_down ^= 1 << key
            self._on_release(_KEY_ACTIONS[key])

    def _begin(self, button: int, gesture: int) -> None:
        action = self._acting[button] = self._actions[gesture]
        if action != NOTHING:
            self._on_press(action)

    def _finish(self, button: int) -> None:
        if self.ticks_to_long and button == self._waiting:
            self._tap_waiting()
        action = self._acting[button]
        if action != NOTHING:
            self._acting[button] = NOTHING
            self._on_release(action)

    def _tap_waiting(self) -> None:
        if self.ticks_to_long:
            self.ticks_to_long = 0
            self._begin(self._waiting, self._waiting)
