"""The reference board at the floor's heap, with the game as installed, seen only from outside."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from bench import baseline, games
from bench.player import Player, shell_of
from stackwell.engine.game import COUNTDOWN
from stackwell.modes.shared.listing import all_modes
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.build import layout
from stackwell_host.build.game import as_built, device_files
from tests.soak.budgets import FLOOR, with_a_heap_of
from tests.support.emulator import NS_PER_MS, Handheld

T = TypeVar("T")
Figures = dict[str, float]

BOARD = load_board(DEFAULT_BOARD)
MODE_NAMES = [mode.name for mode in all_modes()]
DISPLAY_ON = 0x29
FRAME_MS = 1000 / 60
TAP_MS = 6
LOADED_MS = 2000  # the title has loaded the game by then, in any theme
COUNTDOWN_MS = 1600
AT_REST_MS = 150  # after a screen is painted: a collection, or a save
_INTO_PLAY_MS = 60
_SCREEN_AND_THEME = """
from stackwell_fw.app import shell
print(type(shell.screen).__name__, shell.display.theme.file_name)
"""


@dataclass(frozen=True)
class Setup:
    theme: str = ""
    whole_screen: bool = False


class Rig(Handheld):
    """Just powered on. With `game`, one of `games.GAMES` is stored as the interrupted game."""

    def __init__(
        self,
        setup: Setup,
        game: str | None = None,
        *,
        stored: bool = True,
        extra: Mapping[str, bytes] | None = None,
    ) -> None:
        held_back = {} if setup.whole_screen else with_a_heap_of(FLOOR)  # its view stays loaded
        files = device_files(BOARD) | held_back | dict(extra or {})
        if stored:
            files |= games.stored(BOARD.buttons, setup.theme, games.GAMES[game]() if game else None)
        if setup.whole_screen:
            files[layout.MAIN] = as_built(baseline.WHOLE_SCREEN).encode() + layout.MAIN_SOURCE
        super().__init__(BOARD, files)
        self.setup = setup
        self.panel.logs_changes = False

    def run(self, ms: float) -> None:
        super().run(ms)
        if b"Error" in self.serial:
            super().run(50)
            raise RuntimeError(self.serial.decode())

    def boot(self) -> None:
        self.run_until(lambda: DISPLAY_ON in self.panel.settings, step=2)

    def change_screen(self, button: str) -> float:
        """The ms from the press to the new screen's last pixel, its wipe included."""
        start = self.ms
        self.panel.last_row = 0
        self.tap(button, TAP_MS, 0)
        self.run_until(lambda: self.panel.last_row == self.board.height - 1, step=1)
        taken = self.panel.last_row_ns / NS_PER_MS - start
        self.run(AT_REST_MS)
        return taken

    def step(self, button: str, times: int = 1) -> None:
        """Move through a menu."""
        for _ in range(times):
            self.tap(button, TAP_MS, 90)

    def measure(self) -> None:
        self.panel.logs_changes = True
        self.panel.changes.clear()
        self.core.awake.clear()

    def fork(self, experiment: Callable[["Rig"], T]) -> T:
        return self.branch(lambda _: experiment(self))

    def awake_spans(self) -> list[float]:
        """Those in `core.awake`, in ms. One that is still going on counts as far as it has come."""
        going_on = [] if self.core.woke is None else [(self.core.woke, self.clock.nanos)]
        return [(end - start) / NS_PER_MS for start, end in self.core.awake + going_on]

    def slept_since(self, ms: float) -> bool:
        return bool(self.core.awake) and self.core.awake[-1][1] > ms * NS_PER_MS


def on_the_title(setup: Setup, game: str | None = None) -> Rig:
    rig = Rig(setup, game)
    rig.boot()
    rig.run(LOADED_MS)
    return rig


def in_play(setup: Setup, game: str) -> Rig:
    """A few ticks after the countdown."""
    rig = on_the_title(setup, game)
    rig.change_screen("a")
    return _after_the_countdown(rig)


def in_a_new_game(setup: Setup, name: str) -> Rig:
    """The same, started from the list of modes, which also has Practice."""
    rig = on_the_title(setup)
    Player(rig).choose("MODES", name.upper(), "START")
    rig.run(AT_REST_MS)
    return _after_the_countdown(rig)


def wait_for_play(rig: Rig) -> None:
    """Until a few ticks after the countdown, or for as long as any start takes."""
    navigation, end = shell_of(rig).navigation, rig.ms + 2 * COUNTDOWN_MS
    while rig.ms < end and not _is_in_play(navigation.screen):
        rig.run(10)
    rig.run(_INTO_PLAY_MS)


def _is_in_play(screen: Any) -> bool:
    if getattr(screen, "type_name", "") not in ("Play", "Practice"):
        return False
    return bool(screen.running and not screen.resume_countdown and screen.game.phase != COUNTDOWN)


def _after_the_countdown(rig: Rig) -> Rig:
    """A game that did not start would measure as a very quick one."""

    def look(copy: Rig) -> str:
        copy.interrupt()
        return copy.repl(as_built(_SCREEN_AND_THEME)).strip()

    wait_for_play(rig)
    seen = rig.fork(look)
    if seen not in [f"{name} {rig.setup.theme}".strip() for name in ("Play", "Practice")]:
        raise RuntimeError(f"the game did not start as it was set up, but as: {seen}")
    return rig
