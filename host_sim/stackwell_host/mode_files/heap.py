"""Estimates the heap that a mode takes on a handheld: its code, and the data that it makes."""

import array
import ast
from collections.abc import Iterable
from types import FunctionType, ModuleType
from typing import Any

from stackwell.engine.game import Game
from stackwell_host.build import compiler
from stackwell_host.mode_files.loading import PACKAGE, ModeFile
from stackwell_host.mode_files.source import file_of, imports

MOST_BYTES = 16_000  # a little more than Master, the largest built-in mode
_BLOCK = 16  # the heap is handed out in these
_WORD = 4
_LOADED_ANYWAY = (PACKAGE, f"{PACKAGE}.declarations", f"{PACKAGE}.figures")


def check(file: ModeFile, module: ModuleType, games: Iterable[Game]) -> None:
    code = code_bytes(file.source.text)
    shared = _Sizes(file.module_name)
    parts = {name: shared.of(value) for name, value in vars(module).items() if name[:2] != "__"}
    parts["rules"] += max(shared.of(_made_by_the_mode(game)) for game in games)
    total = code + sum(parts.values())
    if total > MOST_BYTES:
        largest = max(parts, key=parts.__getitem__)
        raise file.source.mistake(
            largest if parts[largest] > code else 1,
            f"this mode is too large for the heap: it takes about {total:,} bytes, {code:,} of"
            f" them for code, and may take {MOST_BYTES:,}",
        )


def code_bytes(text: str) -> int:
    """With the other modes and shared modules that it brings along. 0 if there is no compiler."""
    if not compiler.version():
        return 0
    texts, seen = [text], set(_LOADED_ANYWAY)
    for each in texts:
        for _, name in imports(ast.parse(each)):
            if name.startswith(PACKAGE) and name not in seen and (path := file_of(name)):
                seen.add(name)
                texts.append(path.read_text("utf-8"))
    return sum(len(compiler.compile_text(each.encode())) for each in texts) * 3 // 2


def _made_by_the_mode(game: Game) -> list[object]:
    return [game.mechanic, game.rules.mechanic, game.score, game.queue.dealer, game.piece]


class _Sizes:
    """Counts each object once, and none of the engine's."""

    def __init__(self, module_name: str) -> None:
        self._module_name = module_name
        self._seen: dict[int, object] = {}

    def of(self, root: object) -> int:
        total, waiting = 0, [root]
        while waiting:
            value = waiting.pop()
            if id(value) not in self._seen:
                self._seen[id(value)] = value
                size, inner = self._parts(value)
                total += size and _BLOCK + size + -size % _BLOCK
                waiting += inner
        return total

    def _parts(self, value: Any) -> tuple[int, list[object]]:
        if isinstance(value, str | bytes | bytearray | array.array):
            return len(value) * getattr(value, "itemsize", 1), []
        if isinstance(value, list | tuple | set | frozenset):
            return _WORD * len(value), list(value)
        if isinstance(value, dict):
            return 2 * _WORD * len(value), [*value, *value.values()]
        if isinstance(value, float):
            return _WORD, []
        if getattr(value, "__module__", None) != self._module_name:
            return 0, []
        if isinstance(value, FunctionType):
            return 0, [
                value.__defaults__,
                *(cell.cell_contents for cell in value.__closure__ or ()),
            ]
        members = [
            each for name, each in getattr(value, "__dict__", {}).items() if name[:2] != "__"
        ]
        return 2 * _WORD * len(members), members
