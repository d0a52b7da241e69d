"""Times the waits within commands that need a window, or a board that has crashed."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from bench.host.figure import Figure
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.build import game
from stackwell_host.doctor import crash_log
from stackwell_host.themes.compiler import compile_theme


def measure(folder: Path) -> Iterator[Figure]:
    yield Figure("play --theme posters: compiling after a save", 0.3, _reload(folder / "posters"))
    game.compiled_modules()  # as `flash` has
    with ProcessPoolExecutor(1, get_context("spawn")) as new_process:
        seconds = new_process.submit(_read_a_crash_log).result()
    yield Figure("doctor: putting the names back in a crash log", 0.3, seconds)


def _reload(theme: Path) -> float:
    board = load_board(DEFAULT_BOARD)
    compile_theme(theme, board)
    return _seconds(lambda: compile_theme(theme, board))


def _read_a_crash_log() -> float:
    log = f'  File "stackwell.engine.game", line 300, in _3\nBuild: {game.build_id()}\n'
    return _seconds(lambda: crash_log.readable(log))


def _seconds(step: Callable[[], object]) -> float:
    began = time.process_time()
    step()
    return time.process_time() - began
