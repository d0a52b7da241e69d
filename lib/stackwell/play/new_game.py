"""The way into a new game, for the menus of any program."""

from stackwell.kernel import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.navigation import Navigation
    from stackwell.kernel.store import Store


def start(navigation: "Navigation", mode: str) -> None:
    """It takes the place of any interrupted game."""
    memory.expect_mode(mode)
    navigation.switch("solo.start.new_game", mode)


def ask_to_start(navigation: "Navigation", store: "Store", mode: str) -> None:
    if store.has_game(0):
        navigation.open(
            "home.confirm.Confirm", "NEW GAME?", "NEW GAME", lambda: start(navigation, mode)
        )
    else:
        start(navigation, mode)
