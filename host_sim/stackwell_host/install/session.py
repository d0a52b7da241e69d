"""Runs code on a device through mpremote, which is never trusted to give up by itself."""

import contextlib
import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from importlib import resources
from pathlib import Path
from typing import IO, Any

from stackwell_host.errors import UserError
from stackwell_host.install import ports

# How long a device may say nothing: when we first knock, and once it is known to be alive.
KNOCK_S = 8.0
SILENCE_S = 30.0
MESSAGE = "stackwell:"
_DONE = "stackwell-done"


class LinkError(UserError):
    """The device fell silent or went away."""


class DeviceError(UserError):
    """Our code raised on the device. `cause` is the last line of its traceback."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"the board reported {cause}; run `stackwell flash` again")
        self.cause = cause


def call(function: str, *arguments: object) -> str:
    """Source for one call. Arguments travel as literals, so a name can never become code."""
    return f"{function}({', '.join(map(repr, arguments))})"


def agent() -> str:
    return resources.files(__package__).joinpath("agent.py").read_text(encoding="utf-8")


class Session:
    def __init__(self, port: str) -> None:
        self.port = port

    def break_in(self, code: str) -> list[Any]:
        """Stop whatever is running, run `code` and return its messages."""
        for _ in range(2):
            with contextlib.suppress(LinkError):
                return self.ask([code], silence=KNOCK_S)
            if reason := ports.why_closed(self.port):
                raise UserError(reason)
            ports.pester(self.port)
        raise UserError(
            f"nothing on {self.port} answers as MicroPython does; unplug it and try again."
            f"\nIf it runs other firmware, {ports.BOOTSEL_MEND}"
        )

    def ask(self, steps: Sequence[str], *, silence: float | None = None) -> list[Any]:
        """Run `steps` and return the messages that they send."""
        messages: list[Any] = []
        self.run(steps, messages.append, silence=silence)
        return messages

    def run(
        self,
        steps: Sequence[str],
        on_message: Callable[[Any], None] = lambda _: None,
        on_text: Callable[[str], None] = lambda _: None,
        *,
        restart: bool = False,
        silence: float | None = None,
    ) -> None:
        """Run `steps` in order in one fresh interpreter, stopping at the first that fails."""
        done = False
        traceback: list[str] = []
        scripts = [*steps, call("print", _DONE)]
        with self._mpremote(scripts, restart=restart) as output:
            for line in _lines(output, silence or SILENCE_S):
                if line == _DONE:
                    done = True
                elif traceback or line.startswith("Traceback (most recent call last)"):
                    traceback.append(line)
                elif line.startswith(MESSAGE):
                    with contextlib.suppress(json.JSONDecodeError):  # cut short, so never done
                        on_message(json.loads(line.removeprefix(MESSAGE)))
                else:
                    on_text(line)
        if traceback:
            raise DeviceError(traceback[-1])
        # The exit status would mislead: a board that restarts takes its port away at once.
        if not done:
            raise LinkError(f"lost the board on {self.port}; check its cable and try again")

    @contextlib.contextmanager
    def _mpremote(self, scripts: Sequence[str], *, restart: bool) -> Iterator[IO[str]]:
        with tempfile.TemporaryDirectory() as scratch:
            command = [sys.executable, "-P", "-m", "mpremote", "connect", f"port:{self.port}"]
            for number, script in enumerate(scripts):
                path = Path(scratch, f"{number}.py")
                path.write_bytes(script.encode())
                command += ["run", str(path)]
            with subprocess.Popen(
                [*command, "reset"] if restart else command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # its tracebacks; the device's come on stdout
                env=os.environ | {"PYTHONUNBUFFERED": "1"},
                encoding="utf-8",
                errors="replace",
            ) as process:
                assert process.stdout
                try:
                    yield process.stdout
                finally:
                    process.kill()


def _lines(stream: IO[str], silence: float) -> Iterator[str]:
    """The stream's lines, until it ends or has been silent for too long."""
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()

    def read() -> None:  # a thread, because Windows cannot wait on a pipe with a time limit
        with contextlib.suppress(ValueError):  # closed under us
            for line in stream:
                lines.put(line)
        lines.put("")

    threading.Thread(target=read, daemon=True).start()
    with contextlib.suppress(queue.Empty):
        while line := lines.get(timeout=silence):
            if line.strip():
                yield line.rstrip()
