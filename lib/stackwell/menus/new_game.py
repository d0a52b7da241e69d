"""The way into a new game, for the menus of any program."""

from stackwell.kernel.files import INTERRUPTED_GAME
from stackwell.modes.shared.names import PROGRAMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.kernel.navigation import Navigation


def program_of(mode: str) -> str:
    return PROGRAMS.get(mode, "solo")


def start(navigation: "Navigation", mode: str, arguments: "list[int] | None" = None) -> None:
    """It takes the place of any interrupted game. A retry gives the `arguments` of the last."""
    navigation.start(program_of(mode), ("play.start.new_game", mode, arguments))


def ask_to_start(navigation: "Navigation", files: "Files", mode: str, loss: str = "") -> None:
    """It asks if there is an interrupted game, or if the caller has a `loss` of its own to name."""
    if loss or files.has(INTERRUPTED_GAME):
        navigation.open(
            "menus.confirm.Confirm", "NEW GAME?", "NEW GAME", lambda: start(navigation, mode), loss
        )
    else:
        start(navigation, mode)
