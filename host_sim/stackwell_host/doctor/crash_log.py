"""Puts the real names back into a crash log, where the build has made them numbers.

The build can tell from a traceback's module and line where the statement was written.
That holds only for the sources that were built, so each log says which build wrote it.
"""

import ast
import functools
import re
from collections.abc import Iterator

from stackwell_host.build import game as build
from stackwell_host.build.linker import written_name

_FRAME = re.compile(r'(\s*)File "([\w.]+)", line ([0-9]+), in (\S+)')
# Both are looked up by the code of the last frame, so the name is one of that module's.
_MISSING_NAME = re.compile(r"(attribute|name) '(_[0-9]+)'")
_Scope = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def readable(log: str) -> list[str]:
    """The log's lines, translated if these sources wrote it, and otherwise with the reason."""
    lines = log.strip().splitlines()
    if not lines:
        return []
    wrote, here = build.build_id_in(log), build.build_id()
    if wrote != here:
        other = f"build {wrote}" if wrote else "an unknown build"
        return [*lines, f"(Names are not translated: {other} wrote this, and these are {here}.)"]
    module = ""
    for number, line in enumerate(lines):
        if frame := _FRAME.fullmatch(line):
            module, at = build.origin(frame[2], int(frame[3]))
            function = _function(module, at, frame[4])
            lines[number] = f'{frame[1]}File "{module}", line {at}, in {function}'
        elif missing := _MISSING_NAME.search(line):
            name = _names_in(module).get(missing[2], missing[2])
            lines[number] = line[: missing.start(2)] + name + line[missing.end(2) :]
    return lines


def _function(module: str, line: int, logged: str) -> str:
    """As `Class.method`. A name that does not agree with its line is left as it was logged."""
    scopes = [scope.name for scope in _scopes_around(_tree(module), line)]
    if logged.startswith("<") and logged != "<module>":  # a lambda or a comprehension
        return ".".join([*scopes, logged])
    name = _names_in(module).get(logged, logged)
    while scopes and scopes[-1] != name:  # a `def` line is run by the scope around it
        scopes.pop()
    return ".".join(scopes) or logged


def _scopes_around(node: ast.AST, line: int) -> Iterator[_Scope]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, _Scope):
            yield from _scopes_around(child, line)
        elif child.lineno <= line <= (child.end_lineno or child.lineno):
            yield child
            yield from _scopes_around(child, line)


@functools.cache
def _tree(module: str) -> ast.Module:
    return ast.parse(build.sources_by_name().get(module, b""))


def _names_in(module: str) -> dict[str, str]:
    """The real name of each short one in a module. Other modules give it other meanings."""
    names = build.shrunk().names.get(module, {})
    return {short: written_name(name) for name, short in names.items()}
