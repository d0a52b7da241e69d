"""The firmware and its virtual chip, compiled for MicroPython's WebAssembly build."""

import re
from pathlib import Path

from stackwell_host import merge
from stackwell_host.build.game import compile_module, sources
from stackwell_host.sim import frontend, pointer

RUNTIME = Path(__file__).parents[2] / "web" / "runtime"
_EMITTER = re.compile(rb"^[ \t]*@micropython\.(?:viper|native)\b.*$", re.MULTILINE)


def without_emitters(source: bytes) -> bytes:
    """That build has no native code. The lines are blanked, so tracebacks keep their numbers."""
    return _EMITTER.sub(b"", source)


def modules() -> dict[str, bytes]:
    """By their paths in the interpreter's file system."""
    runtime = {
        path.relative_to(RUNTIME).with_suffix("").as_posix(): path.read_bytes()
        for path in sorted(RUNTIME.rglob("*.py"))
    }
    for module in frontend, pointer:
        runtime[module.__name__.replace(".", "/")] = Path(str(module.__file__)).read_bytes()
    return {
        f"/lib/{path}.mpy": compile_module(f"{path}.py", without_emitters(source))
        for path, source in (sources() | runtime | _merge()).items()
    }


def _merge() -> dict[str, bytes]:
    paths = sorted(Path(merge.__file__).parent.glob("*.py"))
    modules = {f"stackwell_host/merge/{path.stem}": path.read_bytes() for path in paths}
    return modules | {"stackwell_host/__init__": b""}
