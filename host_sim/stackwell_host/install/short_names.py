"""Has the modules share a few short names in the place of many private ones.

Public names stay as they are, so the game can still be looked into from the REPL. A parameter
keeps its name only if the game itself passes one of that name by keyword.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import NoReturn

from stackwell_host.errors import UserError

_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")
_SHORT = re.compile(r"_[0-9]+_?")
_BY_STRING = ("getattr", "setattr", "hasattr", "delattr")
# Where each kind of node keeps its names.
_FIELDS = {
    ast.Name: ("id",),
    ast.Attribute: ("attr",),
    ast.FunctionDef: ("name",),
    ast.AsyncFunctionDef: ("name",),
    ast.ClassDef: ("name",),
    ast.ExceptHandler: ("name",),
    ast.arg: ("arg",),
    ast.alias: ("name", "asname"),
    ast.keyword: ("arg",),
}


def refuse(module: str, node: ast.AST, why: str) -> NoReturn:
    line = getattr(node, "lineno", 0)
    raise UserError(f"cannot shrink {module}, line {line}: {why}; write it another way")


def bound_by(node: ast.AST) -> list[str]:
    """The name that a node gives a value to, if any."""
    match node:
        case ast.alias(name, asname):
            return [asname or name.partition(".")[0]]
        case ast.Name(ctx=ast.Load()) | ast.Attribute() | ast.keyword():
            return []
        case ast.Global() | ast.Nonlocal():
            return []
    return _names_of(node)


def shorten(trees: Mapping[str, ast.Module]) -> None:
    for module, tree in trees.items():
        _check(module, tree)
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    short = private_names(trees)
    for node in nodes:
        _rename(node, short)
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    for tree in trees.values():
        for function in _outer_functions(tree):
            _rename_parameters(function, keywords)


def _check(module: str, tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.keyword) and node.arg is None:
            refuse(module, node, "a call with ** may name a parameter that is renamed")
        if any(map(_SHORT.fullmatch, _names_of(node))):
            refuse(module, node, "names such as _1 are kept for the build")


def private_names(trees: Mapping[str, ast.Module]) -> dict[str, str]:
    """A short name for each private one. Two get the same only if they can never meet, which
    they could in one module, in a class and its bases, or where one is put on a stranger."""
    nodes = {module: list(ast.walk(tree)) for module, tree in trees.items()}
    every = [node for each in nodes.values() for node in each]
    names = {module: private_in(each) for module, each in nodes.items()}
    kept = _kept(every, set().union(*names.values()), trees)
    families = [set().union(*(names[each] for each in kin)) - kept for kin in _families(nodes)]
    uses = Counter(name for family in families for name in family)
    short: dict[str, str] = {}
    for name in sorted(uses, key=lambda name: (-uses[name], name)):
        taken = {short.get(other) for family in families if name in family for other in family}
        short[name] = next(f"_{number}" for number in count() if f"_{number}" not in taken)
    return short


def private_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {name for node in nodes for name in _names_of(node) if _PRIVATE.fullmatch(name)}


def _kept(nodes: list[ast.AST], private: set[str], ours: Mapping[str, object]) -> set[str]:
    """The private names that are reached by a string, are not ours, or may land on any object."""
    kept: set[str] = set()
    for node in nodes:
        match node:
            case ast.Constant(str(text)):
                kept.update(_PRIVATE.findall(text))
            case ast.Call(ast.Name(function), [_, name, *_]) if function in _BY_STRING:
                starts = tuple(_starts_of_private_names(name))
                kept.update(each for each in private if each.startswith(starts))
            case ast.Import(aliases):
                kept.update(part for alias in aliases for part in alias.name.split("."))
            case ast.ImportFrom(module, aliases):
                for alias in aliases:
                    if module not in ours or f"{module}.{alias.name}" in ours:
                        kept.add(alias.name)
            case ast.Attribute(owner, name) if ast.unparse(owner) not in ("self", "super()"):
                kept.add(name)
    return kept


def _starts_of_private_names(expression: ast.expr) -> Iterator[str]:
    """Of a name that is put together, as in `"_on_" + event` or `"_on_%s" % event`."""
    for node in ast.walk(expression):
        is_part = isinstance(node, ast.Constant) and node is not expression
        if is_part and (start := re.match(r"_\w*", str(getattr(node, "value", "")))):
            yield start[0]


def _families(nodes: Mapping[str, list[ast.AST]]) -> Iterator[set[str]]:
    """Each module, with all that its classes may inherit from."""
    homes: dict[str, set[str]] = {}
    for module in nodes:
        for node in nodes[module]:
            if isinstance(node, ast.ClassDef):
                homes.setdefault(node.name, set()).add(module)
    parents = {module: set(_parents(module, nodes, homes)) for module in nodes}
    for module in nodes:
        family = {module}
        while more := set().union(*(parents[each] for each in family)) - family:
            family |= more
        yield family


def _parents(
    module: str, nodes: Mapping[str, list[ast.AST]], homes: Mapping[str, set[str]]
) -> Iterator[str]:
    """The modules that have a class with the name of a base in this one."""
    own = nodes[module]
    imported = {
        alias.asname or alias.name: (alias.name, getattr(node, "module", alias.name) in nodes)
        for node in own
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    variables = {
        name for node in own if isinstance(node, ast.Name | ast.arg) for name in bound_by(node)
    }
    for base in (base for node in own if isinstance(node, ast.ClassDef) for base in node.bases):
        root, *rest = ast.unparse(base).split(".")
        name, is_ours = imported.get(root, (root, False))
        name = rest[-1] if rest else name
        if root in variables or not root.isidentifier() or (is_ours and name not in homes):
            refuse(module, base, "a base must be a class by its own name")
        yield from homes.get(name, ())


def _outer_functions(node: ast.AST) -> Iterator[ast.FunctionDef]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield child
        else:
            yield from _outer_functions(child)


def _rename_parameters(function: ast.FunctionDef, keywords: set[str | None]) -> None:
    """Those that no call names, and that the body uses as plain variables only."""
    body = [node for statement in function.body for node in ast.walk(statement)]
    kept = {"self", *keywords}
    for node in body:
        if isinstance(node, ast.ClassDef):  # its variables are attributes
            kept.update(name for inner in ast.walk(node) for name in bound_by(inner))
        elif isinstance(node, ast.Global | ast.Nonlocal):
            kept.update(node.names)
        elif not isinstance(node, ast.Name | ast.arg):
            kept.update(bound_by(node))
    parameters = function.args.args
    short = {each.arg: f"_{at}_" for at, each in enumerate(parameters) if each.arg not in kept}
    for node in (*parameters, *body):
        if isinstance(node, ast.Name | ast.arg):
            _rename(node, short)


def _names_of(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Global | ast.Nonlocal):
        return node.names
    return [name for field in _FIELDS.get(type(node), ()) if (name := getattr(node, field))]


def _rename(node: ast.AST, short: Mapping[str, str]) -> None:
    if isinstance(node, ast.Global | ast.Nonlocal):
        node.names = [short.get(name, name) for name in node.names]
    for field in _FIELDS.get(type(node), ()):
        if (name := getattr(node, field)) in short:
            setattr(node, field, short[name])
