"""Ways through a syntax tree that meet only the nodes that matter.

The build crosses every tree many times. `ast.walk` and `ast.NodeTransformer` also stop at each
`Load`, `Store` and operator, which are a third of the nodes, and cannot keep to statements.
"""

import ast
from collections.abc import Iterator

_NEVER_A_BRANCH = {"ctx", "op", "ops", "id", "attr", "arg", "kind", "type_comment"}
_BLOCKS = {"body", "handlers", "orelse", "finalbody", "cases"}


def _kinds(kind: type[ast.AST] = ast.AST) -> Iterator[type[ast.AST]]:
    yield kind
    for each in kind.__subclasses__():
        yield from _kinds(each)


_BRANCHES = {kind: [f for f in kind._fields if f not in _NEVER_A_BRANCH] for kind in _kinds()}
_BLOCKS_OF = {kind: [f for f in kind._fields if f in _BLOCKS] for kind in _BRANCHES}


def children(node: ast.AST) -> list[ast.AST]:
    found = []
    for field in _BRANCHES[type(node)]:
        value = getattr(node, field, None)
        if isinstance(value, ast.AST):
            found.append(value)
        elif isinstance(value, list):
            for each in value:
                if isinstance(each, ast.AST):
                    found.append(each)
    return found


def walk(root: ast.AST) -> list[ast.AST]:
    """In the order of `ast.walk`."""
    nodes = [root]
    for node in nodes:
        nodes += children(node)
    return nodes


def statements(module: ast.Module) -> list[ast.stmt]:
    """At any depth, in the order of `ast.walk`."""
    nodes: list[ast.AST] = [module]
    for node in nodes:
        for field in _BLOCKS_OF[type(node)]:
            nodes += getattr(node, field)
    return [node for node in nodes if isinstance(node, ast.stmt)]


class Transformer(ast.NodeTransformer):
    """A visit returns the node to put in that place. For a statement it may return a list."""

    fields = _BRANCHES

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field in self.fields[type(node)]:
            value = getattr(node, field, None)
            if isinstance(value, ast.AST):
                setattr(node, field, self.visit(value))
            elif value and isinstance(value, list):
                value[:] = self._visit_all(value)
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def _visit_all(self, values: list[object]) -> list[object]:
        made: list[object] = []
        for value in values:
            new = self.visit(value) if isinstance(value, ast.AST) else value
            made += new if isinstance(new, list) else [new]
        return made


class StatementTransformer(Transformer):
    """Never enters an expression."""

    fields = _BLOCKS_OF
