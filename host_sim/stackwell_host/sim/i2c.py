"""What a part on an I2C bus does, whichever chip is the controller."""

from enum import Enum, auto
from typing import Protocol


class Answer(Enum):
    """How a part takes its address."""

    ACK = auto()
    NACK = auto()  # as if it were not there
    HANG = auto()  # it holds the clock low, and the transfer never ends


class Target(Protocol):
    answer: Answer

    def receive(self, ns: int, data: bytes) -> None:
        """A write has ended with a STOP."""

    def reply(self) -> bytes:
        """What a read gets."""
