"""Values as the menus word them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def on_off(value: int) -> str:
    return "ON" if value else "OFF"


def either(zero: str, one: str) -> "Callable[[int], str]":
    return lambda value: one if value else zero


def amount(unit: str, zero: str = "") -> "Callable[[int], str]":
    """A number and its unit, or the given word for 0."""
    return lambda value: zero if zero and not value else str(value) + unit


def clock(ticks: int) -> str:
    """Minutes, seconds and hundredths."""
    seconds = ticks // 60
    return "%d:%02d.%02d" % (seconds // 60, seconds % 60, ticks % 60 * 100 // 60)
