"""When modules come into the heap and leave it, and when the collector runs."""

import gc
import sys

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

# Leaves first. Each import within an import takes about 700 bytes of an 8 KB stack, so the deep
# ones must find their own imports done.
FOR_PLAY = (
    ".engine.grid .engine.piece .engine.shapes .engine.scoring .engine.rules .engine.modes "
    ".engine.game .view.clips .view.layout .view.well .view.parts .view.number "
    ".view.call_out .view.sides .view.view .widgets.game_screen"
)

# By package: the modules to forget, or None for all. One that is still in use lives on through
# its objects, and goes when they do. Imported again before that, it is in the heap twice.
_IDLE = {
    "stackwell.assets": None,
    "stackwell.engine": "classic garbage modes squares",
    "stackwell.profile": "options",
    "stackwell.formats": "game_file profile_files replay_file summary theme_file",
    "stackwell.ui": "launch",
    "stackwell_fw.render": "masks",
}
_FOR_MENUS = {
    "stackwell.assets": "font_data look_data",
    "stackwell.bot": None,
    "stackwell.replay": "playback",
    "stackwell.formats": "profile_files replay_file summary theme_file",
    "stackwell.ui": "ending",
    "stackwell.widgets": "menu overlay wording",
    "stackwell_fw.render": "backdrop frost",
}
_FOR_STARTING = {
    "stackwell": "portable",
    "stackwell.engine": "cells",
    "stackwell.practice": None,
    "stackwell.ui.scenes": None,
}

_COLLECT_EVERY = const(40_000)  # bytes
_COLLECT_WHEN_SHORT = const(5000)
_SHORT_BELOW = const(40_000)

_was_short = False


def load(names: str) -> None:
    collect_often()
    for short_name in names.split():
        name = "stackwell" + short_name
        if name not in sys.modules:  # which takes a twentieth of the time
            __import__(name)


def collect_often() -> None:
    """For loading what will last. Nothing in the heap ever moves: left until it is full, garbage
    would spread what lasts all over it, and leave no gap for a large buffer."""
    gc.threshold(_COLLECT_WHEN_SHORT if _was_short else _COLLECT_EVERY)


def collect_seldom() -> None:
    """For painting and play. A collection takes 25 ms, and call frames would count towards one."""
    gc.threshold(-1)


def is_memory_short() -> bool:
    global _was_short  # noqa: PLW0603
    gc.collect()
    short = gc.mem_free() < _SHORT_BELOW
    _was_short |= short
    return short


def keep_tidy() -> None:
    """Where memory has been short, even what will not last must leave gaps for a file's buffer."""
    if _was_short:
        collect_often()


def forget(package: str, leaves: "str | None" = None) -> None:
    """Let go of those modules of a package, or of all."""
    parent = sys.modules.get(package)
    if parent:
        for leaf in leaves.split() if leaves else list(parent.__dict__):
            if sys.modules.pop(package + "." + leaf, None):
                delattr(parent, leaf)


def _forget_all(modules: "Mapping[str, str | None]") -> None:
    for package, leaves in modules.items():
        forget(package, leaves)


def forget_idle() -> None:
    """With a game in memory: forget the decoders and builders, each of which has done its work."""
    _forget_all(_IDLE)
    gc.collect()


def forget_menus() -> None:
    _forget_all(_FOR_MENUS)


def forget_all_that_pass() -> None:
    for modules in (_IDLE, _FOR_MENUS, _FOR_STARTING):
        _forget_all(modules)


def make_room() -> None:
    """Before play: forget what it can do without, and collect for the last time."""
    forget_all_that_pass()
    gc.collect()
    collect_seldom()
