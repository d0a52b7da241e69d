"""Finds a replay file, reads it, and checks it by playing it."""

import re
from pathlib import Path

from stackwell.engine.game import Game
from stackwell.formats import replay_file, replay_head
from stackwell.formats.envelope import Damaged, MissingMode, Newer
from stackwell.profile.tables import all_tables
from stackwell.replay.playback import Playback
from stackwell.replay.replay import Replay
from stackwell_host.errors import UserError
from stackwell_host.paths import user_path
from stackwell_host.user_data import Folder


def _file_names() -> list[str]:
    return ["last.replay", *(table.replay_name() for table in all_tables({}))]


SHORT_NAMES = {name.removeprefix("best-").removesuffix(".replay"): name for name in _file_names()}
SHORT_NAMES["dig"] = SHORT_NAMES["dig-10"]


def find(name: str, data: Path | None) -> Path:
    """A file, or else one of the simulator's own by its short name."""
    path = user_path(name)
    try:
        if path.is_file() or not re.fullmatch(r"[\w+.-]+", name):
            return path
        own = SHORT_NAMES.get(name.lower(), f"best-{name.lower()}.replay")  # or an added mode's
        if (Folder(data).path / own).exists():
            return Folder(data).path / own
        if own not in _file_names():
            return path
    except OSError:
        return path  # reading it will say what is wrong
    path = Folder(data).path / own
    raise UserError(f"the simulator has no {path} yet; finish such a game in `stackwell play`")


def read(path: Path) -> tuple[bytes, Replay]:
    try:
        with path.open("rb") as source:
            content = source.read(replay_head.MAX_SIZE + 1)
        return content, replay_file.unpack(content)
    except OSError as error:
        raise UserError(
            f"cannot read {path}: {error.strerror}; give a replay file, `last` or a mode's name"
        ) from None
    except MissingMode as name:
        raise UserError(
            f"{path} is a game of the mode {name}, which is not built in; give its file with"
            f" --mode-file {name}.py"
        ) from None
    except Newer:
        raise UserError(f"{path} is from a newer Stackwell; upgrade to play it") from None
    except Damaged as error:
        raise UserError(f"{path} is not a sound replay: {error}; use another copy") from None


def rerun(replay: Replay) -> Game:
    playback = Playback(replay)
    while not playback.finished:
        playback.step()
    return playback.game


def difference(replay: Replay, game: Game) -> str | None:
    """How a rerun departs from the stored result. A cut replay must only not go beyond it."""
    counts = {
        "score": (replay.score, game.score.total),
        "lines": (replay.lines, game.score.lines),
        "pieces": (replay.pieces, game.score.pieces),
        "ticks": (replay.ticks, game.ticks),
    }
    for name, (stored, played) in counts.items():
        if played > stored or (played < stored and not replay.cut):
            return f"it stores {name} {stored} but plays to {played}"
    if not replay.cut and (replay.state, replay.won) != (replay_file.state_hash(game), game.won):
        return "it plays to another final state than it stores"
    return None
