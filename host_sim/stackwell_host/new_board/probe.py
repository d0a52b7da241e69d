"""The host's end of the agent: each call is a fresh start of the parts that it uses."""

from collections.abc import Callable
from importlib import resources
from typing import Any, NamedTuple

from stackwell_boards import _controllers
from stackwell_host.errors import UserError
from stackwell_host.install.session import SILENCE_S, DeviceError, Session, call
from stackwell_host.new_board.cards import Card

Settings = dict[str, Any]  # by the names in a board file
PATIENCE_S = 60  # for each press


class Controller(NamedTuple):
    init: tuple[str, ...]  # names in stackwell_boards._controllers
    spi_hz: int  # the fastest that is reported to be reliable
    pixel_format: int = 0x05
    fixed_memory: bool = True  # the others can be strapped to address less than they have


CONTROLLERS = {
    "st7789": Controller(("ST7789_POWER", "ST7789_GAMMA"), 62_500_000),
    "st7735": Controller(("ST7735_POWER", "ST7735_GAMMA"), 21_000_000, fixed_memory=False),
    "ili9341": Controller(("ILI9341_POWER", "ILI9341_GAMMA"), 31_250_000, 0x55),
    "st7796": Controller(("ST7796_SETUP",), 31_250_000, 0x55),
    "gc9107": Controller(("GC9107_SETUP",), 31_250_000, fixed_memory=False),
}
_WAKE, _NORMAL_MODE, _INVERT_OFF, _DISPLAY_ON, _MADCTL, _COLMOD = 0x11, 0x13, 0x20, 0x29, 0x36, 0x3A


class Probe:
    def __init__(self, session: Session) -> None:
        self._session = session

    def show(self, settings: Settings, card: Card) -> None:
        controller = CONTROLLERS[settings["CONTROLLER"]]
        commands = [
            *(command for name in controller.init for command in getattr(_controllers, name)),
            (_WAKE, b""),
            (_COLMOD, bytes([controller.pixel_format])),
            (_MADCTL, bytes([settings["MADCTL"]])),
            (_INVERT_OFF + settings["INVERT"], b""),
            (_NORMAL_MODE, b""),
            (_DISPLAY_ON, b""),
        ]
        self._run(f"{call('Screen', settings, commands)}.{call('fill', card)}")

    def presses(self, pins: list[int], active_high: bool, on_news: Callable[[Any], None]) -> None:
        self._run(call("presses", pins, active_high, PATIENCE_S * 1000), on_news)

    def tilts(self, pins: list[int], on_news: Callable[[Any], None]) -> None:
        self._run(call("tilts", pins, PATIENCE_S * 1000), on_news)

    def beep(self, pin: int) -> None:
        self._run(call("beep", pin))

    def _run(self, code: str, on_message: Callable[[Any], None] = lambda _: None) -> None:
        agent = resources.files(__package__).joinpath("agent.py").read_text(encoding="utf-8")
        try:
            self._session.run([agent, code], on_message, silence=PATIENCE_S + SILENCE_S)
        except DeviceError as error:
            raise UserError(f"the board reported {error.cause}; check the pins") from error
