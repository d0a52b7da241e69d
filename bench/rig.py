"""The reference board with a game in play, and a record of when its loop is awake."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bench import probes
from bench.games import GAMES
from stackwell.kernel.store import Store
from stackwell.profile.profile import Profile
from stackwell.profile.records import KEPT, TABLES, Result
from stackwell.replay.session import Session
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.install import layout
from stackwell_host.install.build import device_files
from tests.support.emulator import NS_PER_MS, Handheld

T = TypeVar("T")
Figures = dict[str, float]

BOARD = load_board(DEFAULT_BOARD)
DISPLAY_ON = 0x29
FRAME_MS = 1000 / 60
WELL = range(60, 180)  # its columns of pixels
LOADED_MS = 900  # the title has loaded the game by then
# The Custom game with the largest cells and the most shapes.
GREEDIEST_CUSTOM = {"custom.width": 8, "custom.height": 13, "custom.extra_shapes": 1}
AT_REST_MS = 100  # after a screen is painted: a collection, or a save
SETTLED_MS = 40  # with nothing sent for this long, a screen is finished


@dataclass(frozen=True)
class Setup:
    theme: str = ""
    whole_screen: bool = False
    flood: bool = True  # see Handheld.flood_usb


class _Files(dict[str, bytes]):
    """Enough of a Storage for a Store to write to."""

    def names(self) -> list[str]:
        return []

    def head(self, name: str, size: int) -> bytes:
        return b""

    def write(self, name: str, *parts: bytes) -> None:
        self[f"{layout.DATA_FOLDER}/{name}"] = b"".join(parts)


def stored(theme: str, session: Session) -> dict[str, bytes]:
    """The files of a player with default options and every table of records full."""
    files: Any = _Files()
    profile = Profile(dict.fromkeys(BOARD.buttons, ""))
    profile.theme = theme
    profile.options.update(GREEDIEST_CUSTOM)
    for table in range(len(TABLES)):
        for place in range(KEPT):
            profile.records.enter(table, Result(1000 + place, 9000 + place, 40, "ABC"), True)
    store = Store(files)
    if not store.save_profile(profile) or not store.save_game(0, session):
        raise RuntimeError(f"the prepared game cannot be stored: {store.notices}")
    return dict(files)


def _prepared_games() -> dict[str, bytes]:
    saved = f"{layout.DATA_FOLDER}/game0.sav"
    return {f"bench/{at}": stored("", make())[saved] for at, make in enumerate(GAMES.values(), 1)}


class Rig(Handheld):
    """Waiting is done with a quiet USB host, which is quick to emulate. `measure` floods it."""

    def __init__(self, setup: Setup, probe: str = probes.AWAKE + probes.CHOOSE) -> None:
        probe += probes.WHOLE_SCREEN if setup.whole_screen else ""
        main = {layout.MAIN: probe.encode() + layout.MAIN_SOURCE}
        files = device_files(BOARD) | stored(setup.theme, GAMES["full"]()) | main
        super().__init__(BOARD, files | (_prepared_games() if probe else {}))
        self.setup = setup
        self.sleeps: list[float] = []  # the times, in ms, of falling asleep
        self.wakes: list[float] = []
        self.mcu.gpio[probes.AWAKE_PIN].add_listener(self._note_awake)

    def _note_awake(self, *_states: object) -> None:
        awake = self.mcu.gpio[probes.AWAKE_PIN].output_value
        (self.wakes if awake else self.sleeps).append(self.ms)

    def run(self, ms: float) -> None:
        super().run(ms)
        if b"Error" in self.serial:
            raise RuntimeError(self.serial.decode())

    def measure(self) -> None:
        self.flood_usb(self.setup.flood)
        self.panel.changes.clear()
        self.sleeps.clear()
        self.wakes.clear()

    def boot(self) -> None:
        self.run_until(lambda: DISPLAY_ON in self.panel.settings, step=2)

    def settle(self) -> None:
        """Run until a screen has been painted to its last row, and is then still."""
        bottom = self.board.height - 1
        self.run_until(lambda: self.panel.last_row == bottom, step=2)
        self.run_until(lambda: self.ms - self.panel.log[-1][0] / NS_PER_MS > SETTLED_MS, step=2)

    def change_screen(self, button: str) -> float:
        """The ms from the press to the new screen's last pixel, its wipe included."""
        self.measure()
        self.panel.last_row = 0
        start = self.ms
        self.tap(button, 6, 0)
        self.run_until(lambda: self.panel.last_row == self.board.height - 1, step=1)
        self.flood_usb(False)
        taken = self.panel.last_row_ns / NS_PER_MS - start
        self.run(AT_REST_MS)
        return taken

    def step(self, button: str, times: int = 1) -> None:
        """Move through a menu."""
        for _ in range(times):
            self.tap(button, 6, 70)

    def boot_and_load(self) -> None:
        self.boot()
        self.run(LOADED_MS)

    def play(self, game: str | None) -> None:
        """From the title to the first ticks of a prepared game, or with None of the demo."""
        number = list(GAMES).index(game) + 1 if game else 0
        self.mcu.write_uint32(probes.CHOICE_REGISTER, number)
        self.panel.last_row = 0
        self.tap("a", 20, 0)
        self.run_until(lambda: self.panel.last_row == self.board.height - 1)
        self.sleeps.clear()
        self.run_until(lambda: len(self.sleeps) > 4, step=1)

    def fork(self, experiment: Callable[["Rig"], T]) -> T:
        return self.branch(lambda _: experiment(self))

    def awake_spans(self) -> list[float]:
        """In ms. One that is still going on counts as far as it has come."""
        ends = [end for end in self.sleeps if self.wakes and end > self.wakes[0]] + [self.ms]
        return [end - start for start, end in zip(self.wakes, ends, strict=False)]
