"""A row of the bench. None can be made without a target."""

from typing import NamedTuple


class Figure(NamedTuple):
    label: str
    target: float
    measured: float

    @property
    def missed(self) -> bool:
        return self.measured > self.target
