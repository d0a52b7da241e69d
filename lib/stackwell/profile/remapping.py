"""The rules of a mapping: what may be bound to what, and why not."""

from stackwell.controls import pad
from stackwell.controls.actions import ACTIONS, EXTRAS, IN_PRACTICE, PAUSE, RETRY
from stackwell.controls.gestures import CHORD, LONG, WITH_PAUSE
from stackwell.controls.keymap import UNSET
from stackwell.controls.pad import NOTHING
from stackwell.engine import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.controls.keymap import Keymap

# A long press on the same button would make these act only as it is let go.
_HELD = (
    (keys.LEFT, "LEFT"),
    (keys.RIGHT, "RIGHT"),
    (keys.SOFT_DROP, "SOFT DROP"),
    (PAUSE, "PAUSE"),
)
# Pressed a little too soon, up would be a hard drop.
_SAFEST_FIRST = (pad.DOWN, pad.LEFT, pad.RIGHT, pad.B, pad.Y, pad.X, pad.A, pad.PRESS, pad.UP)


def bind(keymap: "Keymap", action: int, gesture: int) -> str:
    """Give an action a gesture; an action that had it gets this one's old gesture in return.

    Giving an action the gesture that it has takes it away. A layout that would not work changes
    nothing, and the reason is returned.
    """
    if gesture & WITH_PAUSE and action not in EXTRAS:
        return "THAT CANNOT GO WITH PAUSE"
    changed = bytearray(keymap.gestures)
    old = changed[action]
    others = _rivals(changed, action, gesture)
    changed[action] = NOTHING if gesture == old else gesture
    for other in others:
        is_free = not _rivals(changed, other, old) and (other in EXTRAS or not old & WITH_PAUSE)
        changed[other] = old if is_free else NOTHING
    # A mapping from version 1 may have faults. They must not stand in the way of other changes.
    had = _faults(keymap.gestures)
    for fault in _faults(changed):
        if fault not in had:
            return fault
    _make_way_for_pause(keymap, changed)
    keymap.gestures = changed
    return ""


def from_stored(keymap: "Keymap", stored: bytes) -> bytearray:
    """Empty if no release could have stored that. Actions newer than it take free defaults."""
    if len(stored) <= PAUSE or stored[PAUSE] >= UNSET:
        return bytearray()
    own = (stored + bytes([UNSET] * ACTIONS))[:ACTIONS]
    gestures = bytearray([NOTHING if gesture == UNSET else gesture for gesture in own])
    for action, usual in enumerate(keymap.defaults()):
        gesture = gestures[action]
        if own[action] == UNSET and not _rivals(gestures, action, usual):
            gestures[action] = usual
        elif gesture != NOTHING and not _is_possible(keymap, gestures, action):
            return bytearray()
    _make_way_for_pause(keymap, gestures)
    return gestures


def _is_possible(keymap: "Keymap", gestures: bytearray, action: int) -> bool:
    gesture = gestures[action]
    button = gesture & ~(LONG | WITH_PAUSE if action in EXTRAS else LONG)
    exists = gesture & ~LONG == CHORD or (button < pad.MENU and keymap.has(button))
    return exists and not _rivals(gestures, action, gesture)


def _rivals(gestures: bytearray, action: int, gesture: int) -> "list[int]":
    """The other actions that have this gesture, and apply in a mode where this action does."""
    return [
        other
        for other in range(ACTIONS)
        if gestures[other] == gesture != NOTHING and other != action and _meet(action, other)
    ]


def _meet(one: int, other: int) -> bool:
    return not (one in EXTRAS and other in EXTRAS) or (one in IN_PRACTICE and other in IN_PRACTICE)


def _faults(gestures: bytearray) -> "list[str]":
    faults = []
    for action, name in _HELD:
        if gestures[action] == NOTHING and action != keys.SOFT_DROP:
            faults.append(name + " MUST KEEP A BUTTON")
        elif _shares_with_long(gestures, action):
            faults.append(name + " COULD NOT BE HELD")
    if gestures[keys.CLOCKWISE] == gestures[keys.ANTICLOCKWISE] == NOTHING:
        faults.append("ROTATE MUST KEEP A BUTTON")
    if gestures[keys.SOFT_DROP] == gestures[keys.HARD_DROP] == NOTHING:
        faults.append("DROP MUST KEEP A BUTTON")
    return faults


def _shares_with_long(gestures: bytearray, action: int) -> bool:
    return not gestures[action] & LONG and gestures[action] | LONG in list(gestures)


def _make_way_for_pause(keymap: "Keymap", gestures: bytearray) -> None:
    """A gesture made with pause down cannot use pause's own buttons, so it moves to a free one."""
    pause = gestures[PAUSE] & ~LONG
    taken = keymap.pair if pause == CHORD else (pause,)
    spare = [button for button in _SAFEST_FIRST if keymap.has(button) and button not in taken]
    spare = [button | long | WITH_PAUSE for long in (0, LONG) for button in spare]
    if gestures[PAUSE] & LONG and gestures[RETRY] == NOTHING and not keymap.gestures[PAUSE] & LONG:
        gestures[RETRY] = pause | WITH_PAUSE  # keeping pause down no longer does it: it moves below
    for action in EXTRAS:
        if gestures[action] == NOTHING or not gestures[action] & WITH_PAUSE:
            continue
        if _shares_with_long(gestures, PAUSE):  # only in a mapping from version 1
            gestures[action] = NOTHING
        elif gestures[action] not in spare:
            free = [each for each in spare if not _rivals(gestures, action, each)]
            gestures[action] = free[0]
