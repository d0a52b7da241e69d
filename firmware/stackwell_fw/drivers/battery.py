"""The battery gauge. It is imported for each reading, so that it takes no heap during play."""

import time

import machine
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell_fw.board import Board

_REFERENCE_MV = const(3300)
_FIRST_ADC_PIN = const(26)
_DISCARDED = const(3)  # the first samples after the ADC starts read low
_AVERAGED = const(4)


def charge(board: "Board") -> "int | None":
    """In percent, or None if this board or this chip cannot measure it."""
    if board.BATTERY is None:
        return None
    pin, divider, drop_mv, empty_mv, full_mv = board.BATTERY
    try:
        # The Thumby Color's firmware sets the pin up itself, and knows it only by its channel.
        adc = machine.ADC(pin - _FIRST_ADC_PIN if board.LAUNCHER else machine.Pin(pin))
    except ValueError:  # an RP2350B has its ADC on other pins
        return None
    _connect(board, 1)
    time.sleep_ms(1)  # the divider's capacitor fills
    samples = [adc.read_u16() for _ in range(_DISCARDED + _AVERAGED)]
    _connect(board, 0)
    mv = (sum(samples[_DISCARDED:]) // _AVERAGED * _REFERENCE_MV >> 16) * divider + drop_mv
    return min(max((mv - empty_mv) * 100 // (full_mv - empty_mv), 0), 100)


def _connect(board: "Board", level: int) -> None:
    """A Pico W's divider needs GP25 high. On a plain Pico that is the LED, so keep it brief."""
    if board.BATTERY_ENABLE is not None:
        machine.Pin(board.BATTERY_ENABLE, machine.Pin.OUT, value=level)
