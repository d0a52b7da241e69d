"""What `stackwell doctor` runs: a test card, live buttons and a tone, to check a board file."""

import time

import machine
import stackwell_board as board
from micropython import const

from stackwell.assets.font_data import LARGE, SMALL
from stackwell.controls.pad import NAMES
from stackwell_fw.drivers.battery import charge
from stackwell_fw.drivers.buttons import Buttons
from stackwell_fw.drivers.panel import Panel
from stackwell_fw.drivers.speaker import Speaker, open_speaker
from stackwell_fw.render.canvas import Canvas
from stackwell_fw.wiring import open_buttons, open_panel

_BLACK = const(0x0000)
_GREY = const(0x4208)
_WHITE = const(0xFFFF)
_YELLOW = const(0xFFE0)
_BARS = (  # name, colour, ink
    (b"RED", 0xF800, _WHITE),
    (b"GREEN", 0x07E0, _BLACK),
    (b"BLUE", 0x001F, _WHITE),
    (b"WHITE", _WHITE, _BLACK),
)

_MARGIN = const(4)
_LINE = const(14)  # the height of the heading, and of a row of buttons
_COLUMNS = const(4)
_BUTTON_ROWS = const(3)

_TONE_HZ = const(880)
_TONE_LEVEL = const(160)
_TONE_MS = const(400)
_POLL_MS = const(10)


class _Card:
    """The picture, and the listener that lights each button on it while it is down."""

    def __init__(self, canvas: Canvas, names: "list[str]") -> None:
        self._canvas = canvas
        self._buttons = [name for name in NAMES if name in names]
        rows = max(_BUTTON_ROWS, (len(names) + _COLUMNS - 1) // _COLUMNS)
        self._buttons_top = canvas.height - _MARGIN - rows * _LINE
        self.unseen = list(self._buttons)

    def draw(self) -> None:
        canvas = self._canvas
        for top in range(0, canvas.height, canvas.band_height):
            canvas.open(0, top, canvas.width, min(canvas.band_height, canvas.height - top))
            self._paint_card()
            canvas.send()
        for name in self._buttons:
            self._draw_button(name, _WHITE, _GREY)

    def press(self, button: int) -> None:
        name = NAMES[button]
        print("Pressed", _identify(name))
        if name in self.unseen:
            self.unseen.remove(name)
        self._draw_button(name, _BLACK, _YELLOW)

    def release(self, button: int) -> None:
        self._draw_button(NAMES[button], _WHITE, _GREY)

    def _paint_card(self) -> None:
        canvas = self._canvas
        width, height = canvas.width, canvas.height
        canvas.fill(0, 0, width, height, _WHITE)
        canvas.fill(1, 1, width - 2, height - 2, _BLACK)
        self._write(LARGE, b"TOP LEFT", _MARGIN, _MARGIN, _WHITE)
        top = _MARGIN + _LINE
        step = (self._buttons_top - top) // len(_BARS)
        for name, colour, ink in _BARS:
            canvas.fill(_MARGIN, top, width - 2 * _MARGIN, step - 2, colour)
            self._write(LARGE, name, 2 * _MARGIN, top + (step - 2 - LARGE[0]) // 2, ink)
            top += step

    def _draw_button(self, name: str, ink: int, paper: int) -> None:
        canvas = self._canvas
        row, column = divmod(self._buttons.index(name), _COLUMNS)
        step = (canvas.width - 2 * _MARGIN + 2) // _COLUMNS
        x, y = _MARGIN + column * step, self._buttons_top + row * _LINE
        canvas.open(x, y, step - 2, _LINE - 2)
        canvas.fill(x, y, step, _LINE, paper)
        self._write(
            SMALL,
            name.replace("key_", "").upper().encode(),
            x + 2,
            y + (_LINE - 1 - SMALL[0]) // 2,
            ink,
        )
        canvas.send()

    def _write(self, font: bytes, text: bytes, x: int, y: int, colour: int) -> None:
        self._canvas.text(font, text, len(text), x, y, colour, 1)


def main(seconds: int = 30) -> None:
    panel = open_panel(board)
    speaker = open_speaker(board)
    buttons = open_buttons(board, panel)
    try:
        _describe(panel, buttons)
        card = _Card(Canvas(panel, board.WIDTH, board.HEIGHT), buttons.names)
        panel.start()
        card.draw()
        panel.show()
        panel.set_brightness(100)
        print("Screen: named bars on black, in a thin white frame that shows on all four sides")
        print(f"Press each button in the next {seconds} s; Ctrl-C ends the test")
        _listen(card, buttons, speaker, seconds)
        print("Never pressed:", ", ".join(card.unseen) or "none")
    finally:
        buttons.close()
        speaker.close()
        panel.close()


def _describe(panel: Panel, buttons: Buttons) -> None:
    print(f"Board: {board.NAME} ({board.ID}), {board.CONTROLLER} {board.WIDTH}x{board.HEIGHT}")
    print(f"Clock: {machine.freq() / 1e6:.0f} MHz")
    if board.BATTERY is not None:
        percent = charge(board)
        print("Battery:", "this chip has no ADC on its pin" if percent is None else f"{percent}%")
    if board.KEYBOARD:
        percent = buttons.battery
        print("Battery:", "none, or the keyboard is silent" if percent is None else f"{percent}%")
    # Only its description tells the rate that the clock divider really gave.
    rate = int(str(panel.spi).split("baudrate=")[1].split(",")[0])
    print(f"SPI: {rate / 1e6:.1f} MHz (SPI_HZ allows {board.SPI_HZ / 1e6:.1f})")
    if board.BUZZER is None and board.I2S is None:
        print("Sound: the board file has neither BUZZER nor I2S")
    else:
        print("Sound: a tone now, and while a button is down")
    for name in buttons.names:
        if buttons.is_closed(NAMES.index(name)):
            print("Down from the start:", _identify(name))


def _identify(name: str) -> str:
    marked = f", marked {board.LABELS[name]}" if name in board.LABELS else ""
    polled = "a key" if board.KEYBOARD else "the stick"
    source = f"GP{board.BUTTONS[name]}" if name in board.BUTTONS else polled
    return f"{name} ({source}{marked})"


def _listen(card: _Card, buttons: Buttons, speaker: Speaker, seconds: int) -> None:
    start = time.ticks_ms()
    sounding = False
    while (elapsed := time.ticks_diff(time.ticks_ms(), start)) < max(seconds * 1000, _TONE_MS):
        if buttons.scan:
            buttons.scan()
        buttons.poll(card)
        if sounding != (elapsed < _TONE_MS or buttons.down != 0):
            sounding = not sounding
            speaker.tone(_TONE_HZ, _TONE_LEVEL if sounding else 0)
        speaker.feed()
        time.sleep_ms(_POLL_MS)
