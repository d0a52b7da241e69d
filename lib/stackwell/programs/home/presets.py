"""Ready-made layouts of the buttons. Each is the board's own, after one or two exchanges."""

from stackwell.controls import pad
from stackwell.controls.gestures import LONG
from stackwell.engine import keys
from stackwell.profile.remapping import bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.controls.keymap import Keymap

_WITH_A_PAD = (
    ("STANDARD", ()),
    ("SWAP TURNS", ((keys.CLOCKWISE, pad.B),)),
    ("SWAP DROPS", ((keys.HARD_DROP, pad.DOWN),)),
    ("UP ROTATES", ((keys.CLOCKWISE, pad.UP),)),
    ("UP HOLDS", ((keys.HOLD, pad.UP),)),
)
_WITH_FOUR_BUTTONS = (
    ("STANDARD", ()),
    ("SWAP TURNS", ((keys.CLOCKWISE, pad.X | LONG),)),
    ("SWAP HANDS", ((keys.CLOCKWISE, pad.A), (keys.ANTICLOCKWISE, pad.A | LONG))),
)


def presets(keymap: "Keymap") -> "list[tuple[str, bytes]]":
    """The name and the gestures of each that suits this board."""
    own, found = keymap.gestures, []
    for name, changes in _WITH_A_PAD if keymap.has_pad else _WITH_FOUR_BUTTONS:
        keymap.gestures = keymap.defaults()
        for action, gesture in changes:
            bind(keymap, action, gesture)
        found.append((name, bytes(keymap.gestures)))
    keymap.gestures = own
    return found
