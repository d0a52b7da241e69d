"""The installer's hands on the device. MicroPython runs it from RAM; the host never imports it."""

import binascii
import gc
import hashlib
import json
import os

FOLDER = 0x4000


def tell(value: object) -> None:
    print("stackwell:" + json.dumps(value))


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def digest(path: str) -> str:
    sha = hashlib.sha256()
    with open(path, "rb") as file:
        while block := file.read(1024):
            sha.update(block)
    return binascii.hexlify(sha.digest()).decode()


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
        tell([path, status[6], digest(path)])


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


def write(path: str, mode: str, text: str) -> None:
    with open(path, mode) as file:
        tell(file.write(binascii.a2b_base64(text)))


def commit(partial: str, path: str, sha: str) -> None:
    if digest(partial) != sha:
        raise ValueError(path + " reads back wrong")
    os.rename(partial, path)
