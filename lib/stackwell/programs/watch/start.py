"""The way into a replay."""

from stackwell.kernel import memory
from stackwell.modes import load
from stackwell.replay.recorder import CAPACITY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.envelope import Bytes
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.programs.watch.replay import Watch
    from stackwell.replay.replay import Replay

USES = ("files", "recording")

_SHOWN = "autoplay.replay.shown"  # a long one is read as it plays, so it cannot be deleted


def open_replay(ui: "Ui", files: "Files", recording: bytearray, name: str) -> "Watch | None":
    with memory.Job():
        from stackwell.store.replays import head_of

        head = head_of(files, name)
        is_long = bool(head and head.size > CAPACITY)
        del head
    is_the_hosts = name.startswith("autoplay.")  # its window and its GIF end on the game itself
    if is_long:
        from stackwell.store.long_replays import open_long

        if is_the_hosts and files.rename(name, _SHOWN):
            name = _SHOWN
        replay = open_long(files, name)
    else:
        file = (name, len(recording), "REPLAY")
        replay = files.load(file, lambda data: _decode(data, recording), False, recording)
        if is_the_hosts:
            files.delete(name)
    return _watch(ui, recording, replay, not is_the_hosts) if replay else None


def _decode(data: "Bytes", recording: bytearray) -> "Replay":
    from stackwell.formats.replay_file import unpack

    return unpack(data, recording)


def reopen(ui: "Ui", _: "Files", recording: bytearray, replay: "Replay", place: int) -> "Watch":
    """The way back where there are no copies: play it anew as far as that place."""
    watch = _watch(ui, recording, replay, True)
    watch.go_to(place)
    return watch


def _watch(ui: "Ui", recording: bytearray, replay: "Replay", opens_statistics: bool) -> "Watch":
    load(replay.mode)
    for name in ("replay.playback", "programs.watch.seeker"):  # one by one, to spare the stack
        memory.load(name)
    from stackwell.programs.watch.replay import Watch

    return Watch(ui, recording, replay, opens_statistics)
