"""What the window and the web page tell the running game, and learn of it, beyond its pins.

The page runs this file on MicroPython, beside the firmware. A handheld never has it.
"""

from stackwell.controls import pad
from stackwell.controls.actions import PAUSE, REDO, RESET, RETRY, UNDO
from stackwell.controls.gestures import CHORD, LONG, WITH_PAUSE
from stackwell.engine.keys import MODE_KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Literal

    from stackwell.controls.keymap import Keymap
    from stackwell.kernel.shell import Shell

    Place = Literal["title", "menus", "play"]
    # An action, the board's buttons that it presses, and the name of its first key or "".
    Control = tuple[str, Sequence[str], str]

KEYMAP_MODULE = "stackwell.controls.keymap"
_EXTRAS = {MODE_KEY: "freeze", RETRY: "retry", UNDO: "undo", REDO: "redo", RESET: "reset"}
_MOVES = "move left,move right,soft drop,hard drop,rotate right,rotate 180,rotate left,hold"
_LABELS = dict(enumerate(_MOVES.split(",")))
_LABELS[PAUSE] = "pause"
_ARROWS = {pad.UP: "UP", pad.DOWN: "DOWN", pad.LEFT: "LEFT", pad.RIGHT: "RIGHT"}
_ARROWS.update({pad.X: "UP", pad.Y: "DOWN"})  # which stand in on a board with no D-pad
_DIRECTIONS = {"up": "UP", "down": "DOWN", "menu_left": "LEFT", "menu_right": "RIGHT"}
_DIRECTIONS["value_down"] = "LEFT"
_IN_MENUS = {pad.B: "menus: back", pad.X: "menus: up", pad.Y: "menus: down"}
_NONE = "-"


class Frontend:
    """The firmware finds it as `Keymap.frontend`. `shell` gives the running game, if there is one.

    Its methods change no pin and draw nothing, so they may be called whenever the loop rests.
    """

    def __init__(self, shell: "Callable[[], Shell | None]") -> None:
        self._shell = shell
        self._controls: Sequence[Control] = ()
        self._by_action: dict[str, str] = {}
        self._by_buttons: dict[str, str] = {}
        self._presses_the_board = False  # as the handheld preset does
        self.can_type = False
        self.has_editor = self.wants_editor = False

    def use(self, controls: "Sequence[Control]", can_type: bool) -> None:
        """Name these from now on: what the player last used, as it is bound."""
        if (controls, can_type) == (self._controls, self.can_type):
            return
        self._controls, self.can_type = controls, can_type
        self._by_action = {action: name for action, _, name in controls}
        in_play = [row for row in reversed(controls) if row[2] and row[0] not in ("select", "back")]
        self._by_buttons = {" ".join(buttons): name for _, buttons, name in in_play}
        self._presses_the_board = any(_are_own(buttons) for _, buttons, _ in controls)
        shell = self._shell()
        # A screen that works out its names beforehand says how to do so again.
        getattr(shell and shell.screen, "rename_buttons", lambda: None)()
        if shell and hasattr(shell.screen, "menu"):
            shell.display.invalidate(0, shell.display.canvas.height)

    # What the firmware asks

    def name(self, keymap: "Keymap", word: str, gesture: int) -> str:
        """For a word of `name_buttons`. On the board itself, `gesture` does that."""
        if word == "back" and self._by_action["pause"] == "ESC":
            return "ESC"  # the better known of the two keys that go back
        if word in ("select", "back"):
            return self._by_action[word]
        if word in _DIRECTIONS and not self._presses_the_board:
            return _DIRECTIONS[word]
        if word in _DIRECTIONS:
            return _ARROWS.get(gesture) or "LONG " + self._by_action["select"]
        own_key = self._by_buttons.get("menu" if word == "pause" else "key_" + word)
        name = own_key or (self.describe(keymap, gesture) if self._presses_the_board else _NONE)
        return "LONG " + self._by_action["pause"] if (word, name) == ("retry", _NONE) else name

    def describe(self, keymap: "Keymap", gesture: int) -> str:
        """A gesture on the board's buttons, by the keys that press them if any do."""
        if gesture == pad.NOTHING or not self._presses_the_board:
            return keymap.describe(gesture)
        plain = gesture & ~(LONG | WITH_PAUSE)
        buttons = [pad.NAMES[it] for it in (keymap.pair if plain == CHORD else (plain,))]
        names = [self._by_buttons.get(button, "") for button in buttons]
        name = self._by_buttons.get(" ".join(buttons)) or ("+".join(names) if all(names) else "")
        how = ("PAUSE+" if gesture & WITH_PAUSE else "") + ("LONG " if gesture & LONG else "")
        return how + name if name else _NONE

    def edit_keys(self) -> bool:
        """Ask for the key editor, and say so, where the game's own remapping would do nothing."""
        self.wants_editor = self.has_editor and not self._presses_the_board
        return self.wants_editor

    # What the window and the page ask

    def place(self) -> "Place":
        """Whether keys now play a game or work a menu."""
        shell = self._shell()
        screen = shell and shell.screen
        if getattr(screen, "gestures", None):
            return "play"
        return "title" if type(screen).__name__ == "Title" else "menus"

    def extras(self) -> "list[str]":
        """Of the actions that only some screens have, those that act now."""
        shell = self._shell()
        return [_EXTRAS[it] for it in getattr(shell and shell.screen, "extra_actions", ())]

    def remapped(self) -> "dict[str, tuple[str, str]]":
        """For each control that presses the board's own buttons: what a tap does, and a note."""
        shell = self._shell()
        if not (shell and self._presses_the_board):
            return {}
        keymap = shell.profile.keymap
        actions, labels = keymap.actions(), {}
        for action, buttons, _ in self._controls:
            if _are_own(buttons) and action not in ("select", "back"):
                gesture = pad.NAMES.index(buttons[0]) if len(buttons) == 1 else CHORD
                tap, hold = (_LABELS.get(actions[it], "") for it in (gesture, gesture | LONG))
                in_menus = "" if keymap.has_pad else _IN_MENUS.get(gesture, "")
                labels[action] = (tap or "nothing", "long: " + hold if hold else in_menus)
        return labels


def _are_own(buttons: "Sequence[str]") -> bool:
    return pad.NAMES.index(buttons[0]) < pad.MENU
