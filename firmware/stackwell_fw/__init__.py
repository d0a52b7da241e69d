"""The firmware: the only code that touches the chip."""

import sys


def _keep_built_in_modules() -> None:
    """For each of these, every `import` would first search the flash, which takes 5 ms."""
    path = sys.path[:]
    try:
        sys.path.clear()
        for name in ("array", "binascii", "io", "machine", "os", "struct", "time"):
            sys.modules.setdefault(name, __import__(name))
    finally:
        sys.path.extend(path)


if sys.platform == "rp2":
    _keep_built_in_modules()
del _keep_built_in_modules
