"""Tells what a file is from its content, and whether the game could read it."""

from stackwell.controls import pad
from stackwell.controls.keymap import LAYOUT_BUTTONS
from stackwell.formats import envelope, history_file, input_file, learning_file, replay_file
from stackwell.formats.envelope import Damaged, MissingMode, Newer, unseal
from stackwell.formats.game_reader import read_game
from stackwell.formats.options_file import read_options
from stackwell.kernel.files import ENDING, PRACTICE
from stackwell.practice import drill_file
from stackwell.profile.profile import Profile
from stackwell.store.store import DRAFT, GAME_FILES, OPTIONS_FILE, RECORDS_FILE
from stackwell_host.merge.records import join_records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.replay.session import Session

GOOD = "good"
NEWER = "from a newer version of Stackwell"
LACKS_MODE = "of a mode that is not installed"
DAMAGED = "damaged"

ASIDE = ".bad"
OPTIONS = OPTIONS_FILE[0]
RECORDS = RECORDS_FILE[0]
GAMES = [file[0] for file in GAME_FILES]  # the interrupted game, and then the slots


def _join_options(ours: bytes, theirs: bytes) -> bytes:
    """There is no better or worse here, and to load options is to ask for them."""
    for content in (ours, theirs):
        _decode_options(*unseal(content, envelope.OPTIONS))
    return theirs


def _join_practice(ours: bytes, theirs: bytes) -> bytes:
    """An interrupted practice stays where it is."""
    for content in (ours, theirs):
        unseal(content, envelope.PRACTICE)
    return ours


# The kinds that a player has one file of: its name, and what makes one file of two. That function
# raises Damaged or Newer for a file that is of no use.
JOINED: "dict[bytes, tuple[str, Callable[[bytes, bytes], bytes]]]" = {
    envelope.OPTIONS: (OPTIONS, _join_options),
    envelope.RECORDS: (RECORDS, join_records),
    envelope.PRACTICE: (PRACTICE, _join_practice),
    envelope.STARS: (learning_file.FILES[envelope.STARS][0], learning_file.join),
    envelope.FAULTS: (learning_file.FILES[envelope.FAULTS][0], learning_file.join),
}
_BY_SUFFIX = {
    replay_file.SUFFIX: envelope.REPLAY,
    drill_file.SUFFIX: envelope.BOARD,
    history_file.SUFFIX: envelope.HISTORY,
    input_file.SUFFIX: envelope.INPUT,
}
_LIMITS = {
    envelope.OPTIONS: OPTIONS_FILE[1],
    envelope.RECORDS: RECORDS_FILE[1],
    envelope.GAME: GAME_FILES[0][1],
    envelope.STARS: learning_file.MAX_SIZE,
    envelope.FAULTS: learning_file.MAX_SIZE,
}


def kind_by_name(name: str) -> bytes:
    """The magic that the game expects under that name, or none."""
    for magic, row in JOINED.items():
        if name == row[0]:
            return magic
    if name.endswith(".sav") and name.partition(".")[0] + ".sav" in GAMES:
        return envelope.GAME
    return _BY_SUFFIX.get("." + name.rpartition(".")[2], b"")


def is_half_filed(name: str) -> bool:
    """A power cut can leave these. Only the device that wrote them can finish the job."""
    return name == ENDING or name.endswith(replay_file.SUFFIX + DRAFT)


def kind_of(name: str, content: bytes) -> bytes:
    """What a file is, whatever it is called. One that does not say is a damaged what it is called.

    The game never looks in a folder, nor at a file that it has set aside.
    """
    if "/" in name or name.endswith(ASIDE):
        return b""
    magic = content[:4]
    return magic if magic in envelope.VERSIONS else kind_by_name(name)


def health(kind: bytes, content: bytes) -> str:
    """What the game would make of a file, read as that kind. One of no kind is good."""
    try:
        _decode(kind, content)
    except MissingMode:
        return LACKS_MODE
    except Newer:
        return NEWER
    except ValueError:
        return DAMAGED
    return GOOD


def game_in(content: bytes) -> "Session":
    return read_game(*unseal(content, envelope.GAME))


def _decode(kind: bytes, content: bytes) -> None:
    if len(content) > _LIMITS.get(kind, len(content)) and not envelope.is_newer(content):
        raise Damaged("it is too large")
    if kind in JOINED:
        JOINED[kind][1](content, content)
    elif kind == envelope.REPLAY:
        replay_file.unpack(content)
    elif kind == envelope.BOARD:
        drill_file.unpack(content)
    elif kind == envelope.HISTORY:
        history_file.unpack(content)
    elif kind == envelope.INPUT:
        input_file.unpack_part(content)
    elif kind == envelope.GAME:
        game_in(content)
    elif kind:
        unseal(content, kind)


def _decode_options(version: int, payload: memoryview) -> None:
    """Only a board with the same buttons checks a mapping, so stand in for each such board."""
    profile = Profile({})
    read_options(version, payload, profile)
    for layout in profile.mappings:
        lacks = [name for bit, name in enumerate(LAYOUT_BUTTONS) if not layout >> bit & 1]
        labels = {name: name for name in pad.NAMES if name not in lacks}
        read_options(version, payload, Profile(labels))
