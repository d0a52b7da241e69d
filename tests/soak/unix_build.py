"""The game as it is installed, but compiled for this computer, and the scripts that drive it."""

import functools
from pathlib import Path
from unittest import mock

from stackwell_host.boards import load_board
from stackwell_host.build import game as build
from tests.support.flash_image import image_of

HEAP = "1700K"
_HERE = Path(__file__).parent
_compile_module = functools.cache(build.compile_module.__wrapped__)


@functools.cache
def _files(board):
    for_x64 = {"MPY_CROSS_OPTIONS": ("-march=x64", "-O2"), "compile_module": _compile_module}
    with mock.patch.multiple(build, **for_x64):
        return build.device_files(load_board(board))


def program(script, folder, board, data=None):
    """Source that calls `main(image, *arguments)` of a script here. Its files go in `folder`."""
    (folder / "flash.bin").write_bytes(image_of(_files(board) | (data or {})))
    (folder / "chip.py").write_bytes((_HERE / "chip.py").read_bytes())
    for name in ("hands", script):
        (folder / f"{name}.py").write_text(build.as_built((_HERE / f"{name}.py").read_text()))
    return (
        f"import sys\nsys.path[:] = [{str(folder)!r}]\n"
        f"from {script} import main\nmain({str(folder / 'flash.bin')!r}, *sys.argv[1:])"
    )
