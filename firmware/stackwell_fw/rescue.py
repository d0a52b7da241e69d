"""The screens outside the game: a crash, the REPL at power-on, and a heap that is too small.

They draw with the built-in font alone, since the theme or the screens may be what failed.
"""

import gc
import io
import sys
import time

import machine
from micropython import const

from stackwell.assets.font_data import LARGE, SMALL
from stackwell.formats.envelope import HEAD_SIZE, is_newer
from stackwell_fw.drivers.storage import Storage
from stackwell_fw.render.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell_fw.board import Board
    from stackwell_fw.drivers.buttons import Buttons
    from stackwell_fw.drivers.panel import Panel

_LOG = "crash.txt"
_LOG_BYTES = const(2000)
_PACK = "/lib/stackwell_fw/modules.pack"
_STAMP_BYTES = const(16)
_PAPER = const(0x1084)
_INK = const(0xFFFF)
_ALERT = const(0xFE6B)
_MARGIN = const(8)
_BAND_HEIGHT = const(3)  # small, since a heap with no large gap may be what failed
_MOST_ROWS = const(4)  # of one line, so that a long message leaves room for the rest
_DEAF_MS = const(1000)  # the player may still be pressing buttons for the game
_POLL_MS = const(20)


def announce_repl(board: "Board", panel: "Panel", button: str) -> None:
    name = board.LABELS.get(button, button)
    why = "Button " + name + " was held at power-on, so the game did not start."
    _show(board, panel, "REPL ON USB", [why, "", "Restart to play."])


def announce_small_heap(board: "Board", panel: "Panel") -> None:
    why = "This MicroPython leaves too little. Run"
    _show(board, panel, "NEEDS MORE RAM", [why, "", "stackwell flash", "", "It keeps your files."])


def report_crash(
    board: "Board", panel: "Panel", error: Exception, suspects: "tuple[str, ...]"
) -> None:
    """Log and show the error. `suspects` are set aside first, so that a save which crashes the
    game does so once."""
    gc.collect()
    text = io.StringIO()
    sys.print_exception(error, text)
    trace = text.getvalue()
    storage = Storage()
    lines = [trace.strip().split("\n")[-1], ""]
    aside = [name for name in suspects if _set_aside(storage, name)]
    if aside:
        lines.append("Set aside: " + ", ".join(aside))
    try:
        storage.write(_LOG, trace.encode()[-_LOG_BYTES:], _build_stamp())
        lines.append("Log: stackwell doctor")
    except OSError:
        lines.append("No log was saved.")
    _show(board, panel, "GAME CRASHED", ["Any button restarts.", ""] + lines)
    print(trace)


def restart_on_a_button(buttons: "Buttons") -> None:
    time.sleep_ms(_DEAF_MS)
    # A button still down at the restart would mean the REPL, so wait for it to come up.
    for down in (False, True, False):
        while (buttons.held() is not None) != down:
            time.sleep_ms(_POLL_MS)
    time.sleep_ms(_POLL_MS)
    machine.reset()


def _build_stamp() -> bytes:
    """The pack's last line, which tells `stackwell doctor` whose line numbers the log has."""
    try:
        with open(_PACK, "rb") as pack:
            pack.seek(-_STAMP_BYTES, 2)
            stamp: bytes = pack.read(_STAMP_BYTES)
            return stamp
    except OSError:  # the simulator has no pack, and its names are whole
        return b""


def _set_aside(storage: Storage, name: str) -> bool:
    """A file from a later release was never read, so it is not to blame."""
    try:
        if is_newer(storage.head(name, HEAD_SIZE)):
            return False
        storage.set_aside(name)
    except OSError:  # it is not there, or flash is read-only
        return False
    return True


def _show(board: "Board", panel: "Panel", heading: str, lines: "list[str]") -> None:
    canvas = Canvas(panel, board.WIDTH, board.HEIGHT, _BAND_HEIGHT)
    font = LARGE if min(board.WIDTH, board.HEIGHT) >= 200 else SMALL
    rows = [row for line in lines for row in _wrap(canvas, font, line.encode())]
    # Rows close up on a short screen, so that the last, which say what to do, stay on it.
    pitch = max(font[0] + 1, min(font[0] + 3, (canvas.height - 26) // len(rows)))
    panel.start()
    for top in range(0, canvas.height, canvas.band_height):
        canvas.open(0, top, canvas.width, min(canvas.band_height, canvas.height - top))
        canvas.fill(0, 0, canvas.width, canvas.height, _PAPER)
        canvas.text(LARGE, heading.encode(), len(heading), _MARGIN, _MARGIN, _ALERT, 1)
        for row, text in enumerate(rows):
            canvas.text(font, text, len(text), _MARGIN, 26 + row * pitch, _INK, 1)
        canvas.send()
    panel.show()
    panel.set_brightness(100)


def _wrap(canvas: Canvas, font: bytes, text: bytes) -> "list[bytes]":
    """Rows that fit the screen, broken at spaces where there are any."""
    rows: list[bytes] = []
    while text and len(rows) < _MOST_ROWS:
        end = min(len(text), canvas.width // 2)
        while canvas.measure(font, text, end) > canvas.width - 2 * _MARGIN:
            end -= 1
        if end < len(text):
            end = text.rfind(b" ", 0, end + 1) + 1 or end
        rows.append(text[:end])
        text = text[end:]
    return rows or [b""]
