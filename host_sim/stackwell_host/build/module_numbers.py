"""Has imports name transient modules by their numbers in the pack.

For a module `stackwell.a.b`, MicroPython keeps three names for good: that, `b`, and its path.
A module `_7` shares the first two with `short_names`, and needs no package round it.
"""

# ruff: noqa: N802 (`ast` names the visit methods)

import ast
from collections.abc import Mapping

from stackwell_host.build.walks import StatementTransformer


class NumberImports(StatementTransformer):
    """`numbered` has the new name of each such module, by its dotted one."""

    def __init__(self, numbered: Mapping[str, str]) -> None:
        self._numbered = numbered

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        made: list[ast.stmt] = []
        members = []
        for alias in node.names:
            if number := self._numbered.get(f"{node.module}.{alias.name}"):
                made.append(ast.Import([ast.alias(number, alias.asname or alias.name)]))
            else:
                members.append(alias)
        if members:
            module = str(node.module)
            made.append(ast.ImportFrom(self._numbered.get(module, module), members, 0))
        return [ast.copy_location(each, node) for each in made]
