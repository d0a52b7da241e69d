"""Links modules that are always loaded together into one, as a linker does with object files.

Beyond its code, each module costs the device about 300 bytes of heap, three names and 4 ms. A
bundle takes the name of its root. Each other member is left as a stub that imports from the root,
for the REPL's sake: the game's own imports go straight to the root.
"""

# ruff: noqa: N802 (`ast` names the visit methods)

import ast
import builtins
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from stackwell_host.build.scopes import SCOPES, binders, read_on_entry
from stackwell_host.build.short_names import bound_by, refuse
from stackwell_host.build.walks import Transformer, statements, walk

_SUFFIX = "__"  # between a global's name and its member's number
Trees = Mapping[str, ast.Module]


class Recipe(NamedTuple):
    """Bundle a root, some `others`, and what they import at the top from `within` a package."""

    root: str
    others: str = ""
    within: str = ""


class Bundle:
    """`members` are in the order in which they run. `names[member][name]` is a global's new one."""

    def __init__(self, root: str, members: list[str]) -> None:
        self.root, self.members = root, members
        self.names: dict[str, dict[str, str]] = {member: {} for member in members}

    def all_names(self) -> set[str]:
        return {name for names in self.names.values() for name in names.values()}

    def stub(self, member: str) -> ast.Module:
        names = self.names[member].items()
        public = ", ".join(f"{new} as {name}" for name, new in names if not name.startswith("_"))
        return ast.parse(f"from {self.root} import {public}" if public else "pass")


def link(trees: Trees, recipes: Sequence[Recipe], apart: Sequence[str] = ()) -> list[Bundle]:
    """Rewrites the trees, so that each bundle's can be put end to end. None takes a module of
    `apart` or what that imports, or one that is passed round as an object."""
    taken = {module for root in apart for module in _closure(root, trees)}
    taken |= {module for tree in trees.values() for module in _used_whole(tree, trees)}
    taken |= {module.rpartition(".")[0] for module in trees}  # the packages
    taken |= {recipe.root for recipe in recipes}
    bundles = []
    for recipe in recipes:
        named = [recipe.root, *recipe.others.split()]
        found = dict.fromkeys(each for module in named for each in _closure(module, trees))
        wanted = (each for each in found if each in named or each.startswith(recipe.within))
        members = [each for each in wanted if each not in taken or each == recipe.root]
        taken.update(members)
        bundles.append(Bundle(recipe.root, members))
        _check_outsiders(bundles[-1], found, trees)
    for bundle in bundles:
        _name_globals(bundle, trees)
    homes = {member: bundle for bundle in bundles for member in bundle.members}
    for module, tree in trees.items():
        _Rewrite(module, tree, homes).visit(tree)
    return bundles


def written_name(name: str) -> str:
    return re.sub(f"{_SUFFIX}[0-9]+$", "", name)


