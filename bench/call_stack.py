"""Which lines of the game the emulated chip is in, read from its memory without disturbing it.

The interpreter pushes an exception handler (`nlr_buf_t`) for each call of a bytecode function. So
their chain is the call stack, and beside each lies a pointer to that call's `mp_code_state_t`.
Loaded code is byte for byte what is in its .mpy file, which tells what module it is from.
"""

import ast
import functools
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from bench.function_names import function_at, functions_of
from stackwell_host.build import game as build
from stackwell_host.build.mpy_file import with_functions_changed
from tests.support.heap_map import RAM, HeapMap

_SP, _LR, _PC = 13, 14, 15
_HANDLER_LR, _HANDLER_SP = 8, 44  # offsets in nlr_buf_t
_STATE_IP = 4  # in mp_code_state_t, which starts with its function
_FUNCTION_BYTECODE = 12  # in mp_obj_fun_bc_t
_LONGEST_FUNCTION = 4096
_NATIVE_BYTES = 128  # fewer could be from any of several functions
_CALL, _CALL_MASK = 0x4780, 0xFF87  # blx


class Place(NamedTuple):
    module: str
    function: str
    line: int  # for native code, that of its `def`


class Layout(NamedTuple):
    """What differs from one build of MicroPython to the next."""

    top_handler: int  # the address of `nlr_top`
    interpreter: int  # the return address in the interpreter's own handlers
    state_offset: int  # from such a handler to the pointer to its call's state
    heap: range


class _Memory:
    def __init__(self, mcu: Any) -> None:
        self.bytes, self.registers = mcu.sram, mcu.core.registers
        self._words = self.bytes.cast("I")

    def word(self, address: int) -> int:
        at = address - RAM >> 2
        return int(self._words[at]) if 0 <= at < len(self._words) else 0

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.bytes[address - RAM : address - RAM + size])

    def handlers(self, top: int) -> Iterator[int]:
        """From the innermost. Each lies further up the stack than the last."""
        below, handler = self.registers[_SP] - 1, self.word(top)
        while below < self.word(handler + _HANDLER_SP) <= handler:
            yield handler
            below, handler = handler, self.word(handler)

    def code_of(self, state: int) -> tuple[int, int]:
        """Where a call's bytecode starts, and how far into it the call has come."""
        start = self.word(self.word(state) + _FUNCTION_BYTECODE)
        return start, self.word(state + _STATE_IP) - start


def find_layout(mcu: Any) -> Layout:
    """From a chip that is several calls deep in the game."""
    memory, heap = _Memory(mcu), HeapMap(mcu).addresses
    top = max(range(RAM, heap.start, 4), key=lambda at: len(list(memory.handlers(at))))
    chain = list(memory.handlers(top))
    [(interpreter, _)] = Counter(memory.word(each + _HANDLER_LR) for each in chain).most_common(1)
    calls = [each for each in chain if memory.word(each + _HANDLER_LR) == interpreter]

    def holds_state(address: int) -> bool:
        start, progress = memory.code_of(memory.word(address))
        return start in heap and 0 < progress < _LONGEST_FUNCTION

    frame = range(memory.word(calls[0] + _HANDLER_SP) - calls[0], _HANDLER_SP, 4)
    offset = next(at for at in frame if all(holds_state(call + at) for call in calls))
    return Layout(top, interpreter, offset, heap)


