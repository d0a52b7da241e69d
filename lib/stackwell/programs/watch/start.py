"""The way into a replay."""

from stackwell.formats import replay_file
from stackwell.kernel import memory
from stackwell.modes import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.kernel.themes import Themes
    from stackwell.programs.watch.replay import Watch
    from stackwell.replay.replay import Replay

USES = ("store", "themes", "recording")

_MODULES = (
    "engine.finesse formats.game_state replay.session replay.snapshot replay.playback"
    " programs.watch.seeker view.clips widgets.game_screen"
)


def open_replay(
    ui: "Ui", store: "Store", themes: "Themes", recording: bytearray, name: str
) -> "Watch | None":
    replay = store.load((name, replay_file.MAX_SIZE, "REPLAY"), replay_file.unpack)
    # The computer's window and its GIF end on the game itself.
    return (
        _watch(ui, themes, recording, replay, not name.startswith("autoplay.")) if replay else None
    )


def reopen(
    ui: "Ui", _: "Store", themes: "Themes", recording: bytearray, replay: "Replay", place: int
) -> "Watch":
    """The way back in a game that cannot be copied: play it anew as far as that place."""
    watch = _watch(ui, themes, recording, replay, True)
    watch.go_to(place)
    return watch


def _watch(
    ui: "Ui", themes: "Themes", recording: bytearray, replay: "Replay", opens_statistics: bool
) -> "Watch":
    if replay.mode == "versus":
        memory.expect_low()
    load(replay.mode)
    memory.load(_MODULES)
    from stackwell.programs.watch.replay import Watch

    return Watch(ui, themes, recording, replay, opens_statistics)
