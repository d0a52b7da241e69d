"""The installer's hands on the device. MicroPython runs it from RAM; the host never imports it."""

import binascii
import gc
import hashlib
import io
import json
import os

FOLDER = 0x4000
READ_BUFFER = memoryview(bytearray(4096))


def tell(value: object) -> None:
    print("stackwell:" + json.dumps(value))


def exists(path: str | bytes) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def digest(file: io.BufferedReader) -> str:
    sha = hashlib.sha256()
    while size := file.readinto(READ_BUFFER):
        sha.update(READ_BUFFER[:size])
    return binascii.hexlify(sha.digest()).decode()


def digest_at(path: str | bytes) -> str:
    with open(path, "rb") as file:
        return digest(file)


def survey(roots: list[str]) -> None:
    os.chdir("/")
    block, _, _, _, free = os.statvfs("/")[:5]
    tell([block, free, os.listdir()])
    for root in roots:
        if exists(root):
            walk(root)


def walk(path: str) -> None:
    status = os.stat(path)
    if status[0] & FOLDER:
        tell([path, 0, None])
        for name in os.listdir(path):
            walk(path + "/" + name)
    else:
        tell([path, status[6], digest_at(path)])


def list_all(path: bytes) -> None:
    """Names travel as bytes: littlefs takes any, and MicroPython's text only UTF-8."""
    if exists(path):
        status = os.stat(path)
        list_entry(path, status[0], status[6])


def list_entry(path: bytes, kind: int, size: int) -> None:
    is_folder = kind & FOLDER
    # A folder with another size of volume is a card that boot.py has mounted.
    if is_folder and os.statvfs(path)[:3] != os.statvfs("/")[:3]:
        return
    tell([binascii.hexlify(path).decode(), None if is_folder else size])
    if is_folder:
        # Not a `stat` for each: littlefs searches the folder afresh for every path it is given.
        for entry in os.ilistdir(path):
            name: bytes = entry[0]  # type: ignore[assignment]  # the stubs know only text
            list_entry(path.rstrip(b"/") + b"/" + name, entry[1], entry[-1])


def send(path: bytes) -> None:
    """The file in parts, each in a list, and then its SHA-256 from a second reading."""
    with open(path, "rb") as file:
        while block := file.read(1536):
            tell([binascii.b2a_base64(block).decode()])
        file.seek(0)
        tell(digest(file))


def make_folder(path: bytes) -> None:
    if not exists(path):
        os.mkdir(path)


def set_aside_broken_boot(name: str) -> None:
    """After a boot.py that fails, MicroPython runs no main.py."""
    try:
        if exists("/boot.py"):
            __import__("boot")
    except ImportError as error:
        os.rename("/boot.py", "/" + name)
        tell(str(error))


def tail(path: str, size: int) -> None:
    if exists(path):
        with open(path, "rb") as file:
            file.seek(max(0, os.stat(path)[6] - size))
            tell(binascii.hexlify(file.read()).decode())
    else:
        tell(None)


def sizes() -> None:
    block, _, blocks, _, free = os.statvfs("/")[:5]
    gc.collect()
    tell([gc.mem_alloc() + gc.mem_free(), gc.mem_free(), block * blocks, block * free])


def board_settings() -> None:
    board = __import__("stackwell_board")
    for name in dir(board):
        if name[0] != "_":
            tell([name, repr(getattr(board, name))])


class Upload:
    """A file on its way in. It stays open: littlefs rewrites a block to append after a close."""

    def __init__(self, partial: str) -> None:
        self.partial = partial
        self.file = open(partial, "wb")

    def add(self, *lines: bytes) -> None:
        """`lines` are a zlib stream in base64. The lexer is slow over one long literal."""
        import deflate

        packed = io.BytesIO(binascii.a2b_base64(b"".join(lines)))
        tell(self.file.write(deflate.DeflateIO(packed).read()))

    def commit(self, path: str | bytes, sha: str) -> None:
        self.file.close()
        if digest_at(self.partial) != sha:
            raise ValueError(repr(path).lstrip("b") + " reads back wrong")
        os.rename(self.partial, path)
