"""An analogue stick: two potentiometers between ground and 3.3 V."""

_SUPPLY_MV = 3300
_TILTS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Stick:
    """`tilt` is (right, down), each from -1 to 1. `centre` is where it rests, from 0 to 1."""

    def __init__(self, pins: tuple[int, int], inverted: tuple[bool, bool]) -> None:
        self.pins = pins
        self.tilt: tuple[float, ...] = (0.0, 0.0)
        self.centre = (0.48, 0.53)  # none rests exactly in the middle
        self._inverted = inverted
        self._pushed: list[str] = []

    def push(self, direction: str, pushed: bool) -> None:
        """As a key would: the stick goes all the way towards the latest one that is held."""
        self._pushed = [each for each in self._pushed if each != direction] + [direction] * pushed
        self.tilt = _TILTS[self._pushed[-1]] if self._pushed else (0, 0)

    def millivolts(self, pin: int) -> float:
        axis = self.pins.index(pin)
        tilt, centre = self.tilt[axis] * (-1 if self._inverted[axis] else 1), self.centre[axis]
        return _SUPPLY_MV * (centre + tilt * (1 - centre if tilt > 0 else centre))
