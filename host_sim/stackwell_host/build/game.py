"""Compiles the game for one board into the files that lie on the device."""

import functools
import hashlib
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib import resources
from importlib.resources.abc import Traversable
from itertools import chain
from pathlib import Path
from typing import TypeVar

from stackwell.kernel.memory import NAMED
from stackwell_host import course, mode_files
from stackwell_host.boards import Board
from stackwell_host.build import cache, compiler, layout, short_names
from stackwell_host.build.bare_tuples import bare_tuples
from stackwell_host.build.entry import entry_files
from stackwell_host.build.layout import BOARD_FILES, BOARD_MODULE, PACKAGES
from stackwell_host.build.line_tables import first_lines_only
from stackwell_host.build.linker import Recipe
from stackwell_host.build.mpy_file import names_in, with_names
from stackwell_host.build.pack import pack, places
from stackwell_host.build.programs import declared_modules
from stackwell_host.build.shrink import Shrunk, shrink
from stackwell_host.errors import UserError
from stackwell_host.themes import library

T = TypeVar("T")

# One armv6m build runs on RP2040 and on RP2350's Arm cores, from MicroPython 1.24 to 1.29.
# -O2 drops asserts but keeps the line numbers that a crash log needs; docstrings never survive.
MPY_CROSS_OPTIONS = ("-march=armv6m", "-O2")
# What power-on loads, the engine, the view, what both built-in players use, and each of those.
_LIBRARIES = (
    Recipe(
        "stackwell.kernel.shell",
        "stackwell_fw.hardware stackwell.gfx.theme stackwell.gfx.skins"
        " stackwell.gfx.number_formats stackwell.kernel.meter stackwell.engine.cells"
        " stackwell.portable",
    ),
    # Home uses these three, and has no room for the rest of the engine.
    Recipe("stackwell.controls.gestures"),
    Recipe("stackwell.engine.handling"),
    Recipe("stackwell.engine.shapes"),
    Recipe(
        "stackwell.engine.game",
        "stackwell.engine.piece stackwell.engine.scoring stackwell.engine.rules"
        " stackwell.engine.state stackwell.engine.finesse",
    ),
    Recipe("stackwell.programs.home.title", within="stackwell.programs.home."),
    Recipe("stackwell.view.view", "stackwell_fw.render.tilemap", within="stackwell.view."),
    Recipe("stackwell.bot.outline", within="stackwell.bot."),
    Recipe("stackwell.bot.player", within="stackwell.bot."),
    Recipe("stackwell.versus.computer", within="stackwell.bot."),
)
# These start the panel's reset, and load the rest meanwhile.
_FIRST_TO_RUN, _WIRING = "stackwell_fw.app", "stackwell_fw.wiring"
# What keeps its name in the build, beside the NAMED folders: main.py and the REPL import these.
_ENTRY_POINTS = (*PACKAGES, "stackwell_fw.boot", _FIRST_TO_RUN)
_NAMES = "stackwell/kernel/names.mpy"
_IN_PLAY = ("stackwell/", "stackwell_fw/render/")
exact_lines = False  # in tracebacks, at a cost in heap. The profiler sets it.
# The pack ends with a line that names the build, which the device copies into its crash log.
STAMP_BYTES = len("Build: 01234567\n")


def _for_each_build(make: Callable[[], T]) -> Callable[[], T]:
    """Caches a result for each set of added modes."""
    cached = functools.cache(lambda _: make())
    return functools.wraps(make)(lambda: cached(tuple(mode_files.device_sources().items())))


def device_files(board: Board, themes: Iterable[str | Path] = ()) -> dict[str, bytes]:
    """Every file of the game by its path on the device, with main.py last.

    `themes` are the folders of a user's themes, to go beside the built-in ones.
    """
    # The board goes first, so that a copy which is cut off still says which board it was for.
    files = {BOARD_FILES[0]: board_module(board)}
    for name, file in mode_files.ADDED.items():
        files[f"{layout.ADDED_MODES}/{name}.py"] = file.source.text.encode()
    modules = compiled_modules()
    files |= {f"lib/{path}": modules.pop(path) for path in layout.UNPACKED}
    files[layout.PACK] = pack(modules) + f"Build: {build_id()}\n".encode()
    files[layout.COURSE] = course.device_file()
    theme_files = cache.cached((board.width, board.height), lambda: library.built_in_files(board))
    theme_files |= library.user_files(themes, board)
    files |= {path.lstrip("/"): content for path, content in theme_files.items()}
    return files | entry_files(board)


def compiled_modules() -> dict[str, bytes]:
    """Every module of the game, by its path below /lib."""
    return cache.cached((sources(), MPY_CROSS_OPTIONS, exact_lines), _compile_all)


def _compile_all() -> dict[str, bytes]:
    texts = shrunk_sources().items()
    modules = {f"{path}.mpy": _compiled(path, text) for path, text in texts}
    return modules | {_NAMES: with_names(modules[_NAMES], _names_in_play(modules))}


