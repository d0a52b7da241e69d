"""Prints boards in many states, each with the plan that `stackwell flash` makes for it."""

import json
import random
import sys
from pathlib import PurePosixPath

from stackwell_host.boards import load_board
from stackwell_host.build import layout
from stackwell_host.build.game import device_files
from stackwell_host.errors import UserError
from stackwell_host.install.board_files import sha256
from stackwell_host.install.device import Contents, Stored
from stackwell_host.install.plan import plan_install

FILES = device_files(load_board(sys.argv[1]))
STRAYS = (
    *(layout.PARTIAL, layout.BOARD_FILES[1], "lib/stackwell/old/gone.mpy"),
    *("lib/stackwell/notes/mine.txt", "lib/stackwell_fw/app.py", "stackwell-themes/my-neon.theme"),
)
NAMES = ("main_before_stackwell.py", "main_before_stackwell_7.py", "boot.py", "main.py")


def random_contents(pick):
    files = {path: Stored(5000, "other") for path in STRAYS if pick.random() < 0.2}
    intact = pick.choice((0, 0.5, 0.9, 1))
    for path, data in FILES.items():
        if pick.random() < intact:
            files[path] = Stored(len(data), sha256(data))
        elif pick.random() < 0.5:
            files[path] = Stored(pick.randrange(90_000), "other")
    folders = {str(folder) for path in files for folder in PurePosixPath(path).parents[:-1]}
    top = {path.split("/")[0] for path in files} | set(pick.sample(NAMES, pick.randrange(3)))
    top |= {"stackwell.py"} if pick.random() < 0.05 else set()
    return Contents(4096, pick.randrange(150), frozenset(top), files, frozenset(folders))


def case(contents):
    try:
        plan = plan_install(FILES, contents)
    except UserError:
        expected = None
    else:
        expected = {
            "remove": plan.remove,
            "removeFolders": plan.remove_folders,
            "rename": plan.rename,
            "makeFolders": plan.make_folders,
            "copy": list(plan.copy),
        }
    return {
        "blockSize": contents.block_size,
        "freeBlocks": contents.free_blocks,
        "top": sorted(contents.top),
        "folders": sorted(contents.folders),
        "files": [(path, stored._asdict()) for path, stored in contents.files.items()],
        "expected": expected,
    }


print(json.dumps([case(random_contents(random.Random(seed))) for seed in range(500)]))