class CallStack:
    def __init__(self, mcu: Any, layout: Layout) -> None:
        self._memory, self._layout = _Memory(mcu), layout

    def now(self) -> list[Place]:
        """From the innermost call outwards."""
        memory, layout = self._memory, self._layout
        places = []
        returns = [memory.registers[_LR]]
        if memory.registers[_PC] in layout.heap:
            returns = []
            places.append(_native_place(memory.read(memory.registers[_PC], _NATIVE_BYTES)))
        below = memory.registers[_SP]
        for handler in memory.handlers(layout.top_handler):
            if memory.word(handler + _HANDLER_LR) == layout.interpreter:
                if not places:
                    returns += map(memory.word, range(below, memory.word(handler + _HANDLER_SP), 4))
                    places += self._native_callers(returns)[:1]
                start, progress = memory.code_of(memory.word(handler + layout.state_offset))
                places.append(_bytecode_place(memory.read(start, progress + 1)))
        return list(filter(None, places))

    def _native_callers(self, words: list[int]) -> list[Place | None]:
        """Native code pushes no handler, but leaves its return address when it calls out."""
        read = self._memory.read
        calls = (word - 3 for word in words if word & 1 and word in self._layout.heap)
        return [
            _native_place(read(call, _NATIVE_BYTES))
            for call in calls
            if int.from_bytes(read(call, 2), "little") & _CALL_MASK == _CALL
        ]


@functools.cache
def _modules() -> dict[str, bytes]:
    compiled = build.compiled_modules()
    return {build.dotted(path): compiled[f"{path}.mpy"] for path in build.sources()}


def _module_with(code: bytes) -> str | None:
    return next((name for name, compiled in _modules().items() if code in compiled), None)


@functools.cache
def _bytecode_place(code: bytes) -> Place | None:
    """`code` is a function's bytes up to the instruction that is running."""
    module = _module_with(code) if code else None
    if module is None:
        return None
    module, line = build.origin(module, _source_line(code))
    return Place(module, function_at(module, line), line)


@functools.cache
def _native_place(code: bytes) -> Place | None:
    found = next((place for whole, place in _native_functions() if code in whole), None)
    if found is None and len(code) > 8:  # it may be near its function's end
        return _native_place(code[: len(code) // 2])
    return found


@functools.cache
def _native_functions() -> list[tuple[bytes, Place]]:
    return [
        pair
        for module, compiled in _modules().items()
        if (codes := _machine_code(compiled))
        for pair in zip(codes, _native_places(module), strict=True)
    ]


def _machine_code(compiled: bytes) -> list[bytes]:
    found: list[bytes] = []

    def note(code: bytes, is_native: bool) -> bytes:
        found.extend([code] * is_native)
        return code

    with_functions_changed(compiled, note)
    return found


def _native_places(module: str) -> list[Place]:
    return [
        Place(member, name, node.lineno)
        for member in build.shrunk().starts.get(module, [module])
        for name, node in functions_of(member)
        if any(re.match(r"micropython\.", ast.unparse(each)) for each in node.decorator_list)
    ]


def _source_line(code: bytes) -> int:
    """By the function's prelude, which MicroPython's py/bc.h describes."""
    signature, at = _varying(code, 0)
    sizes, at = _varying(code, at)
    arguments = signature[0] & 3
    for shift, byte in enumerate(signature[1:]):
        arguments += ((byte & 4) << shift) + ((byte >> 3 & 1) << shift)  # positional, keyword-only
    info_end = at + sum((byte >> 1 & 63) << 6 * n for n, byte in enumerate(sizes))
    cells = sum((byte & 1) << n for n, byte in enumerate(sizes))
    for _ in range(1 + arguments):  # their names, and the function's
        _, at = _varying(code, at)
    line, left = 1, len(code) - 1 - info_end - cells
    while at < min(info_end, len(code) - 1):
        first = code[at]
        if first & 0x80:
            size, lines, at = first & 15, (first << 4 & 0x700) | code[at + 1], at + 2
        else:
            size, lines, at = first & 31, first >> 5, at + 1
        if size > left:
            break
        line, left = line + lines, left - size
    return line


def _varying(code: bytes, start: int) -> tuple[bytes, int]:
    """A field whose bytes have their top bit set but for the last, and where it ends."""
    end = next((at for at in range(start, len(code)) if code[at] < 0x80), len(code)) + 1
    return code[start:end], end
