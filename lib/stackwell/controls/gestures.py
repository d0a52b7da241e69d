"""Turns buttons into actions in play, with chords and long presses for boards that have few.

A gesture is a button or CHORD, with or without LONG and WITH_PAUSE. A button acts as it goes down,
unless it may still turn out to be something else:

- One with a long gesture waits until it is let go, or has been down for long.
- Half of a chord waits a moment for the other half. A rotation need not: it is taken back.
- Where there are gestures WITH_PAUSE, pause waits to be let go. The game stands still meanwhile.
"""

from stackwell.controls.actions import PAUSE, REDO, RESET, RETRY, UNDO
from stackwell.controls.pad import FIRST_KEY, LID, MENU, NOTHING
from stackwell.engine.keys import ANTICLOCKWISE, CLOCKWISE, MODE_KEY, TAKE_BACK
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

CHORD = const(15)  # the board's pair of buttons, together
LONG = const(16)
WITH_PAUSE = const(32)  # made while pause is kept down
GESTURES = const(64)

_CHORD_TICKS = const(4)  # the most between a chord's two presses
_LONG_TICKS = const(12)
_LONG_CHORD_TICKS = const(30)
_KEPT_PAUSE_TICKS = const(30)
PAUSE_TICKS = const(60)  # after this the menu opens anyway: it must not stop the clock for ever

# The action of each of a computer's keys, in the order of `pad.NAMES`.
_KEY_ACTIONS = bytes(range(MODE_KEY + 1)) + bytes((RETRY, UNDO, REDO, RESET) + (NOTHING,) * 3)
_BOTH = const(27)  # the chord's place among the buttons, after the last key


