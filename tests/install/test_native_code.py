"""The machine code that viper makes."""

import ast
import struct

from stackwell_host.build.game import compiled_modules, sources
from stackwell_host.build.mpy_file import with_functions_changed

HEAP = range(0x20004000, 0x20040000)
BLOCK = 16
IN_ANY_COMPARISON = "0x2001e000"  # of viper's: a branch, and `movs r0, #1`


def machine_code(compiled):
    found = []

    def note(code, is_native):
        found.extend([code] * is_native)
        return code

    with_functions_changed(compiled, note)
    return found


def false_pointers(modules):
    return {
        (path, hex(word))
        for path, compiled in modules.items()
        for code in machine_code(compiled)
        for (word,) in struct.iter_unpack("<I", code[: len(code) & ~3])
        if word in HEAP and word % BLOCK == 0
    }


def test_no_machine_code_looks_like_a_pointer_to_the_collector():
    """The collector scans machine code too, and keeps whatever a word of it seems to point at.

    That can be a closed screen with all its code. Moving a statement is enough to be rid of one.
    """
    modules = compiled_modules()
    assert any(map(machine_code, modules.values()))
    found = false_pointers(modules)
    assert {(path, word) for path, word in found if word != IN_ANY_COMPARISON} == set()


def negations_in_viper(source):
    """The lines where viper has `-x` or `~x` of anything but a constant."""

    def is_constant(node):
        names = [part.id for part in ast.walk(node) if isinstance(part, ast.Name)]
        return all(name.isupper() for name in names)

    return [
        node.lineno
        for function in ast.walk(ast.parse(source))
        if "micropython.viper" in map(ast.unparse, getattr(function, "decorator_list", ()))
        for node in ast.walk(function)
        if isinstance(node, ast.UnaryOp)
        and isinstance(node.op, ast.USub | ast.Invert)
        and not is_constant(node.operand)
    ]


def test_viper_never_negates_a_variable():
    """mpy-cross 1.28 overwrites `x` as it works out `-x` or `~x`. Write `0 - x`, or `x ^ -1`."""
    sample = "@micropython.viper\ndef f(x: int):\n  a = -1 & ~_MASK\n  b = -x\n  c = ~int(x)"
    assert negations_in_viper(sample) == [4, 5]
    found = {path: negations_in_viper(source) for path, source in sources().items()}
    assert {path: lines for path, lines in found.items() if lines} == {}
