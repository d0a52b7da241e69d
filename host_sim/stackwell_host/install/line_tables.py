"""Cuts each function's table of lines down to its first line, which saves a twelfth of its heap.

A traceback then shows where each function starts. The layout of a .mpy file, version 6, is in
MicroPython's docs/reference/mpyfiles.rst, and that of a function's prelude in its py/bc.h.
"""

import io

_HEADER_BYTES = 4
_TEXTS = (5, 6)  # kinds of constant: those below have no data, and these end with a zero
_TUPLE = 10
_BYTECODE = 0
_HAS_CHILDREN = 4
_MOST_LINES = 0x7FF  # in one entry


def first_lines_only(compiled: bytes) -> bytes:
    """The module's own statements keep their lines: that code is freed once it has run."""
    file = io.BytesIO(compiled)
    file.seek(_HEADER_BYTES)
    names, constants = _number(file), _number(file)
    for _ in range(names):
        size = _number(file)
        file.read(0 if size & 1 else size // 2 + 1)  # an odd one is a built-in name
    for _ in range(constants):
        _skip_constant(file)
    return compiled[: file.tell()] + _function(file, keep_lines=True)


def _skip_constant(file: io.BytesIO) -> None:
    kind = file.read(1)[0]
    if kind == _TUPLE:
        for _ in range(_number(file)):
            _skip_constant(file)
    elif kind >= _TEXTS[0]:
        file.read(_number(file) + (kind in _TEXTS))


def _function(file: io.BytesIO, *, keep_lines: bool = False) -> bytes:
    """With those that are defined within it."""
    head = _number(file)
    code = file.read(head >> 3)
    rest = b""
    if head & 3 != _BYTECODE:
        rest += _varying(file)  # viper's flags, or the place of a native function's prelude
    elif not keep_lines:
        code = _with_first_line(code)
    if head & _HAS_CHILDREN:
        count = _number(file)
        rest += _encoded(count) + b"".join(_function(file) for _ in range(count))
    return _encoded(len(code) << 3 | head & 7) + code + rest


def _with_first_line(code: bytes) -> bytes:
    file = io.BytesIO(code)
    signature, sizes = _varying(file), _varying(file)
    arguments = signature[0] & 3
    for shift, byte in enumerate(signature[1:]):
        arguments += ((byte & 4) << shift) + ((byte >> 3 & 1) << shift)  # positional, keyword-only
    info_size = sum((byte >> 1 & 63) << 6 * n for n, byte in enumerate(sizes))
    cells = sum((byte & 1) << n for n, byte in enumerate(sizes))
    names = b"".join(_varying(file) for _ in range(1 + arguments))  # the function's comes first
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


def _varying(file: io.BytesIO) -> bytes:
    """Bytes up to the first with no top bit."""
    byte = file.read(1)
    return byte + _varying(file) if byte[0] & 0x80 else byte


def _number(file: io.BytesIO) -> int:
    return sum((byte & 0x7F) << 7 * n for n, byte in enumerate(reversed(_varying(file))))


def _encoded(number: int, more: int = 0) -> bytes:
    higher = _encoded(number >> 7, 0x80) if number >> 7 else b""
    return higher + bytes((number & 0x7F | more,))
