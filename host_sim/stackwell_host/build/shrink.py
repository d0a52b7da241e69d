"""Rewrites the game's modules, before they are compiled, to take less of the device's heap.

MicroPython keeps every name that it has ever loaded, at about 18 bytes each, and folds a constant
only within its own module. So this drops what only the type checker reads, folds constants across
modules, and has `bundles`, `short_names` and `module_numbers` do the rest. Every statement stays
on its line of its module, for tracebacks.
What cannot be rewritten safely stops the build, with its module and line.
"""

# ruff: noqa: N802 (`ast` names the visit methods)

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from stackwell_host.build import short_names
from stackwell_host.build.bare_tuples import bare_tuples
from stackwell_host.build.linker import Recipe, link
from stackwell_host.build.module_numbers import NumberImports
from stackwell_host.build.plain_texts import PlainTexts
from stackwell_host.build.scopes import SCOPES, binders, read_on_entry
from stackwell_host.build.short_names import bound_by, refuse
from stackwell_host.build.walks import StatementTransformer, Transformer, statements, walk

Constants = dict[str, int]
# What a name stands for: a constant, one of our modules by its dotted name, or anything else.
Meaning = int | str | None

_UNREAD = ("__module__", "__qualname__")
_STUB = "__stub__"
_NOT_FOLLOWED = "only `from package.module import name` can be followed"


class Shrunk(NamedTuple):
    texts: dict[str, bytes]  # by dotted module name
    names: dict[str, dict[str, str]]  # for each module as written, the short name of each name
    starts: dict[str, dict[str, int]]  # for each bundle, how many lines lie before each member


def shrink(
    sources: Mapping[str, bytes],
    recipes: Sequence[Recipe] = (),
    apart: Sequence[str] = (),
    numbered: Mapping[str, str] | None = None,
    guests: Sequence[str] = (),
) -> Shrunk:
    """Sources by dotted module name. They must be all that import one another's constants.

    `guests` are the modules that a user wrote.
    """
    trees = _folded(sources)
    bundles = link(trees, recipes, apart)
    stubs = {
        f"{member}.{_STUB}": bundle.stub(member)
        for bundle in bundles
        for member in bundle.members
        if member != bundle.root
    }
    names = short_names.shorten(trees | stubs, [bundle.all_names() for bundle in bundles], guests)
    for tree in (trees | stubs).values():
        NumberImports(numbered or {}).visit(tree)
    # A plain text takes 48 bytes while it is loaded, and what is linked is there in a full heap.
    for name in trees.keys() - {member for bundle in bundles for member in bundle.members}:
        PlainTexts().visit(trees[name])
    texts = {name: bare_tuples(_unparse_in_place(tree).encode()) for name, tree in trees.items()}
    starts = {}
    for bundle in bundles:
        parts = [texts[member] for member in bundle.members]
        lines = accumulate((part.count(b"\n") for part in parts), initial=1)
        starts[bundle.root] = dict(zip(bundle.members, lines, strict=False))
        texts[bundle.root] = _commonest_first(trees[m] for m in bundle.members) + b"".join(parts)
    for name, stub in stubs.items():
        texts[name.removesuffix(f".{_STUB}")] = ast.unparse(stub).encode() + b"\n"
    return Shrunk(texts, names, starts)


def _commonest_first(trees: Iterable[ast.Module]) -> bytes:
    """A line that does nothing but mention names. Bytecode numbers a module's names as it meets
    them, and only the first 128 take one byte."""
    nodes = (node for tree in trees for node in walk(tree))
    uses = Counter(name for node in nodes if (name := _looked_up(node)))
    return f"__name__ or __name__.{'.'.join(name for name, _ in uses.most_common(125))}\n".encode()


def _looked_up(node: ast.AST) -> str | None:
    """Most names with no number in them are a function's variables, which need no lookup."""
    match node:
        case ast.Attribute(attr=name) | ast.FunctionDef(name) | ast.arg(name):
            return name
        case ast.Name(name) if re.fullmatch(r"_[0-9]+|[A-Z]\w*", name):
            return name
    return None


