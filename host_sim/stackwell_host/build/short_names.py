"""Has the modules share a few short names in the place of their many long ones.

Each name has one short name throughout the game, so no object's type need be known. `kept_names`
says which stay as they are. A parameter keeps its name only if some call passes one by that name.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count
from typing import NoReturn

from stackwell_host.build.kept_names import kept_names
from stackwell_host.build.walks import children, walk
from stackwell_host.errors import UserError

_PLAIN = re.compile(r"_?[A-Za-z]\w*")  # not a special method's
_SHORT = re.compile(r"_[0-9]+_?")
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
_HOLDS_LOCALS = {
    ast.FunctionDef: True,
    ast.Lambda: True,
    ast.comprehension: True,
    ast.ClassDef: False,
}
_VARIABLES = (ast.Name, ast.arg)
_DECLARATIONS = (ast.Global, ast.Nonlocal)
_WITH_NAMES = {*_FIELDS, *_DECLARATIONS, ast.Import, ast.ImportFrom}


class CannotShrink(UserError):  # noqa: N818
    def __init__(self, module: str, line: int, why: str) -> None:
        self.module, self.line, self.why = module, line, f"{why}; write it another way"
        super().__init__(f"cannot shrink {module}, line {line}: {self.why}")


def refuse(module: str, node: ast.AST, why: str) -> NoReturn:
    raise CannotShrink(module, getattr(node, "lineno", 0), why)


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


def shorten(
    trees: Mapping[str, ast.Module], distinct: Sequence[set[str]] = (), guests: Sequence[str] = ()
) -> dict[str, dict[str, str]]:
    """Returns, for each module, the short name of each name that it has. No two of a set in
    `distinct` get the same.

    A name that only `guests` define stays: the game may use it on one of MicroPython's objects.
    """
    nodes = {module: _with_names(tree) for module, tree in trees.items()}
    for module, each in nodes.items():
        _check(module, each)
    keywords = {n.arg for each in nodes.values() for n in each if isinstance(n, ast.keyword)}
    for tree in trees.values():
        for function in _outer_functions(tree):
            _rename_parameters(function, keywords)
    used = {module: {name for n in nodes[module] for name in _names_of(n)} for module in nodes}
    defined = {module: _defined_in(tree) for module, tree in trees.items()}
    ours = (defined[module] for module in defined if module not in guests)
    names = set(filter(_PLAIN.fullmatch, set().union(*ours)))
    names -= kept_names(trees, names)
    inherited = (set().union(*(defined[each] for each in kin)) for kin in _families(nodes))
    short = _share([group & names for group in (*used.values(), *inherited, *distinct)])
    for node in chain.from_iterable(nodes.values()):
        _rename(node, short)
    return {module: {name: short[name] for name in used[module] & names} for module in nodes}


def as_built(source: str, short: Mapping[str, str]) -> str:
    """Code that is not part of the game, such as a test's probe, with the build's names."""
    tree = ast.parse(source)
    for node in walk(tree):
        if isinstance(node, ast.Attribute):
            _rename(node, short)
        elif isinstance(node, ast.ImportFrom) and str(node.module).startswith("stackwell"):
            for alias in node.names:
                alias.name, alias.asname = short.get(alias.name, alias.name), bound_by(alias)[0]
        elif isinstance(node, ast.ClassDef):
            for statement in node.body:
                for member in (statement, *getattr(statement, "targets", ())):
                    _rename(member, short)
    return ast.unparse(tree) + "\n"


def _with_names(root: ast.AST) -> list[ast.AST]:
    return [node for node in walk(root) if type(node) in _WITH_NAMES]


def _check(module: str, nodes: list[ast.AST]) -> None:
    for node in nodes:
        if isinstance(node, ast.keyword) and node.arg is None:
            refuse(module, node, "a call with ** may name a parameter that is renamed")
        if any(map(_SHORT.fullmatch, _names_of(node))):
            refuse(module, node, "names such as _1 are kept for the build")


def _defined_in(tree: ast.Module) -> set[str]:
    """The names that the device must know: all but a function's plain variables."""
    names = set()
    parents: list[tuple[ast.AST, bool]] = [(tree, False)]
    for parent, is_local in parents:
        for node in children(parent):
            if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
                names.add(node.attr)
            elif type(node) in _FIELDS and not (is_local and isinstance(node, ast.Name)):
                names.update(bound_by(node))
            parents.append((node, _HOLDS_LOCALS.get(type(node), is_local)))
    return names


def _share(groups: list[set[str]]) -> dict[str, str]:
    """A short name for each. Two get the same only if they are never in one group: those that a
    module uses, or those that its classes and their bases define."""
    others: dict[str, set[str]] = defaultdict(set)
    for group in groups:
        for name in group:
            others[name] |= group
    short: dict[str, str] = {}
    for name in sorted(others, key=lambda name: (-len(others[name]), name)):
        taken = {short.get(other) for other in others[name]}
        short[name] = next(f"_{number}" for number in count() if f"_{number}" not in taken)
    return short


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
    variables = {name for node in own if isinstance(node, _VARIABLES) for name in bound_by(node)}
    for base in (base for node in own if isinstance(node, ast.ClassDef) for base in node.bases):
        root, *rest = ast.unparse(base).split(".")
        name, is_ours = imported.get(root, (root, False))
        name = rest[-1] if rest else name
        if root in variables or not root.isidentifier() or (is_ours and name not in homes):
            refuse(module, base, "a base must be a class by its own name")
        yield from homes.get(name, ())


def _outer_functions(node: ast.AST) -> Iterator[ast.FunctionDef]:
    for child in children(node):
        if isinstance(child, ast.FunctionDef):
            yield child
        else:
            yield from _outer_functions(child)


def _rename_parameters(function: ast.FunctionDef, keywords: set[str | None]) -> None:
    """Those that no call names, and that the body uses as plain variables only."""
    body = [node for statement in function.body for node in _with_names(statement)]
    kept = {"self", *keywords}
    for node in body:
        if isinstance(node, ast.ClassDef):  # its variables are attributes
            kept.update(name for inner in walk(node) for name in bound_by(inner))
        elif isinstance(node, _DECLARATIONS):
            kept.update(node.names)
        elif not isinstance(node, _VARIABLES):
            kept.update(bound_by(node))
    parameters = function.args.args
    short = {each.arg: f"_{at}_" for at, each in enumerate(parameters) if each.arg not in kept}
    for node in (*parameters, *body):
        if isinstance(node, _VARIABLES):
            _rename(node, short)


def _names_of(node: ast.AST) -> list[str]:
    if isinstance(node, _DECLARATIONS):
        return node.names
    return [name for field in _FIELDS.get(type(node), ()) if (name := getattr(node, field))]


def _rename(node: ast.AST, short: Mapping[str, str]) -> None:
    if isinstance(node, _DECLARATIONS):
        node.names = [short.get(name, name) for name in node.names]
    for field in _FIELDS.get(type(node), ()):
        if (name := getattr(node, field)) in short:
            setattr(node, field, short[name])
