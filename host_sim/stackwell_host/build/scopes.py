"""Which parts of a syntax tree belong to which scope."""

import ast
from collections.abc import Iterator

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
SCOPES = (*_FUNCTIONS, ast.ClassDef, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def in_scope(scope: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, SCOPES):
            yield from in_scope(child)


def read_on_entry(scope: ast.AST) -> list[ast.Name]:
    """The names within it that are worked out in the scope around it."""
    parts: list[ast.AST] = [*getattr(scope, "decorator_list", ())]
    if isinstance(scope, _FUNCTIONS):
        parts += [*scope.args.defaults, *filter(None, scope.args.kw_defaults)]
    elif isinstance(scope, ast.ClassDef):
        parts += scope.bases + [each.value for each in scope.body if isinstance(each, ast.Assign)]
    else:
        parts.append(scope.generators[0].iter)  # type: ignore[attr-defined]
    return [node for part in parts for node in ast.walk(part) if isinstance(node, ast.Name)]
