"""The signals that ask a command to stop: Ctrl-C, `kill`, and the closing of its terminal."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has all four
_NUMBERS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


class Stopped(KeyboardInterrupt):
    """Any of those signals, so that each unwinds a command as Ctrl-C does."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number


def raised() -> contextlib.AbstractContextManager[None]:
    """Within the block, a signal raises `Stopped` at once."""

    def stop(number: int) -> None:
        raise Stopped(number)

    return _handled_by(stop)


@contextlib.contextmanager
def deferred(close_window: Callable[[], None] | None = None) -> Iterator[None]:
    """Within the block, a signal only calls `close_window`. `Stopped` is raised after it.

    To a window, SIGTERM is an ordinary request to close, so then it raises nothing.
    """
    caught = []

    def note(number: int) -> None:
        if close_window:
            close_window()
        if not (close_window and number == signal.SIGTERM):
            caught.append(number)

    with _handled_by(note):
        yield
    if caught:
        raise Stopped(caught[0])


@contextlib.contextmanager
def _handled_by(handler: Callable[[int], None]) -> Iterator[None]:
    with contextlib.ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in _NUMBERS:
                if signal.getsignal(number) not in (signal.SIG_IGN, None):  # as under nohup
                    before = signal.signal(number, lambda number, _frame: handler(number))
                    restore.callback(signal.signal, number, before)
        yield
