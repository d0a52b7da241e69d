"""Makes mode files modes like any other, for as long as a command runs."""

import contextlib
import functools
import io
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from stackwell.engine.modes import MODES
from stackwell.modes.shared import listing, names
from stackwell_host.build.short_names import CannotShrink
from stackwell_host.errors import UserError
from stackwell_host.mode_files import ADDED, heap, loading, trial
from stackwell_host.mode_files.loading import ModeFile
from stackwell_host.mode_files.source import Source, read_source
from stackwell_host.paths import user_path

MOST_FILES = 8
MOST_DECLARED = 24  # options and tables in all: the menus hold each in the heap, at 400 bytes


@contextlib.contextmanager
def added(paths: Iterable[str | Path]) -> Iterator[None]:
    """An error that passes through one of those files comes out as a line that names it."""
    with contextlib.ExitStack() as stack:
        for path in paths:
            file = read(user_path(path))
            if _is_new(file):
                _check_room(file)
                stack.enter_context(_installed(file))
        yield


def read(path: Path) -> ModeFile:
    """Check a file, which includes playing a short game of it."""
    source = read_source(path)
    with _blaming(source, for_all=True):
        file = loading.declared(source, io.StringIO())
        module = file.run(io.StringIO())
        heap.check(file, module, trial.play(file, module))
    return file


def _is_new(file: ModeFile) -> bool:
    other = ADDED.get(file.mode.name)
    if other and other.source.text != file.source.text:
        why = f"{other.source.path} is a mode named {file.mode.name} too; rename one"
        raise file.source.mistake("MODE", why)
    return not other


def _check_room(file: ModeFile) -> None:
    modes = [each.mode for each in (*ADDED.values(), file)]
    declared = sum(len(mode.options) + len(mode.tables) for mode in modes)
    if len(modes) > MOST_FILES or declared > MOST_DECLARED:
        raise file.source.mistake(
            "MODE",
            f"this makes {len(modes)} added modes, with {declared} options and tables; a handheld's"
            f" heap has room for {MOST_FILES}, with {MOST_DECLARED}",
        )


@contextlib.contextmanager
def _installed(file: ModeFile) -> Iterator[None]:
    mode = file.mode
    with _blaming(file.source, f"{file.module_name}.py"):  # as a simulated handheld calls it
        module = sys.modules[file.module_name] = file.run()
        ADDED[mode.name] = file
        MODES[mode.name] = functools.partial(_rules, module)
        names.ADDED[mode.number] = mode.name
        listing.all_modes().append(mode)
        try:
            yield
        except CannotShrink as error:
            if error.module != file.module_name:
                raise
            why = f"this cannot be built for a handheld: {error.why}"
            raise file.source.mistake(error.line, why) from None
        finally:
            listing.all_modes().remove(mode)
            del names.ADDED[mode.number], MODES[mode.name]
            del ADDED[mode.name], sys.modules[file.module_name]


def _rules(module: Any, *given: int, **named: int) -> Any:
    """The options' defaults count, as on a handheld, whatever the function's own are."""
    rest = module.MODE.options[len(given) :]
    return module.rules(*given, *(named.get(option.key, option.default) for option in rest))


@contextlib.contextmanager
def _blaming(source: Source, *other_names: str, for_all: bool = False) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        if blamed := loading.blame(error, source, *other_names):
            raise blamed from None
        if not for_all or isinstance(error, UserError):
            raise
        why = f"the game cannot play these rules: {loading.describe(error)}"
        raise source.mistake("rules", why) from None
