"""Names the buttons beside the well, each until it has been used. Play allocates nothing."""

from stackwell.controls.actions import PAUSE
from stackwell.engine import keys
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.controls.keymap import Keymap

_LINES = const(4)
_LETTERS = const(8)  # that fit on a line
_CONTROLS = {
    keys.LEFT: (b"MOVE L:", "{left}"),
    keys.RIGHT: (b"MOVE R:", "{right}"),
    keys.SOFT_DROP: (b"LOWER:", "{soft_drop}"),
    keys.HARD_DROP: (b"DROP:", "{hard_drop}"),
    keys.CLOCKWISE: (b"ROTATE:", "{rotate_right}"),
    keys.ANTICLOCKWISE: (b"ROT L:", "{rotate_left}"),
    keys.HOLD: (b"HOLD:", "{hold}"),
    PAUSE: (b"PAUSE:", "{pause}"),
}


def button_lines(keymap: "Keymap", button: str) -> "tuple[bytes, ...]":
    """The name of a button such as "{undo}", on two lines if it is too long for one."""
    from stackwell.menus.action_names import name_buttons  # here, so that play can unload it

    name = name_buttons(keymap, button).encode()
    if len(name) <= _LETTERS:
        return (name,)
    cut = name.find(b"+", 4, _LETTERS) + 1 if name.startswith(b"PAUSE") else name.find(b" ") + 1
    cut = cut or name.find(b"+") + 1
    return name[:cut].strip(), name[cut:]


class Guide:
    """`used` has a bit for each action that has been."""

    def __init__(self, keymap: "Keymap", actions: "Sequence[int]", used: int = 0) -> None:
        self.used = used
        self._controls = [
            (action, _CONTROLS[action][:1] + button_lines(keymap, _CONTROLS[action][1]))
            for action in actions
        ]
        self._first = self._next = 0  # of the controls: on this page, and on the next
        self._labels = [[b""] * count for count in range(_LINES + 1)]

    def note(self, action: int) -> bool:
        """Say whether that action is new."""
        before = self.used
        self.used |= 1 << action
        return self.used != before

    def turn_page(self) -> None:
        """To those that did not fit, or else back to the first."""
        self._first = self._next

    def label(self) -> "list[bytes]":
        """As many of the unused as fit. It is good until the next call."""
        lines, count = self._labels[_LINES], 0
        self._next = 0
        for at in range(self._first, len(self._controls)):
            action, words = self._controls[at]
            if not self.used >> action & 1:
                if count + len(words) > _LINES:
                    self._next = at
                    break
                for word in words:
                    lines[count] = word
                    count += 1
        label = self._labels[count]
        for i in range(count):
            label[i] = lines[i]
        return label
