"""An X display with no monitor: its pixels can be read, and its keys pressed, from outside."""

import contextlib
import mmap
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import numpy as np

PROGRAMS = ("Xvfb", "xdotool")
SIZE = WIDTH, HEIGHT = 1920, 1080


class Desktop:
    """`pixels` are by [y, x], and change as the display does."""

    def __init__(self, name: str, frame_file: Path, keyboard: IO[str]) -> None:
        self.name, self._keyboard = name, keyboard
        with frame_file.open("rb") as file:
            frame = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        after_header = len(frame) - 4 * WIDTH * HEIGHT
        self.pixels = np.frombuffer(frame, np.uint32, offset=after_header).reshape(HEIGHT, WIDTH)

    def send(self, command: str) -> None:
        """One of xdotool's, such as "keydown Left"."""
        print(command, file=self._keyboard, flush=True)


@contextlib.contextmanager
def running(*command: object) -> Iterator["subprocess.Popen[str]"]:
    pipe = subprocess.PIPE
    words = [str(word) for word in command]
    with subprocess.Popen(words, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def open_desktop(folder: Path) -> Iterator[Desktop]:
    screen = ("-screen", 0, f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder)
    with running("Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-nocursor", *screen) as server:
        assert server.stdout
        name = f":{server.stdout.readline().strip()}"
        with running("env", f"DISPLAY={name}", "xdotool", "-") as keyboard:
            assert keyboard.stdin
            yield Desktop(name, folder / "Xvfb_screen0", keyboard.stdin)
