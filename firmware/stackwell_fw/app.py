"""Power-on to Ctrl-C: wires the parts together, runs the loop and cleans up."""

import gc
import sys

import micropython
import stackwell_board as board

from stackwell.kernel.memory import LEAST_HEAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.shell import Shell
    from stackwell_fw.drivers.speaker import Speaker
    from stackwell_fw.loop import Loop

shell: "Shell | None" = None  # kept for a look from the REPL after Ctrl-C


class App:
    """The wiring. No method waits for a button, so a browser can call them as `main` does."""

    def __init__(self) -> None:
        from stackwell_fw import wiring

        self.panel = wiring.open_panel(board)
        self.buttons = wiring.open_buttons(board, self.panel)
        self._speaker: Speaker | None = None
        del sys.modules[wiring.__name__]  # or it would count as resident

    def start(self) -> "Loop":
        """Load the player's files and show the first screen."""
        global shell  # noqa: PLW0603
        # Imported here, so that loading them fills the wait after the panel's reset.
        from stackwell.kernel.shell import Shell
        from stackwell_fw.hardware import Hardware
        from stackwell_fw.loop import Loop

        hardware = Hardware(board, self.panel, self.buttons)
        self._speaker = hardware.speaker
        shell = Shell(hardware)
        shell.load()
        self.panel.start()
        shell.show()
        return Loop(shell, self.buttons, hardware.speaker)

    def report_crash(self, error: Exception) -> None:
        """End the game and show the crash screen."""
        global shell  # noqa: PLW0603
        self._close_speaker()
        suspects = shell.abandon() if shell else ()
        if isinstance(error, (ImportError, MemoryError, SyntaxError, ValueError)):
            suspects = ()  # not a file's fault: a damaged file's own errors were caught
        shell = None
        from stackwell_fw.rescue import report_crash

        report_crash(board, self.panel, error, suspects)

    def close(self, stay_lit: bool = False) -> None:
        self._close_speaker()
        self.buttons.close()
        self.panel.close(stay_lit)

    def _close_speaker(self) -> None:
        speaker, self._speaker = self._speaker, None
        if speaker:
            speaker.close()


def main() -> None:
    micropython.alloc_emergency_exception_buf(100)
    app = App()
    stay_lit = False
    try:
        # A launcher has the REPL, and the press that chose the game may not have ended.
        held = None if board.LAUNCHER else app.buttons.held()
        if held is None and gc.mem_free() + gc.mem_alloc() >= LEAST_HEAP:
            app.start().run()
        from stackwell_fw import rescue

        if held is None:
            rescue.announce_small_heap(board, app.panel)
        else:
            rescue.announce_repl(board, app.panel, held)
        stay_lit = True
    except SystemExit:
        pass  # back to the launcher
    except Exception as error:  # noqa: BLE001 - Ctrl-C is not an Exception, and passes
        app.report_crash(error)
        from stackwell_fw.rescue import restart_on_a_button

        restart_on_a_button(app.buttons)
    finally:
        app.close(stay_lit)