def _folded(sources: Mapping[str, bytes]) -> dict[str, ast.Module]:
    trees = {name: _Strip().visit(ast.parse(source)) for name, source in sources.items()}
    constants = {name: _take_constants(name, tree) for name, tree in trees.items()}
    wanted: set[tuple[str, str]] = set()
    folds = {name: _Fold(name, constants, wanted) for name in trees}
    for name, tree in trees.items():
        folds[name].visit(tree)
    for name, tree in trees.items():
        offered = {each for module, each in wanted if module == name}
        folds[name].check_passed_on(tree, offered)
        _drop_unused_imports(tree, constants, offered)
    return trees


class _Strip(Transformer):
    """Takes out docstrings and all that stands under TYPE_CHECKING."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return _nothing(node) if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        if ast.get_docstring(node):  # its line can drop two entries that nothing reads
            names: list[ast.expr] = [ast.Name(name, ast.Del()) for name in _UNREAD]
            node.body[0] = ast.copy_location(ast.Delete(names), node.body[0])
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        is_constant = isinstance(node.value, ast.Constant)
        is_guard = is_constant and ast.unparse(node) == "TYPE_CHECKING = False"
        return _nothing(node) if is_guard else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST:
        if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING":
            if not node.orelse:
                return _nothing(node)
            node.body = [_nothing(node.body[0])]
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(False) if node.id == "TYPE_CHECKING" else node


def _take_constants(module: str, tree: ast.Module) -> Constants:
    """Remove a module's `NAME = const(...)` lines, and return their values."""
    values: Constants = {}
    for at, statement in enumerate(tree.body):
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])) | ast.AnnAssign(
                ast.Name(name), _, ast.Call(ast.Name("const"), [value])
            ):
                code = compile(ast.Expression(value), name, "eval")
                try:
                    number = eval(code, {"__builtins__": {}}, values)
                except NameError:
                    number = None
                if name in values or not isinstance(number, int):
                    refuse(module, statement, f"{name} is not one integer, from this module alone")
                values[name] = number
                tree.body[at] = _nothing(statement)
    return values


