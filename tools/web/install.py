"""What the page's installer needs to know. web/src/install/release.ts has the types."""

import os
from collections.abc import Callable
from typing import Any

from stackwell.kernel.memory import LEAST_HEAP
from stackwell_host.boards import Board
from stackwell_host.build import layout
from stackwell_host.build.game import device_files
from stackwell_host.install import board_files, device, installed_board, plan, session, thumby_color

_IS_THIS_BOARD = """\
known, board = {known!r}, __import__("stackwell_board")
tell(all(getattr(board, name) in known.get(name, ()) for name in dir(board) if name[0] != "_"))
"""


def source_url() -> str | None:
    """Where the source is published, if the build is told or runs in GitHub Actions."""
    server, repository = (os.environ.get(f"GITHUB_{name}") for name in ("SERVER_URL", "REPOSITORY"))
    return (
        os.environ.get("SOURCE_URL") or (server and repository and f"{server}/{repository}") or None
    )


def release(board: Board, publish: Callable[[bytes], str]) -> dict[str, Any]:
    """`publish` adds a file to the site, and returns its address."""
    files = device_files(board)
    return {
        "files": [
            {"path": path, "sha256": board_files.sha256(data), "url": publish(data)}
            for path, data in files.items()
        ],
        "agent": session.agent(),
        "identify": device.IDENTIFY,
        "isThisBoard": _IS_THIS_BOARD.format(known=installed_board.known_values(board)),
        "messagePrefix": session.MESSAGE,
        "oldest": device.OLDEST,
        "leastHeap": LEAST_HEAP,
        "mpyFormat": device.MPY_FORMAT,
        "architectures": list(device.ARM_ARCHITECTURES),
        "radioPins": [pin for _, pin in board.pins() if pin in device.RADIO_PINS],
        "launcher": {"machine": thumby_color.MACHINE, "board": thumby_color.BOARD},
        "modules": [*layout.PACKAGES, layout.BOARD_MODULE],
        "roots": device.SURVEYED,
        "packageFolders": layout.PACKAGE_FOLDERS,
        "sharedFolders": layout.SHARED_FOLDERS,
        "boardFiles": layout.BOARD_FILES,
        "addedModes": layout.ADDED_MODES,
        "pack": layout.PACK,
        "main": layout.MENU_MAIN if board.launcher else layout.MAIN,
        "partial": layout.PARTIAL,
        "chunk": board_files.CHUNK,
        "line": board_files.LINE,
        "blockOverhead": plan.BLOCK_OVERHEAD,
        "blocksPerFolder": plan.BLOCKS_PER_FOLDER,
        "spareBlocks": plan.SPARE_BLOCKS,
    }
