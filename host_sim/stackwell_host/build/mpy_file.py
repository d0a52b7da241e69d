"""The names and functions in a .mpy file of version 6: see mpyfiles.rst in MicroPython's docs."""

import io
from collections.abc import Callable, Iterable

Change = Callable[[bytes, bool], bytes]  # from a function's code, and whether that is machine code

_HEADER_BYTES = 4
_TEXTS = (5, 6)  # kinds of constant: those below have no data, and these end with a zero
_TUPLE = 10
_IS_NATIVE = 3
_HAS_CHILDREN = 4


def with_functions_changed(compiled: bytes, change: Change) -> bytes:
    """They come in the order of the source. The module's own statements are left as they are."""
    file = io.BytesIO(compiled)
    for _ in range(_read_head(file)[1]):
        _skip_constant(file)
    return compiled[: file.tell()] + _function(file, lambda code, _: code, change)


def names_in(compiled: bytes) -> list[bytes]:
    return [name for name in _read_head(io.BytesIO(compiled))[0] if name]


def with_names(compiled: bytes, more: Iterable[bytes]) -> bytes:
    """Loading it then makes those names too."""
    file, added = io.BytesIO(compiled), [_encoded(len(name) << 1) + name + b"\0" for name in more]
    file.seek(_HEADER_BYTES)
    count, start = _number(file), file.tell()
    _read_head(file)
    head = compiled[:_HEADER_BYTES] + _encoded(count + len(added)) + compiled[start : file.tell()]
    return head + b"".join(added) + file.read()


def _read_head(file: io.BytesIO) -> tuple[list[bytes], int]:
    """The names, of which a built-in one is empty, and how many constants follow."""
    file.seek(_HEADER_BYTES)
    names, constants = _number(file), _number(file)
    sizes = (_number(file) for _ in range(names))
    return [b"" if size & 1 else file.read(size // 2 + 1)[:-1] for size in sizes], constants


def _skip_constant(file: io.BytesIO) -> None:
    kind = file.read(1)[0]
    if kind == _TUPLE:
        for _ in range(_number(file)):
            _skip_constant(file)
    elif kind >= _TEXTS[0]:
        file.read(_number(file) + (kind in _TEXTS))


def _function(file: io.BytesIO, change: Change, change_inner: Change) -> bytes:
    head = _number(file)
    code = change(file.read(head >> 3), bool(head & _IS_NATIVE))
    # Viper's flags, or the place of a native function's prelude.
    rest = varying(file) if head & _IS_NATIVE else b""
    if head & _HAS_CHILDREN:
        count = _number(file)
        rest += _encoded(count)
        rest += b"".join(_function(file, change_inner, change_inner) for _ in range(count))
    return _encoded(len(code) << 3 | head & 7) + code + rest


def varying(file: io.BytesIO) -> bytes:
    """Bytes up to the first with no top bit."""
    byte = file.read(1)
    return byte + varying(file) if byte[0] & 0x80 else byte


def _number(file: io.BytesIO) -> int:
    return sum((byte & 0x7F) << 7 * n for n, byte in enumerate(reversed(varying(file))))


def _encoded(number: int, more: int = 0) -> bytes:
    higher = _encoded(number >> 7, 0x80) if number >> 7 else b""
    return higher + bytes((number & 0x7F | more,))
