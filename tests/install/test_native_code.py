"""The second form of the hot functions, which large heaps load."""

import struct

from stackwell_host.install.build import compiled_modules, native_modules
from stackwell_host.install.mpy_file import with_functions_changed

HEAP = range(0x20004000, 0x20040000)
BLOCK = 16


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


def test_no_hot_function_looks_like_a_pointer_to_the_collector():
    """The collector scans machine code too, and keeps whatever a word of it seems to point at.

    That can be a whole unloaded module. Viper's own words, as in any comparison, cannot be helped.
    """
    plain, native = compiled_modules(), native_modules()
    assert native
    assert all(len(machine_code(native[path])) > len(machine_code(plain[path])) for path in native)
    assert false_pointers(native) <= false_pointers(plain)
