"""What the page calls: it starts the firmware, steps its loop and presses its buttons.

Every call returns soon, because this build collects garbage only between calls.
"""

import builtins
import gc
import json
import sys
import time

from stackwell_host.sim import pointer
from stackwell_host.sim.frontend import Frontend
from stackwell_web import clock, files, machine, viper
from stackwell_web.clock import CLOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.shell import Shell
    from stackwell_fw.loop import Loop

_FIRMWARE = ("stackwell", "stackwell_fw", "stackwell_board")
_STEP_US = 20  # what a step of work counts as, so that time never stands still
_LONGEST_IDLE_US = 2000  # the firmware confirms a release by the clock, between ticks
_MOST_BEHIND_US = 100_000  # beyond this the page was stalled, and the time is dropped
_DEBOUNCE_US = 6000  # two edges of a button any closer would be taken for bounce
_COLLECT_EVERY_MS = 250
_TICK_US = 16_667


class _Handheld:
    """One run of the firmware, from power-on. `loop` is None once it has crashed."""

    def __init__(self) -> None:
        import stackwell_board as board

        machine.WIRING.reset(board.DC, board.CS)
        from stackwell.controls.keymap import Keymap
        from stackwell_fw.app import App

        Keymap.frontend = _frontend
        self.app: App = App()
        self.loop: Loop | None = None
        self.edges: dict[int, int] = {}  # when each button's pin last changed
        self._collected_at = CLOCK.ms
        try:
            self.loop = self.app.start()
        except Exception as error:  # noqa: BLE001 - as `app.main` does
            self.app.report_crash(error)

    def catch_up(self, budget_ms: int) -> None:
        try:
            if self.loop:
                _step(self.loop, budget_ms)
        except Exception as error:  # noqa: BLE001
            self.loop = None
            self.app.report_crash(error)
        # Left to itself, this build would grow its heap before it collected.
        if clock.ticks_diff(CLOCK.ms, self._collected_at) >= _COLLECT_EVERY_MS:
            self._collected_at = CLOCK.ms
            gc.collect()


def _step(loop: "Loop", budget_ms: int) -> None:
    began = time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), began) < budget_ms:
        if loop.step():
            CLOCK.catch_up(_STEP_US)
        elif CLOCK.behind_us > 0:
            until_due = max(1, clock.ticks_diff(loop.due, CLOCK.us))
            CLOCK.catch_up(min(until_due, _LONGEST_IDLE_US, CLOCK.behind_us))
        else:
            return


def _stand_in_for_the_chip() -> None:
    sys.modules.update({"machine": machine, "os": files, "time": clock})
    for name in ("ptr8", "ptr16", "ptr32", "uint"):
        setattr(builtins, name, getattr(viper, name))
    builtins.open = files.open_file  # type: ignore[assignment]


_stand_in_for_the_chip()
_handheld: _Handheld = None  # type: ignore[assignment]  # until the first power-on


def _shell() -> "Shell | None":
    return _handheld.loop.shell if _handheld and _handheld.loop else None


_frontend = Frontend(_shell)
_frontend.has_editor = True


def power_on() -> None:
    """Start afresh, on whatever board and files are now in place."""
    global _handheld  # noqa: PLW0603
    for name in list(sys.modules):
        if name.split(".")[0] in _FIRMWARE:
            del sys.modules[name]
    CLOCK.behind_us = 0
    _handheld = _Handheld()


def run(elapsed_us: int, budget_ms: int) -> bool:
    """Let that much time pass, working for `budget_ms` at most. Returns False after a crash."""
    CLOCK.behind_us = min(CLOCK.behind_us + elapsed_us, _MOST_BEHIND_US)
    _handheld.catch_up(budget_ms)
    return _handheld.loop is not None


def set_button(pin: int, down: bool, budget_ms: int) -> None:
    since = clock.ticks_diff(CLOCK.us, _handheld.edges.get(pin, CLOCK.us - _DEBOUNCE_US))
    if 0 <= since < _DEBOUNCE_US:
        CLOCK.catch_up(_DEBOUNCE_US - since)
    _handheld.edges[pin] = CLOCK.us
    machine.WIRING.drive(pin, 0 if down else 1)
    _handheld.catch_up(budget_ms)


def finish_switching(budget_ms: int) -> None:
    """A press waits for the next screen anyway, and only that can say what it means."""
    while _handheld.loop and _handheld.loop.shell.navigation.is_switching():
        run(_TICK_US, budget_ms)


def place() -> str:
    return _frontend.place()


def extras() -> str:
    return " ".join(_frontend.extras())


def use_controls(controls: str, can_type: bool) -> None:
    _frontend.use(json.loads(controls), can_type)


def remapped() -> str:
    return json.dumps(_frontend.remapped())


def wants_editor() -> bool:
    """True once, each time that it is asked for."""
    wanted, _frontend.wants_editor = _frontend.wants_editor, False
    return wanted


def click(x: int, y: int) -> str:
    shell = _shell()
    return pointer.click(shell, x, y) if shell else ""


def scroll(lines: int) -> str:
    shell = _shell()
    return pointer.scroll(shell, lines) if shell else ""


def type_letter(letter: str) -> bool:
    shell = _shell()
    return pointer.type_letter(shell, letter) if shell else False


def theme() -> str:
    """The one that is showing, which is the default while the chosen one is not installed."""
    if not _handheld.loop:
        return ""
    shell = _handheld.loop.shell
    return shell.themes.name if shell.wanted_theme is None else shell.wanted_theme


def use_chosen_theme() -> None:
    if _handheld.loop and _handheld.loop.shell.profile.theme != theme():
        use_theme(_handheld.loop.shell.profile.theme)


def use_theme(name: str) -> None:
    """As if it had been chosen in the options. The firmware loads it on its next tick."""
    if _handheld.loop:
        _handheld.loop.shell.wanted_theme = name
        _handheld.loop.shell.profile.set_theme(name)
