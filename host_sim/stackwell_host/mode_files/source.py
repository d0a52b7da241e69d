"""A mode file's text: read, and checked for what a handheld lacks, before any of it runs."""

import ast
import functools
import importlib.util
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from stackwell_host.build import compiler
from stackwell_host.errors import UserError
from stackwell_host.text_files import decode

MAX_BYTES = 64 * 1024
# MicroPython's modules that give the same results on every handheld and computer.
LIBRARY = ("array", "binascii", "math", "micropython", "struct")
_OURS = re.compile(r"stackwell(\.(portable|(engine|gfx|modes|sound)(\.\w+)*))?")
_TOO_LARGE_TO_LOAD = re.compile(r"stackwell\.(engine\.(modes|text)|modes\.shared\.(listing|cat))")
_INSTEAD = {
    "random": "use stackwell.engine.rng.Random(game.seed), so that replays play the same",
    "time": "count game.ticks, so that replays play the same",
    "typing": "put it under `if TYPE_CHECKING:`, after `TYPE_CHECKING = False`",
    "__future__": "take it out, and put annotations in quotes",
}


@dataclass(frozen=True)
class Source:
    path: Path
    text: str

    @functools.cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.text)

    def mistake(self, where: int | str, why: str) -> UserError:
        """`where` is a line, or the name of something that the file defines."""
        line = where if isinstance(where, int) else self._line_of(where)
        return UserError(f"{self.path}, line {line}: {' '.join(why.split())}")

    def _line_of(self, name: str) -> int:
        lines = [
            node.lineno
            for node in ast.walk(self.tree)
            if (isinstance(node, ast.FunctionDef) and node.name == name)
            or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
        ]
        return max(lines, default=1)


def read_source(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}; give a mode's .py file") from None
    if len(content) > MAX_BYTES:
        raise UserError(
            f"{path} is too large for a handheld's heap; keep a mode file to {MAX_BYTES >> 10} KB"
        )
    source = Source(path, re.sub(r"\r\n?", "\n", decode(content)))
    _check_syntax(source)
    for line, module in imports(source.tree):
        _check_import(source, line, module)
    return source


def imports(node: ast.AST) -> Iterator[tuple[int, str]]:
    """The line and the dotted name of each module that the device would import."""
    match node:
        case ast.If(ast.Name("TYPE_CHECKING"), _, otherwise):
            children: list[ast.AST] = list(otherwise)
        case _:
            children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        package = "." * node.level + (node.module or "")
        yield node.lineno, package
        members = (f"{package}.{alias.name}" for alias in node.names)
        yield from ((node.lineno, member) for member in members if file_of(member))
    for child in children:
        yield from imports(child)


def file_of(module: str) -> Path | None:
    """Of one of the game's modules."""
    spec = importlib.util.find_spec("stackwell")
    top, *parts = module.split(".")
    if top != "stackwell" or not (spec and spec.origin):
        return None
    place = Path(spec.origin).parent.joinpath(*parts)
    return next(filter(Path.is_file, (place / "__init__.py", place.with_suffix(".py"))), None)


def _check_import(source: Source, line: int, module: str) -> None:
    is_ours = _OURS.fullmatch(module) and not _TOO_LARGE_TO_LOAD.match(module)
    if not (module in LIBRARY or (is_ours and file_of(module))):
        usual = f"it has {', '.join(LIBRARY)} and stackwell's engine, gfx, modes and sound"
        raise source.mistake(
            line, f"a mode on a handheld cannot import {module}; {_INSTEAD.get(module, usual)}"
        )


def _check_syntax(source: Source) -> None:
    try:
        compile(source.text, str(source.path), "exec", dont_inherit=True)
    except SyntaxError as error:
        raise source.mistake(error.lineno or 1, f"this is not Python: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise source.mistake(1, f"this is not Python: {error or 'it is nested too deep'}") from None
    if compiler.version():  # the simulator does without
        try:
            compiler.compile_text(source.text.encode())
        except compiler.Refused as error:
            why = f"MicroPython lacks this syntax ({error.reason}); write it another way"
            raise source.mistake(error.line, why) from None
