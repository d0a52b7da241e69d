"""Which gesture does what in play. Pause can be moved, but never left without a gesture."""

from stackwell.controls import pad
from stackwell.controls.actions import ACTIONS, PAUSE
from stackwell.controls.gestures import CHORD, GESTURES, LONG
from stackwell.controls.pad import NOTHING
from stackwell.engine import keys
from stackwell.portable import const

UNSET = const(254)  # in a stored mapping: the action has its default gesture, if that is free

# The bits of a layout, which tells boards with different buttons apart.
HAS_PAD = const(1)
HAS_X = const(2)
HAS_Y = const(4)
HAS_PRESS = const(8)
LAYOUT_BUTTONS = ("left", "x", "y", "press")


class Keymap:
    """`gestures[action]` is the action's gesture, or NOTHING. `labels` names the buttons."""

    def __init__(self, labels: "dict[str, str]") -> None:
        self._labels = labels
        self.has_pad = "left" in labels
        self.layout = sum([(name in labels) << bit for bit, name in enumerate(LAYOUT_BUTTONS)])
        self.pair = (pad.A, pad.B if self.has_pad else pad.X)
        self.menu_roles = pad.menu_roles(self.has_pad)
        self.gestures = self.defaults()

    def defaults(self) -> bytearray:
        has = self._labels
        half_turn = pad.PRESS if "press" in has else NOTHING
        if self.has_pad:
            moves = (pad.LEFT, pad.RIGHT, pad.DOWN, pad.UP, pad.A, half_turn, pad.B)
        else:
            moves = (pad.B, pad.Y, pad.A | LONG, pad.A, pad.X, half_turn, pad.X | LONG)
        gestures = bytearray(moves + (NOTHING,) * (ACTIONS - len(moves)))
        gestures[keys.HOLD] = pad.X if self.has_pad and "x" in has else CHORD
        gestures[PAUSE] = pad.Y if self.has_pad and "y" in has else CHORD | LONG
        return gestures

    def reset(self) -> None:
        self.gestures = self.defaults()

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

    def can_make(self, gesture: int) -> bool:
        button = gesture & ~LONG
        return button == CHORD or (button < pad.MENU and pad.NAMES[button] in self._labels)

    def stored(self) -> bytes:
        """The mapping to store. An action that a later release gives a default will then get it."""
        pairs = zip(self.gestures, self.defaults())
        return bytes([UNSET if own == usual == NOTHING else own for own, usual in pairs])

    def describe(self, gesture: int) -> str:
        """A gesture in the words printed on this handheld."""
        if gesture == NOTHING:
            return "-"
        if gesture & LONG:
            return "LONG " + self.describe(gesture ^ LONG)
        if gesture == CHORD:
            return self.describe(self.pair[0]) + "+" + self.describe(self.pair[1])
        return self._labels[pad.NAMES[gesture]].upper()