def _targets(node: ast.AST, trees: Mapping[str, object]) -> Iterator[tuple[ast.alias, str, str]]:
    """For each name that a statement imports: its module, and its name there or "" for all."""
    if isinstance(node, ast.Import):
        yield from ((alias, alias.name, "") for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            inner = f"{node.module}.{alias.name}"
            yield (alias, inner, "") if inner in trees else (alias, str(node.module), alias.name)


def _closure(module: str, trees: Trees, found: dict[str, None] | None = None) -> dict[str, None]:
    """All that importing it runs, in that order."""
    found = found or {}
    for statement in trees[module].body:
        for _, target, _ in _targets(statement, trees):
            if target in trees and target not in found:
                found = _closure(target, trees, found)
    return found | {module: None}


def _check_outsiders(bundle: Bundle, imported: Mapping[str, None], trees: Trees) -> None:
    for module in imported.keys() - bundle.members:
        if needed := _closure(module, trees).keys() & bundle.members:
            why = f"{bundle.root} is bundled with {min(needed)}, so neither can be loaded first"
            refuse(module, trees[module], why)


def _used_whole(tree: ast.Module, trees: Trees) -> set[str]:
    imports = (target for node in statements(tree) for target in _targets(node, trees))
    modules = {bound_by(alias)[0]: module for alias, module, name in imports if not name}
    nodes = walk(tree)
    owners = {id(node.value) for node in nodes if isinstance(node, ast.Attribute)}
    names = (node.id for node in nodes if isinstance(node, ast.Name) and id(node) not in owners)
    return {modules[name] for name in names if name in modules}


def _name_globals(bundle: Bundle, trees: Trees) -> None:
    """Classes, the root's globals and imports from outside keep their names if those are free."""
    meanings: dict[str, tuple[str, str]] = {}

    def claim(name: str, meaning: tuple[str, str], may_keep: bool, number: int) -> str:
        is_free = not hasattr(builtins, name) and meanings.get(name, meaning) == meaning
        name = name if may_keep and is_free else f"{name}{_SUFFIX}{number}"
        meanings[name] = meaning
        return name

    meanings |= {name: (bundle.root, name) for name in _own_globals(trees[bundle.root])}
    for number, member in enumerate(bundle.members):
        names = bundle.names[member]
        for statement in trees[member].body:
            for alias, module, name in _targets(statement, trees):
                local = bound_by(alias)[0]
                if module not in bundle.names:
                    names[local] = claim(local, (module, name), True, number)
                elif name:
                    names[local] = bundle.names[module][name]
        for name, node in _own_globals(trees[member]).items():
            may_keep = member == bundle.root or isinstance(node, ast.ClassDef)
            names[name] = claim(name, (member, name), may_keep, number)


def _own_globals(tree: ast.Module) -> dict[str, ast.AST]:
    imports = {id(alias) for node in tree.body for alias, _, _ in _targets(node, {})}
    nodes = (node for node in binders(tree) if id(node) not in imports)
    found = {name: node for node in nodes for name in bound_by(node)}
    declared = (node for node in statements(tree) if isinstance(node, ast.Global))
    return {name: node for node in declared for name in node.names} | found


def _bound_by_all(nodes: list[ast.AST]) -> set[str]:
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return {name for node in nodes for name in bound_by(node)} - declared


class _Rewrite(Transformer):
    """Gives a member's globals their new names, and has any module import from the roots."""

    def __init__(self, module: str, tree: ast.Module, homes: Mapping[str, Bundle]) -> None:
        self._module, self._homes, self._home = module, homes, homes.get(module)
        self._globals = self._home.names[module] if self._home else {}
        self._top = {id(statement) for statement in tree.body}
        self._members = self._members_imported_by(binders(tree))  # by their names here
        self._hidden: set[str] = set()  # the variables that hide a global
        self._inherited = self._hidden  # those that an inner scope sees: never a class's
        self._depth = 0

    def _members_imported_by(self, nodes: list[ast.AST]) -> dict[str, tuple[str, bool]]:
        """Each with whether its globals are now this module's own."""
        return {
            bound_by(alias)[0]: (module, self._is_internal(node, module))
            for node in nodes
            for alias, module, name in _targets(node, self._homes)
            if module in self._homes and not name
        }

    def _is_internal(self, statement: ast.AST, module: str) -> bool:
        return id(statement) in self._top and self._homes.get(module) is (self._home or object())

    def visit(self, node: ast.AST) -> ast.AST:
        if type(node) not in SCOPES:
            visited: ast.AST = super().visit(node)
            return visited
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not self._depth:
            node.name = self._globals.get(node.name, node.name)
        nodes = binders(node)
        own = _bound_by_all(nodes)
        for name in read_on_entry(node):
            if name.id in own and name.id in self._globals and name.id not in self._hidden:
                self._rename(name)  # such as a default that has its parameter's name
        outer = self._hidden, self._inherited, self._members
        self._hidden = self._inherited | own
        if not isinstance(node, ast.ClassDef):
            self._inherited = self._hidden
        self._members = {name: it for name, it in self._members.items() if name not in own}
        self._members |= self._members_imported_by(nodes)
        self._depth += 1
        self.generic_visit(node)
        self._depth -= 1
        self._hidden, self._inherited, self._members = outer
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return node if node.id in self._hidden else self._rename(node)

    def _rename(self, node: ast.Name) -> ast.Name:
        node.id = self._globals.get(node.id, node.id)
        return node

    def visit_Global(self, node: ast.Global) -> ast.AST:
        node.names = [self._globals.get(name, name) for name in node.names]
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        module, is_internal = self._members.get(getattr(node.value, "id", ""), ("", False))
        if module:
            # One that is missing is in an annotation, which is never evaluated.
            node.attr = self._homes[module].names[module].get(node.attr, node.attr)
            if is_internal:
                if not isinstance(node.ctx, ast.Load) or node.attr in self._hidden:
                    refuse(self._module, node, f"{module} is bundled, so this would be a variable")
                return ast.Name(node.attr, ast.Load())
        return self.generic_visit(node)

    def visit_Import(self, node: ast.Import) -> ast.AST:
        for alias in node.names:
            self._bind(alias, alias.name)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        """One statement for each module that the names now come from."""
        sources: dict[str, list[ast.alias]] = {}
        for alias, module, name in _targets(node, self._homes):
            source, wanted = str(node.module), alias.name
            if self._is_internal(node, module):
                continue
            if home := self._homes.get(module):
                source, wanted = home.root, home.names[module].get(name, "")
                if not name:
                    source, _, wanted = home.root.rpartition(".")
            sources.setdefault(source, []).append(self._bind(alias, wanted))
        made = [ast.ImportFrom(source, aliases, 0) for source, aliases in sources.items()]
        statements: list[ast.stmt] = [*made] or [ast.Pass()]
        return [ast.copy_location(each, node) for each in statements]

    def _bind(self, alias: ast.alias, wanted: str) -> ast.alias:
        local = bound_by(alias)[0]
        local = local if self._depth else self._globals.get(local, local)
        alias.name, alias.asname = wanted, None if local == wanted else local
        return alias
