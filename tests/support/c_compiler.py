"""Compiles a C file into a shared library. Run as a script, this sees that there is a compiler."""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

FROM_PYPI = "ziglang>=0.13,<0.16"  # has a C compiler in it, for a machine without one
# Without jump tables the emulator is a third quicker on a virtual machine.
OPTIONS = ("-O2", "-fno-jump-tables", "-shared", "-fPIC", "-fno-strict-aliasing")
BUILT = Path(sys.prefix, "compiled")


def command() -> list[str] | None:
    if importlib.util.find_spec("ziglang"):
        return [sys.executable, "-m", "ziglang", "cc"]
    return ["cc"] if shutil.which("cc") else None


def library_of(source: Path) -> Path:
    """Compiled once for each text of the source."""
    library = BUILT / f"{source.stem}-{hashlib.sha256(source.read_bytes()).hexdigest()[:12]}.so"
    if not library.exists():
        compiler = command()
        if compiler is None:
            raise FileNotFoundError(f"no C compiler for {source.name}: `make test` installs one")
        BUILT.mkdir(exist_ok=True)
        partial = library.with_suffix(f".{os.getpid()}.so")  # several test workers may be at it
        subprocess.run([*compiler, *OPTIONS, "-o", partial, source], check=True)
        partial.replace(library)
    return library


if __name__ == "__main__" and command() is None:
    print(f"Installing {FROM_PYPI}, as there is no C compiler", flush=True)
    sys.exit(subprocess.call([sys.executable, "-m", "pip", "install", "--quiet", FROM_PYPI]))
