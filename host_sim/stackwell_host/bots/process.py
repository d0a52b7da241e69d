"""A bot's process, and the lines of JSON that pass to and from it.

Threads work the pipes, so nothing that the bot does or fails to do can block the game.
"""

import contextlib
import json
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import IO, Any

from stackwell_host.errors import UserError

Message = dict[str, Any]

ANSWER_SECONDS = 10.0
MOST_BYTES = 1_000_000  # that it may write between two of our messages
_QUIT_SECONDS = 0.5
_QUOTED_LETTERS = 100


class BotError(UserError):
    def __init__(self, what_it_did: str) -> None:
        super().__init__(f"the bot {what_it_did}")


def quoted(text: object) -> str:
    """Something that the bot wrote, made short and safe for a terminal."""
    shown = repr(text)
    return shown if len(shown) <= _QUOTED_LETTERS else shown[:_QUOTED_LETTERS] + "..."


class BotProcess:
    """With `shows_stderr` its stderr is ours. Otherwise only the last line is kept."""

    def __init__(self, command: str, shows_stderr: bool = False) -> None:
        self._process = process = _start(command, shows_stderr)
        self._outgoing: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._incoming: queue.SimpleQueue[bytes | BotError] = queue.SimpleQueue()
        self._allowance = MOST_BYTES
        self._last_words = b""
        self._deadline = time.monotonic() + ANSWER_SECONDS
        _serve(process.stdin, self._write)
        _serve(process.stdout, self._read)
        self._listener = _serve(process.stderr, self._keep_last_words) if process.stderr else None

    def send(self, kind: str, **fields: object) -> None:
        self._allowance = MOST_BYTES
        self._deadline = time.monotonic() + ANSWER_SECONDS
        self._outgoing.put(json.dumps({"type": kind, **fields}).encode() + b"\n")

    def receive(self, kind: str, wait: bool = True) -> Message | None:
        """Its next message of that kind, skipping others. None only if told not to wait."""
        while True:
            left = self._deadline - time.monotonic()
            try:
                line = self._incoming.get(wait, max(left, 0))
            except queue.Empty:
                if wait or left <= 0:
                    raise BotError(
                        f"sent no `{kind}` within {ANSWER_SECONDS:g} seconds; "
                        "does it flush its output after each line?"
                    ) from None
                return None
            if isinstance(line, BotError):
                raise line
            if not line:
                raise BotError(f"{self._how_it_ended()} before it sent `{kind}`{self._excuse()}")
            message = _decode(line)
            if message["type"] == "error":
                raise BotError(f"cannot play; its reason is {quoted(message.get('reason'))}")
            if message["type"] == kind:
                return message

    def close(self) -> None:
        """Ask it to quit, and then end it and whatever it has started."""
        try:
            self.send("quit")
            self._outgoing.put(b"")
            self._exit_status()
        finally:
            if sys.platform == "win32":
                self._process.kill()
            else:
                with contextlib.suppress(ProcessLookupError, PermissionError):  # all have gone
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _exit_status(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_QUIT_SECONDS)
        return self._process.returncode

    def _how_it_ended(self) -> str:
        status = self._exit_status()
        if status is None:
            return "closed its output"
        return f"was ended by signal {-status}" if status < 0 else f"quit with status {status}"

    def _excuse(self) -> str:
        if self._listener:
            self._listener.join(_QUIT_SECONDS)
        words = self._last_words.decode(errors="replace")
        return f"; its last line on stderr was {quoted(words)}" if words else ""

    def _write(self, pipe: IO[bytes]) -> None:
        for line in iter(self._outgoing.get, b""):
            pipe.write(line)
            pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        while line := pipe.readline(MOST_BYTES + 1):
            self._allowance -= len(line)
            if self._allowance < 0:
                self._incoming.put(BotError(f"floods its output: over {MOST_BYTES:,} bytes"))
                return
            if line.strip():
                self._incoming.put(line)
        self._incoming.put(b"")

    def _keep_last_words(self, pipe: IO[bytes]) -> None:
        while line := pipe.readline(MOST_BYTES):
            self._last_words = line.strip() or self._last_words


def _start(command: str, shows_stderr: bool) -> subprocess.Popen[bytes]:
    if not command.strip():
        raise UserError("the bot's command is empty; give one such as 'python my_bot.py'")
    try:
        return subprocess.Popen(
            command if sys.platform == "win32" else shlex.split(command),  # Windows splits its own
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if shows_stderr else subprocess.PIPE,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError(f"cannot start the bot {quoted(command)}: {cause}") from None


def _serve(pipe: IO[bytes] | None, job: Callable[[IO[bytes]], None]) -> threading.Thread:
    def run() -> None:
        assert pipe
        with contextlib.suppress(OSError), pipe:  # a bot that has gone shows on its stdout
            job(pipe)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread


def _decode(line: bytes) -> Message:
    with contextlib.suppress(ValueError, RecursionError):
        message = json.loads(line)
        if isinstance(message, dict) and isinstance(message.get("type"), str):
            return message
    text = line.strip().decode(errors="replace")
    raise BotError(f"wrote {quoted(text)}, which is not a JSON object with a `type`")
