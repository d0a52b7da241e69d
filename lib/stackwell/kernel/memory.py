"""The memory rule, and when the collector runs.

Resident folders stay loaded, as does whatever power-on imports. Every other module belongs to the
screen or job that first imported it, and is unloaded when that ends. An unloaded module that is
still in use lives on through its objects. Imported again before they go, it is in the heap twice,
so never compare its objects with `is` across screens.
"""

import gc
import sys

import stackwell
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Mark = tuple[str, ...]

RESIDENT = ("controls", "engine", "gfx", "kernel", "sound", "view")

# Each import within an import takes about 700 bytes of an 8 KB stack, so these two are loaded
# before what needs them. The build links each, with all that it imports, into one module.
ENGINE = "engine.game"
VIEW = "view.view"
GAME_READER = "formats.game_state formats.summary formats.arguments formats.game_reader"

_COLLECT_EVERY = const(40_000)  # bytes
_COLLECT_EVERY_IN_A_RICH_THEME = const(15_000)  # whose view needs several gaps of 2 KB
_COLLECT_EVERY_IF_LOW = const(5000)
_SMALL_HEAP = const(220_000)  # a Pico W's, where memory counts as low from the start
_HEAP_FOR_A_MATCH = const(200_000)  # a Pico W has this on MicroPython 1.28, but not on 1.29
ROOM_IN_A_MATCH = const(4000)  # which gives up its view to save
ROOM_TO_SAVE = const(14_000)
ROOM_FOR_RECORDS = const(24_000)  # to enter a result, and store it with its replay
ROOM_TO_PAUSE = const(22_000)  # for its menu and the blurred picture
ROOM_FOR_MENUS = const(40_000)  # for any menu that a pause leads to, and the files that it writes
_ROOM_TO_LOAD_AHEAD = const(26_000)  # one more menu's code, and then any menu within another
_RESERVE_PARTS = const(4)
_RESERVE_PART = const(112)  # bytes, which hold any call's frame in play

_at_power_on: "Mark" = ()
_prefetched: "list[str]" = []  # until the next game is in play
_kept: "list[str]" = []  # and these for as long as games follow one another
_is_ahead = False  # they were loaded for a game that has not been asked for yet
_has_menus = False  # whether any may be loaded ahead
_was_low = False
_theme_is_rich = False
_reserve: "list[bytearray | None]" = [None] * _RESERVE_PARTS


class Job:
    """`with Job() as job:` unloads what the block imported.

    If memory runs out, the block ends there and `job.out_of_memory` is set. Always look at it.
    """

    def __enter__(self) -> "Job":
        keep_reserve()
        drop_prefetched()  # it leaves no gap for a file
        collect_often_if_low()
        self._mark = mark()
        self.out_of_memory = False
        return self

    def __exit__(self, kind: object, error: object, trace: object) -> bool:
        self.out_of_memory = kind is MemoryError
        if self.out_of_memory:
            note_exhausted()
        unload_since(self._mark)
        return self.out_of_memory


def mark() -> "Mark":
    return tuple(sys.modules)


def keep_reserve() -> None:
    """Set aside the heap's first gaps. They are let go for two purposes.

    It takes memory to recover from having none. And in play, a call with many variables borrows
    its frame from the first gap that fits: far up in a full heap, that takes 0.6 ms to find.
    """
    for part in range(_RESERVE_PARTS):
        _reserve[part] = _reserve[part] or bytearray(_RESERVE_PART)


def _release_reserve() -> None:
    for part in range(_RESERVE_PARTS):
        _reserve[part] = None


def note_exhausted() -> None:
    """Call it first after a MemoryError."""
    _release_reserve()
    expect_low()


def mark_power_on() -> None:
    global _at_power_on, _was_low  # noqa: PLW0603
    _at_power_on = mark()
    _was_low = is_small_heap()


def expect_low() -> None:
    """For what needs most of even the largest heap."""
    global _was_low  # noqa: PLW0603
    _was_low = True
    collect_often()


def expect_mode(name: str) -> None:
    """Call it before the screens close: a match fits only if it is loaded into an empty heap."""
    if name == "versus":
        expect_low()


def require_room_for_mode(name: str) -> None:
    """A small heap has none for a match in a rich theme. That must give way before the match is
    loaded, or it would leave only scattered gaps."""
    if name == "versus" and is_small_heap() and _theme_is_rich:
        raise MemoryError


def expect_theme(is_rich: bool) -> None:
    global _theme_is_rich  # noqa: PLW0603
    _theme_is_rich = is_rich


def is_low() -> bool:
    return _was_low


def is_small_heap() -> bool:
    return stackwell.heap_size < _SMALL_HEAP


def holds_a_match() -> bool:
    return stackwell.heap_size >= _HEAP_FOR_A_MATCH


