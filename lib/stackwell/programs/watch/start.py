"""The way into a replay."""

from stackwell.formats.replay_file import MAX_SIZE
from stackwell.kernel import memory
from stackwell.modes import load
from stackwell.programs.watch.seeker import COPIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.envelope import Bytes
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.programs.watch.replay import Watch
    from stackwell.replay.replay import Replay

USES = ("store", "recording")

_MODULES = "replay.playback programs.watch.seeker play.game_screen"
_FOR_COPIES = "formats.game_state replay.session replay.snapshot"


def open_replay(ui: "Ui", store: "Store", recording: bytearray, name: str) -> "Watch | None":
    replay = store.load(
        (name, MAX_SIZE, "REPLAY"), lambda data: _decode(data, recording), False, recording
    )
    # The computer's window and its GIF end on the game itself.
    return _watch(ui, recording, replay, not name.startswith("autoplay.")) if replay else None


def _decode(data: "Bytes", recording: bytearray) -> "Replay":
    from stackwell.formats.replay_file import unpack

    return unpack(data, recording)


def reopen(ui: "Ui", _: "Store", recording: bytearray, replay: "Replay", place: int) -> "Watch":
    """The way back where there are no copies: play it anew as far as that place."""
    watch = _watch(ui, recording, replay, True)
    watch.go_to(place)
    return watch


def _watch(ui: "Ui", recording: bytearray, replay: "Replay", opens_statistics: bool) -> "Watch":
    copies = COPIES
    memory.expect_mode(replay.mode)
    memory.require_room_for_mode(replay.mode)
    if replay.mode == "versus" or memory.is_small_heap():
        copies = 0
        memory.load(memory.VIEW)  # first, as it takes more to load than to keep
    load(replay.mode)
    memory.load(_FOR_COPIES if copies else "")
    memory.load(_MODULES)
    from stackwell.programs.watch.replay import Watch

    return Watch(ui, recording, replay, opens_statistics, copies)
