"""Reads a board file as data: Python's syntax, but nothing in it can run."""

import ast
import functools
import operator
import warnings
from collections.abc import Callable
from importlib import resources
from typing import Any

from stackwell_host.boards.values import nearest
from stackwell_host.errors import UserError
from stackwell_host.paths import user_path
from stackwell_host.text_files import decode

PACKAGE = "stackwell_boards"
MAX_BYTES = 64 * 1024
# Names and sums can make values far larger than the file: forty lines of `a = a + a` would do.
MAX_ITEMS = 200_000
_MAX_BITS = 64

_OPERATORS: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.BitOr: operator.or_,
}
_ONLY_DATA = "a board file holds only NAME = value lines, with plain numbers for pins"
_NOT_A_BOARD = "this is not a board file; save it as plain UTF-8 text"


class _Budget:
    """Counts the characters and entries of every value that a file reuses or joins."""

    def __init__(self) -> None:
        self._left = MAX_ITEMS

    def spend(self, value: Any, line: int) -> Any:
        uncounted = [value]
        while uncounted:
            item = uncounted.pop()
            self._left -= len(item) if isinstance(item, str | bytes | tuple | dict) else 1
            if self._left < 0:
                raise UserError(
                    f"line {line}: the values grow past {MAX_ITEMS:,} characters and entries;"
                    " write out only what the board needs"
                )
            if isinstance(item, tuple | dict):
                uncounted += item.values() if isinstance(item, dict) else item
        return value


def read(path: str) -> bytes:
    try:
        with user_path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(
            f"cannot read the board file {path}: {error.strerror}; check the path"
        ) from None
    if len(content) > MAX_BYTES:
        raise UserError(f"{path} is over {MAX_BYTES // 1024} KB; give the path of a board file")
    return content


def evaluate(content: bytes) -> dict[str, Any]:
    """The settings of a file: what it assigns, on top of any board that it imports with `*`."""
    settings: dict[str, Any] = {}
    names: dict[str, Any] = {}
    budget = _Budget()
    for statement in _parse(content).body:
        match statement:
            case ast.Expr(ast.Constant(str())):
                pass
            case ast.Assign([ast.Name(name)], node) | ast.AnnAssign(ast.Name(name), _, node) if (
                node is not None
            ):
                names[name] = _value(node, names, budget)
                if not name.startswith("_"):
                    settings[name] = names[name]
            case ast.ImportFrom(str(module), aliases) if module.startswith(f"{PACKAGE}."):
                imported = _import(module.removeprefix(f"{PACKAGE}."), aliases, statement.lineno)
                names.update(imported)
                if aliases[0].name == "*" and not module.startswith(f"{PACKAGE}._"):
                    settings.update(imported)
            case _:
                raise UserError(f"line {statement.lineno}: {_ONLY_DATA}")
    return settings


def _parse(content: bytes) -> ast.Module:
    text = decode(content)
    if "\0" in text:
        raise UserError(_NOT_A_BOARD)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        raise UserError(f"line {error.lineno or 1}: {error.msg}; mend that line") from None
    except (ValueError, RecursionError, MemoryError):
        raise UserError(_NOT_A_BOARD) from None


@functools.cache
def _modules() -> list[str]:
    names = (file.name.removesuffix(".py") for file in resources.files(PACKAGE).iterdir())
    return sorted(name for name in names if not name.startswith("__"))


@functools.cache  # a file may repeat an import a thousand times
def _settings_of(module: str) -> dict[str, Any]:
    return evaluate((resources.files(PACKAGE) / f"{module}.py").read_bytes())


def _import(module: str, aliases: list[ast.alias], line: int) -> dict[str, Any]:
    known = _modules()
    if module not in known:
        raise UserError(f"line {line}: there is no {PACKAGE}.{module}; {nearest(module, known)}")
    values = _settings_of(module)
    if aliases[0].name == "*":
        return values
    return {alias.asname or alias.name: _look_up(alias.name, values, line) for alias in aliases}


def _look_up(name: str, names: dict[str, Any], line: int) -> Any:
    if name not in names:
        hint = nearest(name, [*names, "True", "False", "None"], otherwise="put text in quotes")
        raise UserError(f"line {line}: {name} is not defined; {hint}")
    return names[name]


def _value(node: ast.expr, names: dict[str, Any], budget: _Budget) -> Any:
    match node:
        case ast.Constant(int(number)) | ast.UnaryOp(ast.USub(), ast.Constant(int(number))) if (
            number.bit_length() > _MAX_BITS
        ):
            raise UserError(f"line {node.lineno}: this number is far too large; mend it")
        case ast.Constant(value):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
        case ast.Name(name):
            return budget.spend(_look_up(name, names, node.lineno), node.lineno)
        case ast.Tuple(items) | ast.List(items):
            return tuple(_value(item, names, budget) for item in items)
        case ast.Dict():
            return _dictionary(node, names, budget)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            try:
                sides = _value(left, names, budget), _value(right, names, budget)
                return budget.spend(_OPERATORS[type(sign)](*sides), node.lineno)
            except (TypeError, OverflowError, RecursionError):
                raise UserError(
                    f"line {node.lineno}: these values cannot be joined; write the result out"
                ) from None
    raise UserError(f"line {node.lineno}: {_ONLY_DATA}")


def _dictionary(node: ast.Dict, names: dict[str, Any], budget: _Budget) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key_node, value_node in zip(node.keys, node.values, strict=True):
        key = _value(key_node, names, budget) if key_node else None
        if not isinstance(key, str):
            raise UserError(f'line {value_node.lineno}: write each entry as "name": value')
        if key in result:
            raise UserError(f"line {value_node.lineno}: {key!r} is listed twice; remove one")
        result[key] = _value(value_node, names, budget)
    return result