def _names_in_play(modules: Mapping[str, bytes]) -> list[bytes]:
    """All that playing can load, with the path that MicroPython keeps for each module."""
    stubs = {
        member for root, starts in shrunk().starts.items() for member in starts.keys() - {root}
    }
    names = set()
    for path, compiled in modules.items():
        name = dotted(path.removesuffix(".mpy"))
        if path.startswith(_IN_PLAY) and name not in stubs and not path.endswith("__init__.mpy"):
            names.update(names_in(compiled))
            if name in numbered():
                names.add(f"/~/{numbered()[name]}.mpy".encode())
    return sorted(names)


def _compiled(path: str, text: bytes) -> bytes:
    if dotted(path) in _added_modules():  # its author needs the file and the very line
        return compile_module(f"{path.rpartition('/')[2]}.py", text)
    # A traceback shows the name that is imported: a path would be one more to keep.
    compiled = compile_module(numbered().get(dotted(path), dotted(path)), text)
    return compiled if exact_lines else first_lines_only(compiled)


def _added_modules() -> list[str]:
    return [file.module_name for file in mode_files.ADDED.values()]


@_for_each_build
def numbered() -> Mapping[str, str]:
    """What the device calls each module that it knows by number, by its dotted name."""
    packed = (f"{path}.mpy" for path in sources() if f"{path}.mpy" not in layout.UNPACKED)
    found = {dotted(path.removesuffix(".mpy")): at for path, at in places(packed).items()}
    return {
        name: f"_{at}"
        for name, at in found.items()
        if name not in _ENTRY_POINTS and name.split(".")[1] not in NAMED
    }


def sources() -> dict[str, bytes]:
    """The game's modules as written, by their paths without the suffix."""
    found = (_modules(resources.files(package), package) for package in PACKAGES)
    added = mode_files.device_sources().items()
    changed = {name.replace(".", "/"): text.encode() for name, text in added}
    return dict(sorted((dict(chain.from_iterable(found)) | changed).items()))


def sources_by_name() -> dict[str, bytes]:
    return {dotted(path): source for path, source in sources().items()}


def recipes() -> list[Recipe]:
    """Each module that a program declares is linked with those of its folder that it imports."""
    found = {recipe.root: recipe for recipe in _LIBRARIES}
    for root in declared_modules():
        found.setdefault(root, Recipe(root, within=root.rpartition(".")[0] + "."))
    return list(found.values())


@_for_each_build
def shrunk() -> Shrunk:
    """Kept on disk beside the code, as `doctor` needs it to read a crash log."""
    inputs = sources_by_name(), recipes(), [_FIRST_TO_RUN, _WIRING], numbered(), _added_modules()
    return Shrunk(**cache.cached(inputs, lambda: shrink(*inputs)._asdict()))


def shrunk_sources() -> Mapping[str, bytes]:
    texts = shrunk().texts
    return {path: texts[dotted(path)] for path in sources()}


def origin(module: str, line: int) -> tuple[str, int]:
    """The module and line, as written, of a line of a built module."""
    module = next((name for name, number in numbered().items() if number == module), module)
    starts = shrunk().starts.get(module, {module: 0})
    begun = [name for name in starts if starts[name] < line]
    return (begun[-1], line - starts[begun[-1]]) if begun else (module, line)


@_for_each_build
def built_names() -> Mapping[str, str]:
    """What the device calls each name that the build shortens."""
    return {name: short for names in shrunk().names.values() for name, short in names.items()}


def as_built(source: str) -> str:
    """Code that looks into the game on a device, with the names that it has there."""
    return bare_tuples(short_names.as_built(source, built_names()).encode()).decode()


@_for_each_build
def build_id() -> str:
    """The same for the same sources, whatever the board, the compiler or the line endings."""
    lines = [(path, source.splitlines()) for path, source in sources().items()]
    return hashlib.sha256(repr(lines).encode()).hexdigest()[:8]


def build_id_in(text: str) -> str | None:
    """From the end of a pack, or of a crash log. The first release wrote none."""
    found = re.search(r"Build: ([0-9a-f]{8})\s*\Z", text)
    return found[1] if found else None


def dotted(path: str) -> str:
    return path.removesuffix("/__init__").replace("/", ".")


def board_module(board: Board) -> bytes:
    return compile_module(f"{BOARD_MODULE}.py", board.source().encode())


@functools.cache
def compile_module(name: str, source: bytes) -> bytes:
    """Compile one module. `name` is what its tracebacks will show."""
    with tempfile.TemporaryDirectory() as scratch:
        given, compiled = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        given.write_bytes(source)
        status, output = compiler.run(*MPY_CROSS_OPTIONS, "-s", name, "-o", compiled, given)
        if status:
            complaint = output.replace(str(given), name)
            cause = " ".join(complaint.removeprefix("Traceback (most recent call last):").split())
            raise UserError(f"MicroPython cannot compile {name} ({cause}); fix it and try again")
        return compiled.read_bytes()


def _modules(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _modules(entry, f"{prefix}/{entry.name}")
        elif entry.name.endswith(".py") and entry.name.removesuffix(".py").isidentifier():
            yield f"{prefix}/{entry.name.removesuffix('.py')}", entry.read_bytes()
