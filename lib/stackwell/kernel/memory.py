"""The memory plan: one program in the heap at a time. Nothing asks how much is free.

What power-on imports is resident. A program's declared modules stay for as long as it runs. Any
other module belongs to the screen or job that imported it, and is unloaded when that ends.

An unloaded module lives on for as long as one of its objects does. So programs hand each other
plain data only: an object would bring its code along.
"""

import gc
import sys

import stackwell
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Mark = tuple[str, ...]

LEAST_HEAP = const(225_000)  # bytes: the floor of 233,700, less the margin
NAMED = ("controls", "engine", "gfx", "kernel", "sound")  # the build numbers all other modules

# Bytes allocated between collections while loading. Each takes 25 ms, but with too few, garbage
# spreads what lasts all over the heap. That matters more as the heap fills.
_OFTEN = const(16_000)
_OFTEN_IN_A_RICH_THEME = const(8000)
_SELDOM = const(40_000)
_FRAME_WORDS = const(128)  # enough for the frames of all the calls that nest in play
_MOST_GAPS = const(4000)  # blocks to fill, at most. It ends the loop where `id` is no address

# For how long a program keeps a module.
UNTIL_PLAY = const(0)
IN_THIS_GAME = const(1)
ALWAYS = const(2)

_resident: "set[str]" = set()
_kept: "dict[str, int]" = {}  # the program's modules, and for how long
_has_names = False
_collect_every = _SELDOM
_often = _OFTEN

# Not a function of ours, whose frame on the C stack could hold pointers from earlier calls.
collect = gc.collect


class Job:
    """`with Job():` unloads what the block imported."""

    def __enter__(self) -> None:
        self._mark = mark()

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        unload_since(self._mark)


def mark() -> "Mark":
    return tuple(sys.modules)


def mark_resident() -> None:
    _resident.update(sys.modules)


def load(name: str) -> "Any":
    """Import a module by its name within `stackwell`, or by its whole name in the firmware."""
    name = _full_name(name)
    if name not in sys.modules:  # which takes a twentieth of the time
        prepare_to_load()
        __import__(name)
    return sys.modules[name]


def load_names() -> None:
    """MicroPython never frees a name. Loaded with their modules, names would come to lie all over
    the heap, and split it for good. Loaded together, before any game, they lie in one place."""
    global _has_names  # noqa: PLW0603
    if not _has_names:
        _has_names = True
        collect()
        with Job():
            load("kernel.names")


def keep(name: str, how_long: int) -> None:
    """Load a module for the program, with all that it imports."""
    before = set(sys.modules)
    module = load(name)
    for each in [module.__name__] + [each for each in sys.modules if each not in before]:
        _kept[each] = how_long


def let_go(how_long: int) -> None:
    """The modules that were kept for that long go at the next unloading."""
    for name in [name for name in _kept if _kept[name] == how_long]:
        del _kept[name]


def expect_theme(is_light: bool) -> None:
    global _often  # noqa: PLW0603
    _often = _OFTEN if is_light else _OFTEN_IN_A_RICH_THEME


def collect_often(often: bool) -> None:
    """Choose how often loading collects. It holds until the next call, or the program's end."""
    global _collect_every  # noqa: PLW0603
    _collect_every = _often if often else _SELDOM


def end_program() -> None:
    """Its modules go at the next unloading."""
    collect_often(False)
    _kept.clear()


def unload_since(loaded: "Mark" = ()) -> None:
    """Unload what is neither in that mark, nor resident, nor the program's."""
    others = [each for each in sys.modules if each not in _kept and each not in _resident]
    for name in [each for each in others if each not in loaded]:
        package, _, leaf = name.rpartition(".")
        is_ours = package.startswith("stackwell") or name[1:].isdigit()
        if is_ours and not hasattr(sys.modules[name], "__path__"):  # a package is slow to find
            del sys.modules[name]
            if package:
                delattr(sys.modules[package], leaf)


def prepare_to_load() -> None:
    """Nothing in the heap moves, so collect now and then."""
    gc.threshold(_collect_every)


def finish_loading() -> None:
    """A collection takes 25 ms, and in painting and play, call frames would count towards one."""
    gc.threshold(-1)


def unload_for_play() -> None:
    """All but the modules that the program keeps through play."""
    let_go(UNTIL_PLAY)
    unload_since()


def prepare_for_play() -> None:
    """Play imports nothing and allocates nothing, so this is the last collection before a save."""
    unload_for_play()
    gc.collect()
    finish_loading()
    _fill_small_gaps()


def _fill_small_gaps() -> None:
    """A call with many variables borrows its frame from the heap, and the search for room starts
    at the lowest free block. Past all the gaps that are too small, that takes up to 0.6 ms a call.
    So fill those with garbage, which the next collection frees. On the chip `id` is an address.
    """
    frames = [None] * _FRAME_WORDS  # holds the lowest gap that is large enough
    above = id(tuple(frames))
    for count in range(_MOST_GAPS):
        if id((count,)) > above:  # the tuple takes the lowest free block
            break
    frames.clear()


def _full_name(name: str) -> str:
    is_named = name.partition(".")[0] in NAMED
    return "stackwell." + name if is_named else stackwell.transient_name(name)
