"""The options, from the title or over a paused game."""

from stackwell.assets import tunes
from stackwell.widgets.menu import Choice, Item, MenuScene
from stackwell.widgets.wording import amount, either, on_off

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.ui.shell import Shell

    Lines = tuple[tuple[str, str, Callable[[int], str], str], ...]


def _tune_name(value: int) -> str:
    return tunes.NAMES[value - 1] if value else "IN TURN"


_HANDLING: "Lines" = (
    ("das", "DAS", amount(" F"), "FRAMES UNTIL A SHIFT REPEATS"),
    ("arr", "ARR", amount(" F", "INSTANT"), "FRAMES BETWEEN REPEATS"),
    ("soft_drop", "SOFT DROP", amount("X", "INSTANT"), "TIMES THE SPEED OF GRAVITY"),
    ("drop_guard", "DROP GUARD", amount(" F", "OFF"), "IGNORE A LATE HARD DROP"),
    ("keep_charge", "LEFT+RIGHT", either("RESTART", "CHARGED"), "DAS WHEN ONE IS LET GO"),
    ("slip_filter", "SLIP FILTER", on_off, "NO HARD DROP ON A DIAGONAL"),
    ("ghost", "GHOST", on_off, "SHOW WHERE THE PIECE LANDS"),
    ("previews", "PREVIEWS", str, "THE MOST COMING PIECES SHOWN"),
)
_SOUND: "Lines" = (
    ("music", "MUSIC", amount("", "OFF"), "VOLUME OF THE TUNE"),
    ("effects", "EFFECTS", amount("", "OFF"), "VOLUME OF THE EFFECTS"),
    ("tune", "TUNE", _tune_name, "WHAT THE NEXT GAME PLAYS"),
)
_DISPLAY: "Lines" = (
    ("brightness", "BRIGHTNESS", amount("%"), "DIMMER SAVES THE BATTERY"),
    ("calm", "MOTION", either("FULL", "REDUCED"), "SLIDES, WIPES AND FLASHES"),
    ("meter", "FRAME METER", on_off, "FRAME RATE AND TIME IN PLAY"),
)


class Options(MenuScene):
    def __init__(self, shell: "Shell") -> None:
        self._themes = [""] + shell.hardware.theme_names()
        self._chosen = {"theme": self._themes.index(shell.profile.theme)}
        hint = "COLOURS, PICTURES AND SOUNDS"
        places = range(len(self._themes))
        items: list[Item] = [Choice(self._chosen, "theme", "THEME", self._theme_name, hint, places)]
        lines = _HANDLING + (_SOUND if shell.hardware.has_sound else ()) + _DISPLAY
        items += [Choice(shell.options, *line) for line in lines]
        items.append(Item("BUTTONS", lambda: shell.open("buttons"), "CHOOSE WHAT EACH ONE DOES"))
        super().__init__(shell, "OPTIONS", items)
        self.restyle()

    def restyle(self) -> None:
        if self._themes[self._chosen["theme"]] == self.shell.profile.theme:
            self.menu.items[0].value = self.shell.theme.name.upper()

    def go_back(self) -> None:
        self.shell.save_profile()
        super().go_back()

    def changed(self, item: Item) -> None:
        super().changed(item)
        shell = self.shell
        shell.apply_options()
        key = item.key if isinstance(item, Choice) else ""
        if key == "theme":
            shell.use_theme(self._themes[self._chosen["theme"]])
        # From the title the tune can be tried out. A paused game's tune must stay where it is.
        elif key in ("music", "tune") and not shell.frost:
            choices = shell.theme.tunes or tunes.TUNES
            shell.sound.start_music(choices[max(shell.options["tune"] - 1, 0) % len(choices)])

    def _theme_name(self, place: int) -> str:
        """Until the theme is loaded, and its own name known."""
        return self._themes[place].upper()[:16]


SCENE = Options
