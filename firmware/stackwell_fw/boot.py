"""The first code to run: makes the packed modules importable, then starts the game.

An import from littlefs walks the folders four times, which costs more than loading a small module.
So the build packs all other modules into one file, mounted here as a file system of its own.
Where there is no pack, as in the simulator, modules come from plain files.

The pack is the count of paths and that of folders, the CRC-32 of each path in rising order, 17
indexes that divide the CRCs by their top four bits, the offset of each (0 for a folder), the
folders' CRCs again, the modules, and a line of text that names the build. Numbers are little-endian
and 32-bit, but the counts have 16 bits. So has an offset, which counts in steps of 16 bytes, as
their table stays in the heap. So a pack holds at most 1 MB. A module's own contents say where it
ends.

Within the packages, paths start with /s and /f: the path of every module loaded is kept for good.
For the same reason, the game imports most modules by their places in that list, as in `_7`.
"""

import io
import struct
import sys
from binascii import crc32

import stackwell_fw

_PACK = "/lib/stackwell_fw/modules.pack"
_MOUNT = "/~"
_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_ASK_BUFFER_SIZE = 11


class _Module(io.IOBase):
    """Reads on in the pack, and never closes it. Copies would leave the heap full of holes."""

    def __init__(self, readinto: object) -> None:
        self.readinto = readinto

    def ioctl(self, request: int, argument: int) -> int:
        return 255 if request == _ASK_BUFFER_SIZE else 0


class _Pack:
    """As much of a file system as `import` uses.

    It works on paths as bytes: MicroPython searches all its names for each new str, which is slow.
    """

    def __init__(self) -> None:
        self._file = open(_PACK, "rb")
        count, folders = struct.unpack("<HH", self._file.read(4))
        self._file.seek(4 * count, 1)  # the CRCs stay in flash
        self._starts = struct.unpack("<17I", self._file.read(68))
        self._offsets = self._file.read(2 * count)
        self._folders = self._file.read(4 * folders)
        self._module = _Module(self._file.readinto)

    def transient_name(self, name: str) -> str:
        path = (b"/s/" + name.encode()).replace(b"/s/stackwell_fw.", b"/f/").replace(b".", b"/")
        return "_%d" % self._place_of(path + b".mpy")

    # `import` takes any exception from `stat` as "no such file", even a Ctrl-C. That is raised only
    # at a jump or in a read of the flash, so `stat` has neither.

    def stat(self, path: str) -> "tuple[int, ...]":
        return (self._stat_of_path, self._stat_of_number)[path.startswith("/_")](path.encode())

    def _stat_of_path(self, path: bytes) -> "tuple[int, ...]":
        """Any .mpy file in one of the folders is there, until `open` has looked."""
        is_folder = struct.pack("<I", crc32(path)) in self._folders
        in_folder = struct.pack("<I", crc32(path[: path.rfind(b"/")])) in self._folders
        return (_FOLDER, _FILE)[(is_folder, in_folder & path.endswith(b".mpy")).index(True)]

    def _stat_of_number(self, path: bytes) -> "tuple[int, ...]":
        return (_FOLDER, _FILE)[self._offset(int(path[2:].replace(b".mpy", b""))) > 0]

    def open(self, path: str, mode: str) -> _Module:
        name = path.encode()
        place = int(name[2:-4]) if path.startswith("/_") else self._place_of(name)
        self._file.seek(self._offset(place))
        return self._module

    def _place_of(self, path: bytes) -> int:
        name = struct.pack("<I", crc32(path))
        group = name[3] >> 4  # searching them all would take a sixth of power-on
        first: int = self._starts[group]
        self._file.seek(4 + 4 * first)
        at: int = self._file.read(4 * (self._starts[group + 1] - first)).find(name)
        if at < 0:
            raise ImportError("no module at " + path.decode())
        return first + at // 4

    def _offset(self, place: int) -> int:
        offset: int = struct.unpack_from("<H", self._offsets, 2 * place)[0]
        return 16 * offset

    def ilistdir(self, path: str) -> object:
        return iter(())

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        self._file.close()


def mount() -> None:
    try:
        pack = _Pack()
    except OSError:
        return
    import vfs

    if _MOUNT not in sys.path:
        vfs.mount(pack, _MOUNT)
        sys.path.insert(0, _MOUNT)
        import stackwell

        stackwell.__path__ = _MOUNT + "/s"  # type: ignore[assignment]
        stackwell_fw.__path__ = _MOUNT + "/f"  # type: ignore[assignment]
        stackwell.transient_name = pack.transient_name


def _drop_rp2() -> None:
    """MicroPython imported it to mount the flash. It holds 1.4 KB, for PIO's assembler."""
    sys.modules.pop("rp2", None)
    __import__("__main__").__dict__.pop("rp2", None)


def main() -> None:
    _drop_rp2()
    mount()
    from stackwell_fw import app

    app.main()
