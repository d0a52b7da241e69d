"""The `stackwell` command: picks a sub-command and turns failures into one line."""

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NoReturn

from stackwell_host import signals
from stackwell_host.errors import UserError

# Name: (module under commands/, summary). Only the chosen module is imported.
COMMANDS = {
    "play": ("play", "play in the simulator"),
    "build": ("build", "write the files as they lie on the device"),
    "flash": ("flash", "build the game and install it on a handheld"),
    "uninstall": ("uninstall", "take the game off a handheld, keeping its saves"),
    "doctor": ("doctor", "check a handheld and run its self-test"),
    "boards": ("boards", "list the handhelds that Stackwell knows"),
    "try": ("try_keys", "run keys through the engine and print the result as JSON"),
    "backup": ("backup", "copy saves, records and replays from a handheld"),
    "restore": ("restore", "merge saves into a handheld or a simulator's folder"),
    "records": ("records", "print the records, medals and history, or export them"),
    "theme": ("theme", "start or check a theme"),
    "replay": ("replay", "watch, check or render a replay"),
    "practice": ("practice", "add, list or remove practice boards"),
    "bot": ("bot", "let the built-in player or your own bot play, and print the result as JSON"),
}
_WITH_MODE_FILES = ("play", "build", "flash", "try", "replay", "bot")
_SIGNALLED = 128  # plus the signal's number, as a shell reports it
INTERRUPTED = _SIGNALLED + signal.SIGINT
PIPE_CLOSED = _SIGNALLED + 13  # SIGPIPE, which Windows does not name


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"stackwell: {message}; see `{self.prog} --help`\n")


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    from importlib.metadata import version  # slow: an early Ctrl-C would land in it

    parser = _Parser(prog="stackwell", description="Falling blocks for RP2040 handhelds.")
    parser.add_argument("--version", action="version", version=f"stackwell {version('stackwell')}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if argv and argv[0] == name:
            with signals.deferred():  # an interrupted C extension reports an ImportError
                module = importlib.import_module(f"stackwell_host.commands.{module_name}")
            module.configure(command)
            command.set_defaults(run=module.run, mode_file=[])
            if name in _WITH_MODE_FILES:
                command.add_argument(
                    "--mode-file",
                    action="append",
                    metavar="F.py",
                    help="add your own mode (repeatable). It is a program, and is run",
                )
    return parser.parse_args(argv)


def _with_modes(paths: Sequence[str]) -> AbstractContextManager[None]:
    if not paths:
        return nullcontext()
    with signals.deferred():
        from stackwell_host.mode_files.adding import added
    return added(paths)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with signals.raised():
            _run(sys.argv[1:] if argv is None else argv)
    except UserError as error:
        return _fail(str(error))
    except KeyboardInterrupt as stop:
        return _SIGNALLED + stop.number if isinstance(stop, signals.Stopped) else INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except OSError as error:
        what = error.filename or "input or output failed"
        return _fail(f"{what}: {error.strerror or error}")
    finally:
        if argv is None:  # the process is ending, and Python would report a Ctrl-C in its clean-up
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            _drop_unwritten_output()
    return 0


def _run(argv: Sequence[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a path may hold what its encoding lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parse(argv)
    with _with_modes(args.mode_file):
        args.run(args)
    print(end="", flush=True)  # a closed pipe or a full disk shows here, not at exit


def _fail(message: str) -> int:
    print(f"stackwell: {message}", file=sys.stderr)
    return 1


def _drop_unwritten_output() -> None:
    """Python flushes once more as it exits, and would complain of the same broken stream."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
