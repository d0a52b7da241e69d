"""The names of the game's functions as they were written, which the build may have shortened."""

import ast
import functools
from collections.abc import Iterator

from stackwell_host.build import game as build


@functools.cache
def functions_of(module: str) -> list[tuple[str, ast.FunctionDef]]:
    """Each with its dotted name within the module, in the order of the source."""

    return list(_functions(ast.parse(build.sources_by_name().get(module, b"")), ""))


def function_at(module: str, line: int) -> str:
    """The innermost function that holds the line."""
    holding = [name for name, node in functions_of(module) if _holds(node, line)]
    return holding[-1] if holding else "<module>"


def _holds(function: ast.FunctionDef, line: int) -> bool:
    return function.lineno <= line <= (function.end_lineno or function.lineno)


def _functions(parent: ast.AST, prefix: str) -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.FunctionDef):
            yield prefix + node.name, node
        named = isinstance(node, ast.FunctionDef | ast.ClassDef)
        yield from _functions(node, f"{prefix}{node.name}." if named else prefix)  # type: ignore[attr-defined]
