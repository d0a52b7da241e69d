"""Which gesture does what in play. Pause can be moved, but never left without a gesture."""

from stackwell.controls import pad
from stackwell.controls.gestures import CHORD, GESTURES, LONG
from stackwell.controls.pad import NOTHING
from stackwell.engine import keys
from stackwell.portable import const

PAUSE = const(8)  # the one action that is not a key of the engine
ACTIONS = const(9)

# Each action with its name, in the order that menus list them.
ACTION_NAMES = (
    (keys.LEFT, "LEFT"),
    (keys.RIGHT, "RIGHT"),
    (keys.SOFT_DROP, "SOFT DROP"),
    (keys.HARD_DROP, "HARD DROP"),
    (keys.CLOCKWISE, "TURN RIGHT"),
    (keys.ANTICLOCKWISE, "TURN LEFT"),
    (keys.HALF_TURN, "HALF TURN"),
    (keys.HOLD, "HOLD"),
    (PAUSE, "PAUSE"),
)


class Keymap:
    """`gestures[action]` is the action's gesture, or NOTHING. `labels` names the buttons."""

    def __init__(self, labels: "dict[str, str]") -> None:
        self._labels = labels
        self.has_pad = "left" in labels
        self.pair = (pad.A, pad.B if self.has_pad else pad.X)
        self.gestures = self.defaults()

    def defaults(self) -> bytearray:
        has = self._labels
        half_turn = pad.PRESS if "press" in has else NOTHING
        if self.has_pad:
            moves = (pad.LEFT, pad.RIGHT, pad.DOWN, pad.UP, pad.A, half_turn, pad.B)
        else:
            moves = (pad.B, pad.Y, pad.A | LONG, pad.A, pad.X, half_turn, pad.X | LONG)
        hold = pad.X if self.has_pad and "x" in has else CHORD
        pause = pad.Y if self.has_pad and "y" in has else CHORD | LONG
        return bytearray(moves + (hold, pause))

    def bind(self, action: int, gesture: int) -> bool:
        """Give an action a gesture; an action that had it gets this one's old gesture in return.

        Giving an action the gesture that it has takes it away. Returns False, changing nothing,
        where pause would be left with none.
        """
        changed = bytearray(self.gestures)
        old = changed[action]
        for other in range(ACTIONS):
            if changed[other] == gesture:
                changed[other] = old
        changed[action] = NOTHING if gesture == old else gesture
        if changed[PAUSE] == NOTHING:
            return False
        self.gestures = changed
        return True

    def actions(self) -> bytearray:
        """The action for each gesture, as `Gestures` takes it."""
        table = bytearray([NOTHING] * GESTURES)
        for action, gesture in enumerate(self.gestures):
            if gesture != NOTHING:
                table[gesture] = action
        table[pad.MENU] = table[pad.LID] = PAUSE
        return table

    def describe(self, gesture: int) -> str:
        """A gesture in the words printed on this handheld."""
        if gesture == NOTHING:
            return "-"
        if gesture & LONG:
            return "LONG " + self.describe(gesture ^ LONG)
        if gesture == CHORD:
            return self.describe(self.pair[0]) + "+" + self.describe(self.pair[1])
        return self._labels[pad.NAMES[gesture]].upper()
