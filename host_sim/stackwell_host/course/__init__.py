"""The lessons and puzzles. `python -m tools.assets` makes course.txt from assets/learn/."""

import functools
import struct
from importlib import resources
from itertools import accumulate

from stackwell.practice.lesson import Lesson


@functools.cache
def _lines() -> list[bytes]:
    return resources.files(__name__).joinpath("course.txt").read_bytes().splitlines()


def lessons() -> list[Lesson]:
    """By their numbers, so the puzzles follow the lessons."""
    return [Lesson(line.decode().split("|")) for line in _lines()]


def device_file() -> bytes:
    """Where each line starts and where the last ends, and then the lines."""
    index = struct.Struct(f"<{len(_lines()) + 1}H")
    return index.pack(*accumulate(map(len, _lines()), initial=index.size)) + b"".join(_lines())
