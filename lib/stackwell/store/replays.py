"""The stored replays, as far as their heads tell of them."""

from stackwell.formats.envelope import Damaged
from stackwell.formats.replay_head import REPLAY_HEAD_SIZE, ReplayHead

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files

LAST = "last.replay"


def head_of(files: "Files", name: str) -> "ReplayHead | None":
    """The checksum is not looked at."""
    try:
        return ReplayHead(files.head(name, REPLAY_HEAD_SIZE))
    except Damaged:
        return None
