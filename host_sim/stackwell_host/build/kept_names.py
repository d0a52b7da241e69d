"""The names that the build must not shorten, because something that it cannot see uses them."""

import array
import ast
import builtins
import dataclasses
import io
import re
from collections.abc import Iterator, Mapping

from stackwell_host.boards import Board
from stackwell_host.build.walks import children, statements, walk

# For the manual's examples, `stackwell doctor`, and a look round from the REPL.
_DOCUMENTED = """
    main mount shell screen game MODES Bot Game Handling
    think next_key ready pose x y forget may_hold tick press release
"""
# What MicroPython's own objects have, or call on ours, beyond CPython's basic types.
_MICROPYTHON = """
    self ptr8 ptr16 ptr32 uint
    init deinit irq value on off low high toggle freq duty_u16 duty_ns read_u16 write_readinto
    any txdone sendbreak shift active config pack_ctrl ctrl channel registers callback feed
    stat open ioctl ilistdir umount
"""
_BASIC_TYPES = (str, bytes, bytearray, memoryview, array.array, int, list, dict, set, range)
_OTHER_TYPES = (io.BufferedRandom, io.StringIO, OSError, property, type(_ for _ in ()))
_FOREIGN = {
    *_DOCUMENTED.split(),
    *_MICROPYTHON.split(),
    *(name for owner in (builtins, *_BASIC_TYPES, *_OTHER_TYPES) for name in dir(owner)),
    *(field.name.upper() for field in dataclasses.fields(Board)),
}
_SCREEN_FOLDERS = ("stackwell.programs.", "stackwell.play.", "stackwell.menus.")
_BY_STRING = ("getattr", "setattr", "hasattr", "delattr")
_ANNOTATED = {
    ast.arg: "annotation",
    ast.AnnAssign: "annotation",
    ast.FunctionDef: "returns",
    ast.AsyncFunctionDef: "returns",
}


def kept_names(trees: Mapping[str, ast.Module], names: set[str]) -> set[str]:
    """Those of `names` that are not ours alone, are reached by a string, or may land on any
    object. Screens and errors keep theirs too, for a crash's last line and for the REPL."""
    kept = _FOREIGN | {part for module in trees for part in module.split(".")}
    for module, tree in trees.items():
        kept.update(_screens_and_errors(module, tree))
        foreign = {name for node in statements(tree) for name in _foreign_imports(node, trees)}
        kept |= foreign
        for node in _without_annotations(tree):
            kept.update(_kept_by(node, foreign, names))
    return names & kept


def _screens_and_errors(module: str, tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            is_error = any(ast.unparse(base).endswith("Error") for base in node.bases)
            if is_error or module.startswith(_SCREEN_FOLDERS):
                yield node.name


def _kept_by(node: ast.AST, foreign: set[str], names: set[str]) -> Iterator[str]:
    match node:
        case ast.Constant(str(text)):
            yield from re.findall(r"\w+", text)
        case ast.keyword(str(name)) if not name.startswith("_"):
            yield name
        case ast.Call(ast.Name(function), [_, name, *_]) if function in _BY_STRING:
            starts = tuple(_starts_of_names(name))
            yield from (each for each in names if each.startswith(starts))
        case ast.Attribute(owner, name, context):
            on_a_stranger = not isinstance(context, ast.Load) and getattr(owner, "id", "") != "self"
            while isinstance(owner, ast.Attribute):
                owner = owner.value
            if on_a_stranger or getattr(owner, "id", "") in foreign:
                yield name


def _foreign_imports(node: ast.AST, ours: Mapping[str, object]) -> Iterator[str]:
    if isinstance(node, ast.Import) or (
        isinstance(node, ast.ImportFrom) and node.module not in ours
    ):
        for alias in node.names:
            yield from (*alias.name.split("."), alias.asname or alias.name)


def _starts_of_names(expression: ast.expr) -> Iterator[str]:
    """Of a name that is put together, as in `"on_" + event` or `"on_%s" % event`."""
    for node in walk(expression):
        is_part = isinstance(node, ast.Constant) and node is not expression
        if is_part and (start := re.match(r"[^\W\d]\w*", str(getattr(node, "value", "")))):
            yield start[0]


def _without_annotations(tree: ast.Module) -> list[ast.AST]:
    nodes: list[ast.AST] = [tree]
    for node in nodes:
        if field := _ANNOTATED.get(type(node)):
            nodes += (each for each in children(node) if each is not getattr(node, field))
        else:
            nodes += children(node)
    return nodes
