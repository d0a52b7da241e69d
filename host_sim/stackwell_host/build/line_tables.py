"""Cuts each function's table of lines down to its first line, which saves 4 KB of heap in play.

A traceback then shows where each function starts. MicroPython's py/bc.h describes the prelude.
"""

import io

from stackwell_host.build.mpy_file import varying, with_functions_changed

_MOST_LINES = 0x7FF  # in one entry


def first_lines_only(compiled: bytes) -> bytes:
    return with_functions_changed(
        compiled, lambda code, is_native: code if is_native else _with_first_line(code)
    )


def _with_first_line(code: bytes) -> bytes:
    file = io.BytesIO(code)
    signature, sizes = varying(file), varying(file)
    arguments = signature[0] & 3
    for shift, byte in enumerate(signature[1:]):
        arguments += ((byte & 4) << shift) + ((byte >> 3 & 1) << shift)  # positional, keyword-only
    info_size = sum((byte >> 1 & 63) << 6 * n for n, byte in enumerate(sizes))
    cells = sum((byte & 1) << n for n, byte in enumerate(sizes))
    names = b"".join(varying(file) for _ in range(1 + arguments))  # the function's comes first
    info = names + _first_entries(file.read(info_size - len(names)))
    return signature + _sizes(len(info), cells) + info + file.read()


def _first_entries(table: bytes) -> bytes:
    """An entry skips so many bytes of code and so many lines. These skip to the first line."""
    lines = at = 0
    while at < len(table):
        is_long = table[at] >> 7
        if lines and table[at] & (15 if is_long else 31):
            break
        lines += (table[at] & 0x70) << 4 | table[at + 1] if is_long else table[at] >> 5
        at += 1 + is_long
    whole, rest = divmod(lines, _MOST_LINES)
    steps = [_MOST_LINES] * whole + [rest] * (rest > 0)
    return b"".join(bytes((0x80 | step >> 4 & 0x70, step & 0xFF)) for step in steps)


def _sizes(info_size: int, cells: int) -> bytes:
    byte = (info_size & 63) << 1 | cells & 1
    if info_size >> 6 or cells >> 1:
        return bytes((0x80 | byte,)) + _sizes(info_size >> 6, cells >> 1)
    return bytes((byte,))
