"""Which parts of a syntax tree belong to which scope."""

import ast

from stackwell_host.build.walks import children, walk

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
SCOPES = {*_FUNCTIONS, ast.ClassDef, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp}
_BINDERS = {
    *(ast.Name, ast.arg, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.ExceptHandler),
    *(ast.Import, ast.ImportFrom, ast.alias, ast.Global, ast.Nonlocal),
}


def binders(scope: ast.AST) -> list[ast.AST]:
    """The nodes that bind a name in this scope, or declare that one belongs to another."""
    nodes = (node for node in _in_scope(scope) if type(node) in _BINDERS)
    return [node for node in nodes if not isinstance(getattr(node, "ctx", None), ast.Load)]


def _in_scope(scope: ast.AST) -> list[ast.AST]:
    """Each node comes before its own parts. An inner scope is there, but nothing within it."""
    found, waiting = [], children(scope)[::-1]
    while waiting:
        found.append(node := waiting.pop())
        if type(node) not in SCOPES:
            waiting += children(node)[::-1]
    return found


def read_on_entry(scope: ast.AST) -> list[ast.Name]:
    """The names within it that are worked out in the scope around it."""
    parts: list[ast.AST] = [*getattr(scope, "decorator_list", ())]
    if isinstance(scope, _FUNCTIONS):
        parts += [*scope.args.defaults, *filter(None, scope.args.kw_defaults)]
    elif isinstance(scope, ast.ClassDef):
        parts += scope.bases + [each.value for each in scope.body if isinstance(each, ast.Assign)]
    else:
        parts.append(scope.generators[0].iter)  # type: ignore[attr-defined]
    return [node for part in parts for node in walk(part) if isinstance(node, ast.Name)]
