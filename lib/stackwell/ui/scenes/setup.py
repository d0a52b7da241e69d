"""One mode's options, under the line that starts it."""

from stackwell.profile.options import keys_of
from stackwell.ui.launch import ask_to_start
from stackwell.widgets.menu import Choice, Item, MenuScene
from stackwell.widgets.wording import amount, either, on_off

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.ui.shell import Shell

# By the option's name after its mode: label, wording, hint.
_LINES: "dict[str, tuple[str, Callable[[int], str], str]]" = {
    "level": ("START LEVEL", str, "HIGHER IS FASTER, PAYS MORE"),
    "lines": ("GOAL", amount(" LINES", "ENDLESS"), "WHERE THE GAME ENDS"),
    "rows": ("GARBAGE", amount(" ROWS"), "TEN ARE IN THE WELL AT ONCE"),
    "width": ("WIDTH", str, "COLUMNS OF THE WELL"),
    "height": ("HEIGHT", str, "ROWS OF THE WELL"),
    "kicks": ("KICKS", on_off, "A BLOCKED TURN MAY NUDGE"),
    "hold": ("HOLD", on_off, "KEEP A PIECE FOR LATER"),
    "ghost": ("GHOST", on_off, "SHOW WHERE THE PIECE LANDS"),
    "previews": ("PREVIEWS", str, "COMING PIECES SHOWN"),
    "bag": ("PIECES", either("RANDOM", "BAG"), "A BAG DEALS EACH IN TURN"),
    "fall_ms": ("FALL", amount(" MS", "BY LEVEL"), "TIME FOR EACH ROW"),
    "extra_shapes": ("EXTRA SHAPES", on_off, "ADD 2- AND 3-CELL PIECES"),
}


class Setup(MenuScene):
    def __init__(self, shell: "Shell", mode: str, hint: str) -> None:
        items = [Item("START", lambda: ask_to_start(shell, mode), hint)]
        for key in keys_of(mode):
            label, wording, line_hint = _LINES[key.split(".")[1]]
            items.append(Choice(shell.options, key, label, wording, line_hint))
        super().__init__(shell, mode.upper(), items)


SCENE = Setup
