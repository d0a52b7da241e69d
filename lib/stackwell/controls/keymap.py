"""Which gesture does what in play. `profile/remapping.py` has the rules for changing that."""

from stackwell.controls import pad
from stackwell.controls.actions import ACTIONS, EXTRAS, PAUSE, RETRY
from stackwell.controls.gestures import CHORD, GESTURES, LONG, WITH_PAUSE
from stackwell.controls.pad import NOTHING
from stackwell.engine import keys
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.controls.interfaces import Frontend

UNSET = const(254)  # in a stored mapping: the action has its default gesture, if that is free

# The bits of a layout, which tells boards with different buttons apart.
HAS_PAD = const(1)
HAS_X = const(2)
HAS_Y = const(4)
HAS_PRESS = const(8)
LAYOUT_BUTTONS = ("left", "x", "y", "press")


class Keymap:
    """`gestures[action]` is the action's gesture, or NOTHING. `labels` names the buttons."""

    frontend: "Frontend | None" = None  # the simulator or the web page, where keys have names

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
        # No button is spare, and fast play never touches pause.
        if self.has_pad:
            extras = (pad.DOWN, pad.DOWN, pad.LEFT, pad.RIGHT, pad.DOWN)
        else:
            extras = (pad.Y, pad.Y, pad.B, pad.Y, pad.B | LONG)
        for action, gesture in zip(EXTRAS, extras):
            gestures[action] = gesture | WITH_PAUSE
        if not gestures[PAUSE] & LONG:
            gestures[RETRY] = NOTHING  # keeping pause down does it
        return gestures

    def use(self, gestures: bytes) -> None:
        self.gestures = bytearray(gestures)

    def actions(self, extras: "tuple[int, ...]" = ()) -> bytearray:
        """The action for each gesture, as `Gestures` takes it, where those of EXTRAS apply."""
        table = bytearray([NOTHING] * GESTURES)
        for action, gesture in enumerate(self.gestures):
            if gesture != NOTHING and (action in extras or action not in EXTRAS):
                table[gesture] = action
        table[pad.MENU] = table[pad.LID] = PAUSE
        return table

    def has(self, button: int) -> bool:
        return pad.NAMES[button] in self._labels

    def stored(self) -> bytes:
        """The mapping to store. An action that a later release gives a default will then get it."""
        pairs = zip(self.gestures, self.defaults())
        return bytes([UNSET if own == usual == NOTHING else own for own, usual in pairs])

    def describe(self, gesture: int) -> str:
        """A gesture in the words printed on this handheld."""
        if gesture == NOTHING:
            return "-"
        if gesture & WITH_PAUSE:
            return "PAUSE+" + self.describe(gesture ^ WITH_PAUSE)
        if gesture & LONG:
            return "LONG " + self.describe(gesture ^ LONG)
        if gesture == CHORD:
            return self.describe(self.pair[0]) + "+" + self.describe(self.pair[1])
        return self._labels[pad.NAMES[gesture]].upper()
