"""Imports device code privately: each device has its own modules, and none is the host's."""

import __future__

import functools
import importlib.util
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from stackwell_host.build.layout import PACKAGES


@functools.lru_cache(maxsize=512)
def _compile(source: str, filename: str) -> CodeType:
    # MicroPython never evaluates annotations.
    flags: int = __future__.annotations.compiler_flag
    code: CodeType = compile(source, filename, "exec", flags, dont_inherit=True)
    return code


@functools.cache
def _find(name: str) -> tuple[CodeType, bool] | None:
    """The code of a device module, and whether it is a package."""
    top, *rest = name.split(".")
    spec = importlib.util.find_spec(top) if top in PACKAGES else None
    if spec is None or spec.origin is None:
        return None
    place = Path(spec.origin).parent.joinpath(*rest)
    for file in (place / "__init__.py", place.with_suffix(".py")):
        if file.is_file():
            return _compile(file.read_text("utf-8"), str(file)), file.name == "__init__.py"
    return None


class Loader:
    def __init__(self, builtins: dict[str, Any], sources: dict[str, str]) -> None:
        self.modules: dict[str, ModuleType] = {}  # the device's sys.modules
        self.on_load: dict[str, Callable[[ModuleType], None]] = {}  # by the module's name
        self._built_in: dict[str, ModuleType] = {}
        self._builtins = builtins | {"__import__": self._import}
        self._sources = sources

    def provide(self, modules: Iterable[ModuleType]) -> None:
        self._built_in.update((module.__name__, module) for module in modules)

    def run_main(self, source: str) -> None:
        main = self._built_in["__main__"] = ModuleType("__main__")
        self._execute(_compile(source, "main.py"), main)

    def load(self, name: str) -> ModuleType:
        known = self._built_in.get(name) or self.modules.get(name)
        if known is not None:
            return known
        package, _, leaf = name.rpartition(".")
        parent = self.load(package) if package else None
        if name not in self.modules:  # its package may have imported it just now
            self._load_afresh(name)
        if parent is not None:
            setattr(parent, leaf, self.modules[name])
        return self.modules[name]

    def _load_afresh(self, name: str) -> None:
        source = self._sources.get(name)
        found = _find(name) if source is None else (_compile(source, f"{name}.py"), False)
        if found is None:
            raise ImportError(f"no module named '{name}'")
        code, is_package = found
        module = self.modules[name] = ModuleType(name)
        module.__package__ = name if is_package else name.rpartition(".")[0]
        if is_package:
            module.__path__ = []
        try:
            self._execute(code, module)
        except BaseException:
            self.modules.pop(name, None)
            raise
        if name in self.on_load:
            self.on_load[name](module)

    def _execute(self, code: CodeType, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._builtins
        exec(code, vars(module))

    def _import(
        self,
        name: str,
        importer: dict[str, Any] | None = None,
        _locals: object = None,
        wanted: Sequence[str] | bool | None = None,
        level: int = 0,
    ) -> ModuleType:
        if level and importer:
            name = importlib.util.resolve_name("." * level + name, importer["__package__"])
        module = self.load(name)
        if not wanted:
            return self.load(name.partition(".")[0])
        for item in wanted if isinstance(wanted, Sequence) else ():
            if item != "*" and not hasattr(module, item):
                # Raised here, or CPython would go on to look among the host's own modules.
                if _find(f"{name}.{item}") is None:
                    raise ImportError(f"can't import name {item} from {name}")
                self.load(f"{name}.{item}")
        return module
