"""Tells an edited copy of the game's main.py from a program of the user's own."""

from collections.abc import Iterable

from stackwell_host.install.session import Session, agent, call

_STARTS_THE_GAME = """\
def starts_the_game(path):
    text = b""
    if not os.stat("/" + path)[0] & FOLDER:
        with open("/" + path, "rb") as file:
            while b"stackwell_fw" not in text and (block := file.read(1024)):
                text = text[-16:] + block
    tell(b"stackwell_fw" in text)
"""


def among(paths: Iterable[str], session: Session) -> frozenset[str]:
    """Those files on the device that name the game's firmware, and so fail without it."""
    paths = list(paths)
    if not paths:
        return frozenset()
    calls = "\n".join(call("starts_the_game", path) for path in paths)
    answers = session.ask([agent() + _STARTS_THE_GAME, calls])
    return frozenset(path for path, starts in zip(paths, answers, strict=True) if starts)