def unload_since(loaded: "Mark") -> None:
    """It may run when the heap is full, so it makes nothing large."""
    for name in [name for name in sys.modules if name not in loaded]:
        if name in _prefetched or name in _kept:
            continue
        path = name.split(".")
        is_ours = len(path) > 1 and path[0].startswith("stackwell")
        if name[1:].isdigit() or (is_ours and path[1] not in RESIDENT):  # see `transient_name`
            _unload(name)


def unload_transient_modules() -> None:
    unload_since(_at_power_on)


def unload_transient_modules_if_low() -> None:
    if _was_low:
        unload_transient_modules()


def unload_for_new_screens(keep_prefetched: bool) -> None:
    """Every screen has closed. Where memory is short, the next may need the view's."""
    global _is_ahead, _has_menus  # noqa: PLW0603
    _is_ahead = _has_menus = False
    _release_reserve()  # the emptied heap has earlier gaps for it
    if _was_low or not keep_prefetched:
        _prefetched.clear()
        _kept.clear()
    if _was_low:
        unload_view()
    unload_transient_modules()


def unload_view() -> None:
    """The one resident folder that a small heap cannot hold beside the menus."""
    for name in [name for name in sys.modules if name.startswith("stackwell.view.")]:
        _unload(name)


def _unload(name: str) -> None:
    if not hasattr(sys.modules[name], "__path__"):  # a package is small, and slow to find
        del sys.modules[name]
        package, _, leaf = name.rpartition(".")
        if package:
            delattr(sys.modules[package], leaf)


def load(names: str) -> None:
    """Import modules in that order, by their names within `stackwell`."""
    for name in map(_full_name, names.split()):
        if name not in sys.modules:  # which takes a twentieth of the time
            __import__(name)


def _full_name(name: str) -> str:
    is_resident = name.partition(".")[0] in RESIDENT
    return "stackwell." + name if is_resident else stackwell.transient_name(name)


def prefetch(name: str, keep: bool = False) -> None:
    """Load a module for the next game, so that it outlasts the screen that is open now.

    With `keep` it also stays through play, which makes pausing quicker.
    """
    global _is_ahead  # noqa: PLW0603
    names = _kept if keep else _prefetched
    if not _was_low and _full_name(name) not in names:
        _is_ahead = True
        before = mark()
        collect_often()
        load(name)
        names.append(_full_name(name))
        names.extend([each for each in sys.modules if each not in before])
        collect_seldom()


def unload_prefetched(names: str) -> None:
    """These have done their part, and the game's view needs the room."""
    for name in map(_full_name, names.split()):
        if name in _prefetched and name in sys.modules:
            _unload(name)


def is_ahead() -> bool:
    return _is_ahead


def drop_prefetched() -> bool:
    """Unload the game that was loaded ahead, as a menu needs the room. Say if there was one."""
    global _is_ahead  # noqa: PLW0603
    if not _is_ahead:
        return False
    _is_ahead = False
    others = tuple([name for name in sys.modules if name not in _prefetched])
    _prefetched.clear()
    unload_since(others)
    unload_view()
    return True


def drop_all_loaded_ahead() -> bool:
    """The first thing to give way, at any time. Say if there was any."""
    global _has_menus  # noqa: PLW0603
    if not (drop_prefetched() or _prefetched or _kept or _has_menus):
        return False
    _has_menus = False
    _prefetched.clear()
    _kept.clear()
    unload_transient_modules()
    return True


def make_room(size: int) -> bool:
    return has_room(size) or (drop_all_loaded_ahead() and has_room(size))


def load_if_roomy(name: str) -> None:
    """Load a menu ahead of its use, unless something else may need the memory."""
    global _has_menus  # noqa: PLW0603
    if not _was_low and has_room(_ROOM_TO_LOAD_AHEAD):
        _has_menus = True
        load(name)


def prepare_for_play() -> None:
    """Play imports nothing and allocates nothing, so this is the last collection before a save."""
    _prefetched.clear()
    unload_transient_modules()
    _release_reserve()
    gc.collect()
    collect_seldom()


def has_room(size: int = ROOM_TO_SAVE) -> bool:
    """By default, to save a game. It collects only if the answer would otherwise be no."""
    if gc.mem_free() < size:
        gc.collect()
        return gc.mem_free() >= size
    return True


# Not a function of ours, whose frame on the C stack could hold pointers from earlier calls.
collect = gc.collect


def collect_often() -> None:
    """Nothing in the heap ever moves. Left until it is full, garbage would spread what lasts all
    over it, and leave no gap for a large buffer."""
    every = _COLLECT_EVERY_IN_A_RICH_THEME if _theme_is_rich else _COLLECT_EVERY
    gc.threshold(_COLLECT_EVERY_IF_LOW if _was_low else every)


def collect_often_if_low() -> None:
    """Where memory has been low, even what will not last must leave gaps for a file's buffer."""
    if _was_low:
        collect_often()


def collect_seldom() -> None:
    """For painting and play. A collection takes 25 ms, and call frames would count towards one."""
    gc.threshold(-1)