class _Fold(Transformer):
    """Puts values in the place of constants: a module's own, imported ones, and `module.NAME`.

    Adds to `wanted` each (module, name) that must still be there when the game runs.
    """

    def __init__(
        self, module: str, constants: Mapping[str, Constants], wanted: set[tuple[str, str]]
    ) -> None:
        self._module = module
        self._constants = constants
        self._wanted = wanted
        self._names: dict[str, Meaning] = {}
        self._inherited = self._names  # what an inner scope sees: never the names of a class

    def check_passed_on(self, tree: ast.Module, offered: set[str]) -> None:
        """Others may take an import from this module, unless that hides a constant from them."""
        for node in binders(tree):
            for name, meaning in self._bindings(node):
                if name in offered and (isinstance(meaning, int) or self._has_constants(meaning)):
                    refuse(self._module, node, f"others must not take {name} from here")

    def visit_Module(self, node: ast.Module) -> ast.AST:
        self._names.update(self._meanings(node, self._constants[self._module]))
        return self.generic_visit(node)

    def visit(self, node: ast.AST) -> ast.AST:
        if type(node) not in SCOPES:
            visited: ast.AST = super().visit(node)
            return visited
        outer = self._names, self._inherited
        own = self._meanings(node, {})
        # Defaults, bases and first iterables are worked out outside, as is a class's `A = A`.
        for name in read_on_entry(node):
            if self._names.get(name.id) != (self._inherited | own).get(name.id):
                refuse(self._module, name, f"{name.id} has two meanings here")
        self._names = self._inherited | own
        if not isinstance(node, ast.ClassDef):
            self._inherited = self._names
        self.generic_visit(node)
        self._names, self._inherited = outer
        return node

    def visit_Import(self, node: ast.Import) -> ast.AST:
        for alias in node.names:
            if "." in alias.name and alias.name in self._constants:
                refuse(self._module, node, _NOT_FOLLOWED)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if node.level or node.names[0].name == "*":
            refuse(self._module, node, _NOT_FOLLOWED)
        self._wanted.update((node.module or "", alias.name) for alias in node.names)
        return node

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> ast.AST:
        for name in node.names:
            if self._names.get(name) is not None:
                refuse(self._module, node, f"{name} is a constant or a module, and cannot change")
        return node

    visit_Nonlocal = visit_Global  # noqa: N815

    def visit_Name(self, node: ast.Name) -> ast.expr:
        meaning = self._names.get(node.id)
        if self._has_constants(meaning):
            refuse(self._module, node, f"{node.id} loses its constants, so it cannot be passed on")
        return _literal(meaning) if isinstance(meaning, int) else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        module = self._names.get(node.value.id) if isinstance(node.value, ast.Name) else None
        if not isinstance(module, str):
            return self.generic_visit(node)
        if self._has_constants(f"{module}.{node.attr}"):
            refuse(self._module, node, _NOT_FOLLOWED)
        if node.attr not in self._constants[module]:
            self._wanted.add((module, node.attr))
            return node
        if not isinstance(node.ctx, ast.Load):
            refuse(self._module, node, f"{node.attr} is a constant, and cannot change")
        return _literal(self._constants[module][node.attr])

    def _has_constants(self, meaning: Meaning) -> bool:
        constants = self._constants.get(meaning, ()) if isinstance(meaning, str) else ()
        return any(not name.startswith("_") for name in constants)

    def _meanings(self, scope: ast.AST, constants: Constants) -> dict[str, Meaning]:
        """The names that a scope binds."""
        meanings: dict[str, Meaning] = dict(constants)
        nodes = binders(scope)
        declared = [node for node in nodes if isinstance(node, ast.Global | ast.Nonlocal)]
        foreign = {name for node in declared for name in node.names}
        for node in nodes:
            for name, meaning in self._bindings(node):
                if name not in foreign and meanings.setdefault(name, meaning) != meaning:
                    refuse(self._module, node, f"{name} has two meanings here")
        return meanings

    def _bindings(self, node: ast.AST) -> Iterator[tuple[str, Meaning]]:
        if isinstance(node, ast.ImportFrom):
            offered = self._constants.get(node.module or "", {})
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                meaning = inner if inner in self._constants else offered.get(alias.name)
                yield alias.asname or alias.name, meaning
        elif isinstance(node, ast.Import):
            for alias in node.names:
                yield bound_by(alias)[0], alias.name if alias.name in self._constants else None
        elif not isinstance(node, ast.alias):
            yield from ((name, None) for name in bound_by(node))


def _literal(value: int) -> ast.expr:
    """`ast.unparse` would put no brackets round a negative constant."""
    return ast.UnaryOp(ast.USub(), ast.Constant(-value)) if value < 0 else ast.Constant(value)


def _drop_unused_imports(tree: ast.Module, ours: Mapping[str, Constants], wanted: set[str]) -> None:
    """A module that held nothing but constants is then never loaded."""
    used = wanted | {node.id for node in walk(tree) if isinstance(node, ast.Name)}

    class Drop(StatementTransformer):
        def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
            if node.module in ours or node.module == "micropython":
                folded = ours.get(node.module or "", ())
                left = (each for each in node.names if each.name not in folded)
                node.names = [each for each in left if (each.asname or each.name) in used]
            return node if node.names else _nothing(node)

    Drop().visit(tree)


def _nothing(statement: ast.stmt) -> ast.stmt:
    return ast.copy_location(ast.Pass(), statement)


def _unparse_in_place(tree: ast.Module) -> str:
    """The source, with blank lines that bring each statement down to where it was written."""
    lines = [line for line in ast.unparse(tree).splitlines() if line]
    written = _statement_lines(tree)
    was_at = dict(zip(_statement_lines(ast.parse("\n".join(lines))), written, strict=True))
    placed: list[str] = []
    for number, line in enumerate(lines, 1):
        is_import = line.lstrip().startswith(("from ", "import "))
        if is_import and was_at.get(number) == was_at.get(number - 1):
            placed[-1] += "; " + line.lstrip()  # an import that was split in two
        else:
            placed += [""] * (was_at.get(number, 0) - 1 - len(placed)) + [line]
    return "\n".join(placed) + "\n"


def _statement_lines(tree: ast.Module) -> list[int]:
    return [node.lineno for node in statements(tree)]
