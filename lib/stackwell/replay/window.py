"""The input of a replay that is too long for the heap. It reads like bytes, from flash."""

from stackwell.portable import const
from stackwell.replay.recorder import WAIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SIZE = const(512)  # about 25 pieces


class Window:
    """`read` is `Files.head`, and the input lies at `offset`. Only moving the window allocates."""

    def __init__(
        self, read: "Callable[[str, int, int], bytes]", name: str, offset: int, length: int
    ) -> None:
        self._head = read
        self._name = name
        self._offset = offset
        self._length = length
        self._start = 0
        self._bytes = b""

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, at: int) -> int:
        if not 0 <= at - self._start < len(self._bytes):
            self._start, self._bytes = at, self._read(_SIZE, at)
        return self._bytes[at - self._start] if self._bytes else WAIT  # a fault of the flash

    def find(self, byte: bytes, start: int, end: int) -> int:
        for at in range(start, end, _SIZE):
            found = self._read(min(_SIZE, end - at), at).find(byte)
            if found >= 0:
                return at + found
        return -1

    def _read(self, size: int, at: int) -> bytes:
        return self._head(self._name, size, self._offset + at)