class Gestures:
    """`actions` gives the action for each gesture, or NOTHING. `pair` is the chord's buttons.

    `can_take_back` says whether a rotation made now could be. With `retries`, a pause that is
    a plain press gives RETRY if it is kept down.
    """

    def __init__(
        self,
        actions: bytearray,
        pair: "tuple[int, int]",
        on_press: "Callable[[int], None]",
        on_release: "Callable[[int], None]",
        can_take_back: "Callable[[], bool]",
        retries: bool = False,
    ) -> None:
        self._actions = actions
        self.on_press = on_press
        self.on_release = on_release
        self._can_take_back = can_take_back
        has_chord = actions[CHORD] != NOTHING or actions[CHORD | LONG] != NOTHING
        self._pair = 1 << pair[0] | 1 << pair[1] if has_chord else 0
        self._pause_waits = retries or min(actions[WITH_PAUSE:]) != NOTHING
        self._retries = retries
        self._with_pause = 0  # WITH_PAUSE while pause is kept down
        self._taps = bytes(actions[:FIRST_KEY]) + _KEY_ACTIONS  # by button
        self._plain = 0  # a bit for each button that has only one meaning
        for button, action in enumerate(self._taps):
            if action not in (NOTHING, PAUSE) and self._action(button, LONG) == NOTHING:
                self._plain |= 1 << button & ~self._pair
        self._at_once = self._plain  # none, while a press must first settle what went before it
        self._acting = bytearray([NOTHING] * (_BOTH + 1))  # what each button is holding down

        self._first_half = NOTHING  # the button that may yet become a chord
        self._chord_ticks = 0
        self._waiting = NOTHING  # the button or chord that has not acted yet
        self._wait_ticks = 0
        self._pause_button = NOTHING  # the one that keeps pause down
        self._retry_at = 0
        self.pausing = 0  # ticks until the menu opens; 0 once pause has been put to another use

    def press(self, button: int) -> None:
        if self._at_once >> button & 1:
            action = self._acting[button] = self._taps[button]
            self.on_press(action)
            return
        in_pair = self._pair >> button & 1 and not self._with_pause
        if in_pair and self._chord_ticks:
            self._join_chord()
            button = _BOTH
        elif self._waiting != NOTHING and not self._may_pass(button):
            self._end_wait(0)
        if in_pair and button != _BOTH:
            self._first_half, self._chord_ticks = button, _CHORD_TICKS
        if self._action(button, LONG) != NOTHING:
            self._wait(button, _LONG_CHORD_TICKS if button == _BOTH else _LONG_TICKS)
        elif in_pair and button != _BOTH and not self._is_undoable(button):
            self._wait(button, _CHORD_TICKS)
        else:
            self._begin(button, 0)

    def release(self, button: int) -> None:
        if button == self._first_half:
            self._chord_ticks = 0
        self._finish(button)
        if self._pair >> button & 1:
            self._finish(_BOTH)

    def tick(self) -> bool:
        """Say whether the game must stand still, as pause is on its way."""
        if self._chord_ticks:
            self._chord_ticks -= 1
        if self._waiting != NOTHING:
            self._wait_ticks -= 1
            if not self._wait_ticks:
                self._end_wait(0 if self._action(self._waiting, LONG) == NOTHING else LONG)
        elif self.pausing:
            self.pausing -= 1
            if not self.pausing:
                self.on_press(PAUSE)
            elif self.pausing == self._retry_at:
                self.pausing = 0
                self.on_press(RETRY)
        if self._waiting == _BOTH:  # or a piece on the ground would lock while the chord lasts
            return self._chord_has_lasted() and self._actions[CHORD | LONG] == PAUSE
        return self.pausing != 0

    def take_over(self, down: int) -> None:
        """Count as held, without a call, the buttons that went down on an earlier screen."""
        for button, tap in enumerate(self._taps):
            if down >> button & 1:
                long = self._action(button, LONG)
                action = tap if long == NOTHING else long
                self._acting[button] = action if action < MODE_KEY else NOTHING

    def buttons_holding(self, action: int) -> int:
        """A bit for each."""
        buttons = 0
        for button in range(_BOTH + 1):
            if self._acting[button] == action:
                buttons |= 1 << button
        return buttons

    def _action(self, button: int, long: int) -> int:
        if button == _BOTH:
            return self._actions[CHORD | long]
        if button < MENU:
            return self._actions[button | long | self._with_pause]
        return NOTHING if long or (self._with_pause and button >= FIRST_KEY) else self._taps[button]

    # Chords and long presses

    def _is_undoable(self, button: int) -> bool:
        return CLOCKWISE <= self._taps[button] <= ANTICLOCKWISE and self._can_take_back()

    def _join_chord(self) -> None:
        self._chord_ticks = 0
        first = self._first_half
        if self._waiting == first:
            self._waiting = NOTHING
        elif CLOCKWISE <= self._acting[first] <= ANTICLOCKWISE:
            self._finish(first)
            self.on_press(TAKE_BACK)

    def _may_pass(self, button: int) -> bool:
        """A chord that has lasted is on its way to being long, and a shift leaves it so."""
        return self._waiting == _BOTH and self._chord_has_lasted() and self._plain >> button & 1 > 0

    def _chord_has_lasted(self) -> bool:
        return _LONG_CHORD_TICKS - self._wait_ticks >= _LONG_TICKS

    def _wait(self, button: int, ticks: int) -> None:
        if self._waiting != NOTHING:
            self._end_wait(0)
        self._waiting, self._wait_ticks = button, ticks
        # So that presses act in order, but a shift can join a long press's soft drop.
        self._at_once = self._plain if ticks == _LONG_TICKS and not self._with_pause else 0

    def _end_wait(self, long: int) -> None:
        button, self._waiting = self._waiting, NOTHING
        if button == self._first_half:
            self._chord_ticks = 0
        self._begin(button, long)

    def _begin(self, button: int, long: int) -> None:
        action = self._action(button, long)
        if action == PAUSE and self._pause_waits and button != LID and not self._with_pause:
            self._pause_button, self._with_pause = button, WITH_PAUSE
            self._retry_at = PAUSE_TICKS - _KEPT_PAUSE_TICKS if self._retries and not long else 0
            self.pausing = PAUSE_TICKS
        elif action != NOTHING:
            self.pausing = 0
            self._acting[button] = action
            self.on_press(action)
        self._at_once = 0 if self._with_pause or self._waiting != NOTHING else self._plain

    def _finish(self, button: int) -> None:
        if button == self._waiting:
            self._end_wait(0)
        action = self._acting[button]
        if action != NOTHING:
            self._acting[button] = NOTHING
            self.on_release(action)
        elif button == self._pause_button:
            self._let_go_of_pause()

    def _let_go_of_pause(self) -> None:
        if self._waiting != NOTHING:
            self._end_wait(0)
        self._pause_button, self._with_pause = NOTHING, 0
        self._at_once = self._plain
        if self.pausing:
            self.pausing = 0
            self.on_press(PAUSE)
