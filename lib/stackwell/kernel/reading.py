"""Reads one of the player's files, and deals with one that is damaged or from a later release."""

from binascii import crc32

from stackwell.formats.envelope import Damaged, MissingMode, Newer
from stackwell.kernel import memory
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.formats.envelope import Bytes
    from stackwell.kernel.files import File, Files, T

_TRIES = const(2)
_BROKEN = (21, 84)  # EISDIR and littlefs's "corrupt", which no later try will cure
_CHUNK = const(256)
_CRC_OF_A_WHOLE_FILE = b"\x1c\xdf\x44\x21"  # of any bytes followed by their own CRC-32


class Reading:
    def __init__(self, files: "Files") -> None:
        self._files = files

    def load(
        self,
        file: "File",
        decode: "Callable[[Bytes], T]",
        quiet: bool = False,
        buffer: "bytearray | None" = None,
        head: int = 0,
    ) -> "T | None":
        """What `decode` makes of a file. It raises Damaged or Newer for one that is of no use.

        The file is read into `buffer` if it fits. With `head`, only so many bytes of it are kept.
        """
        (name, limit, what), files = file, self._files
        for _ in range(_TRIES):
            if not files.has(name):
                return None
            files.unread.add(name)
            files.suspect = name
            try:
                with memory.Job():
                    decoded = decode(
                        self._checked_head(name, limit, head)
                        if head
                        else self._read(name, limit, buffer)
                    )
            except (Damaged, Newer, UnicodeError, OSError) as error:
                files.suspect = ""
                if not isinstance(error, OSError) or error.errno in _BROKEN:
                    files.unread.remove(name)
                    self._reject(name, error, what)
            else:
                files.suspect = ""
                files.unread.remove(name)
                return decoded
        if files.has(name) and not quiet:
            files.tell(what + ": CANNOT BE READ")
        return None

    def _reject(self, name: str, error: Exception, what: str) -> None:
        """Tell the player that a file is of no use, and set it aside unless it is only newer."""
        files = self._files
        if isinstance(error, Newer) or files.is_newer(name):  # a later release's may be larger
            files.newer.append(name)
            is_added = isinstance(error, MissingMode)
            why = "NEEDS MODE " + str(error).upper() if is_added else "FROM NEWER VERSION"
            files.tell(what + ": " + why)
            return
        try:
            files.set_aside(name)
            files.tell(what + " DAMAGED, SET ASIDE")
        except OSError:
            files.tell(what + " DAMAGED")

    def _read(self, name: str, limit: int, buffer: "bytearray | None" = None) -> "Bytes":
        """A file that fits in `buffer` is read into it, and needs no room in the heap."""
        with self._files.storage.open(name, "rb") as file:
            size = file.seek(0, 2)  # a stat would walk the folder a second time
            if size > limit:
                raise Damaged("it is too large")
            file.seek(0)
            if buffer and size <= len(buffer):
                return memoryview(buffer)[: file.readinto(buffer)]
            return file.read(size)

    def _checked_head(self, name: str, limit: int, size: int) -> bytes:
        """Of a sealed file. That is checked in parts: the heap may have no room for all of it."""
        with self._files.storage.open(name, "rb") as file:
            head = file.read(size)
            crc = crc32(head)
            while (chunk := file.read(_CHUNK)) and file.tell() <= limit:
                crc = crc32(chunk, crc)
        if chunk or crc.to_bytes(4, "little") != _CRC_OF_A_WHOLE_FILE:
            raise Damaged("its checksum is wrong")
        return head
