"""MicroPython's built-in names and small modules, cut down from CPython's."""

import array
import binascii
import builtins
import functools
import io
import math
import struct
import sys
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import IO, Any, NamedTuple, TypeVar

from stackwell_host.sim.core import Core, Handler
from stackwell_host.sim.serial_line import SerialLine
from stackwell_host.sim.virtual.chip import module
from stackwell_host.sim.virtual.files import ERRNO
from stackwell_host.sim.virtual.serial import UsbConsole

T = TypeVar("T")

_HEAP_BYTES = 230 * 1024
_BUILTINS = """
    __build_class__ abs all any bin bool bytearray bytes callable chr classmethod complex delattr
    dict dir divmod enumerate filter float frozenset getattr globals hasattr hash hex id int
    isinstance issubclass iter len list locals map max memoryview min next object oct ord pow
    property range repr reversed round set setattr slice sorted staticmethod str sum super tuple
    type zip Ellipsis NotImplemented ArithmeticError AssertionError AttributeError BaseException
    EOFError Exception GeneratorExit ImportError IndexError KeyError KeyboardInterrupt LookupError
    MemoryError NameError NotImplementedError OSError OverflowError RuntimeError StopIteration
    SyntaxError SystemExit TypeError UnicodeError ValueError ZeroDivisionError
"""
_MATH = "pi e sqrt pow exp log log2 sin cos tan atan2 ceil floor trunc fabs"


class _Implementation(NamedTuple):
    name: str
    version: tuple[int, int, int, str]


class _Array(array.array):  # type: ignore[type-arg]
    def __new__(cls, typecode: str, *content: Any) -> "_Array":
        # A C long has 32 bits on the device.
        return super().__new__(cls, {"l": "i", "L": "I"}.get(typecode, typecode), *content)


def _pick(source: ModuleType, names: str) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names.split()}


def _unchanged(value: T) -> T:
    return value


def _pointer(code: Any, size: int) -> Callable[[Any], Any]:
    """A viper cast. Unlike the real one, it raises on an index or a value that does not fit."""

    def cast(buffer: Any) -> Any:
        view = memoryview(buffer).cast("B")
        spare = len(view) % size
        return (view[:-spare] if spare else view).cast(code)

    return cast


def _with_value_errors(function: Callable[..., T]) -> Callable[..., T]:
    def call(*arguments: Any) -> T:
        try:
            return function(*arguments)
        except struct.error as error:
            raise ValueError(str(error)) from None

    return call


def make_builtins(
    open_file: Callable[..., IO[Any]], console: IO[str] | None = None
) -> dict[str, Any]:
    return _pick(builtins, _BUILTINS) | {
        "open": open_file,
        "print": functools.partial(print, file=console),
        "ptr8": _pointer("B", 1),
        "ptr16": _pointer("H", 2),
        "ptr32": _pointer("I", 4),
        "uint": lambda value: int(value) & 0xFFFFFFFF,
    }


def make_library(open_file: Callable[..., IO[Any]]) -> list[ModuleType]:
    packing = _pick(struct, "calcsize pack pack_into unpack unpack_from")
    return [
        module("array", array=_Array),
        module("binascii", **_pick(binascii, "a2b_base64 b2a_base64 crc32 hexlify unhexlify")),
        module("errno", **ERRNO, errorcode={number: name for name, number in ERRNO.items()}),
        module("io", **_pick(io, "BytesIO StringIO"), IOBase=object, open=open_file),
        module("math", **_pick(math, _MATH)),
        module("struct", **{name: _with_value_errors(it) for name, it in packing.items()}),
    ]


def make_gc() -> ModuleType:
    """The heap is not simulated: it always reads as empty."""
    return module(
        "gc",
        collect=lambda: None,
        enable=lambda: None,
        disable=lambda: None,
        threshold=lambda amount=None: -1 if amount is None else None,
        mem_alloc=lambda: 0,
        mem_free=lambda: _HEAP_BYTES,
    )


def make_micropython(core: Core) -> ModuleType:
    def schedule(callback: Handler, argument: object) -> None:
        if not core.schedule(callback, argument):
            raise RuntimeError("schedule queue full")

    return module(
        "micropython",
        const=_unchanged,
        native=_unchanged,
        viper=_unchanged,
        alloc_emergency_exception_buf=lambda size: None,
        schedule=schedule,
    )


def make_sys(
    modules: dict[str, ModuleType], printed: list[BaseException], usb: SerialLine
) -> ModuleType:
    def print_exception(error: BaseException, file: IO[str] | None = None, /) -> None:
        printed.append(error)
        (file or sys.stdout).write("".join(traceback.format_exception(error)))

    return module(
        "sys",
        **_pick(sys, "exit stderr"),
        stdin=UsbConsole(usb),
        stdout=UsbConsole(usb),
        modules=modules,
        path=[],
        print_exception=print_exception,
        implementation=_Implementation("micropython", (1, 24, 0, "")),
        platform="rp2",
        byteorder="little",
        maxsize=(1 << 31) - 1,
    )
