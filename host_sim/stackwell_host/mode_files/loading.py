"""Runs a mode file on this computer, with only the built-in names that MicroPython has."""

import __future__

import builtins
import sys
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import IO, Any, NoReturn

from stackwell.modes.declarations import Mode
from stackwell_host.errors import UserError
from stackwell_host.mode_files import declaration
from stackwell_host.mode_files.source import Source
from stackwell_host.sim.virtual import language
from stackwell_host.sim.virtual.chip import module as make_module

PACKAGE = "stackwell.modes"
_FUNCTIONS = ("rules", "cards", "results")


@dataclass(frozen=True)
class ModeFile:
    source: Source
    mode: Mode  # with numbers of its own
    functions: tuple[str, ...]  # those that the game calls

    @property
    def module_name(self) -> str:
        return f"{PACKAGE}.{self.mode.name}"

    @property
    def device_text(self) -> str:
        """Every line stays where it was written, for tracebacks.

        The last names the functions, as the build would drop one that is only imported.
        """
        ending = declaration.as_source(self.mode) + ", ".join(self.functions)
        return f"{self.source.text}\n{ending}\n"

    @property
    def catalogue_row(self) -> tuple[object, ...]:
        return declaration.catalogue_row(self.mode)

    def run(self, console: IO[str] | None = None) -> Any:
        """A new module. What it prints goes to standard error, clear of a command's JSON."""
        return _run(self.source.path, self.device_text, self.module_name, console or sys.stderr)


def declared(source: Source, console: IO[str]) -> ModeFile:
    module = _run(source.path, source.text, PACKAGE + ".mode", console)
    try:
        mode = declaration.own(getattr(module, "MODE", None))
    except (declaration.Mistake, TypeError) as mistake:
        raise source.mistake("MODE", str(mistake)) from None
    for name in _FUNCTIONS:
        if not callable(getattr(module, name, None)):
            raise source.mistake(name, f"a mode file needs a function {name}; it has none")
    functions = tuple(name for name in (*_FUNCTIONS, "progress") if hasattr(module, name))
    return ModeFile(source, mode, functions)


def blame(error: BaseException, source: Source, *other_names: str) -> UserError | None:
    """The last line of that file on the way to an error, or to one that caused it."""
    for each in _causes(error):
        frames = traceback.extract_tb(each.__traceback__)
        for frame in reversed(frames):
            if frame.filename in (str(source.path), *other_names):
                where = "the file" if frame.name == "<module>" else frame.name
                return source.mistake(frame.lineno or 1, f"{where} raised {describe(each)}")
    return None


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error!s:.200}".removesuffix(": ")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _run(path: Path, text: str, name: str, console: IO[str]) -> ModuleType:
    module = ModuleType(name)
    names = language.make_builtins(_no_files, console) | {"__import__": _import}
    vars(module)["__builtins__"] = names
    flags = __future__.annotations.compiler_flag  # MicroPython never evaluates them
    exec(compile(text, str(path), "exec", flags, dont_inherit=True), vars(module))
    return module


def _import(name: str, *details: Any) -> ModuleType:
    if name == "micropython":
        return make_module(name, const=_unchanged, native=_unchanged, viper=_unchanged)
    return builtins.__import__(name, *details)


def _unchanged(value: object) -> object:
    return value


def _no_files(*_: object, **__: object) -> NoReturn:
    raise OSError("a mode has no files; list what it must keep in STATE")
