"""The names of a player's files: paths below /stackwell-data."""

import os
import re
from collections.abc import Iterable

from stackwell_host.build import layout
from stackwell_host.errors import UserError

_DRAFT = "saving.tmp"  # as the firmware names it
# A surrogate stands for a byte that is not UTF-8. Windows also bars a dot or space at the end.
_BARRED = r"[\\:\x00-\x1f\udc80-\udcff]"
_BARRED_ON_WINDOWS = r'|[*?"<>|]|[. ](?=/|$)'
_ODD = re.compile(_BARRED + (_BARRED_ON_WINDOWS if os.name == "nt" else ""))
_LONGEST_PART = 200  # bytes; systems allow 255, and a suffix may be added


def storable(name: str) -> str:
    """The name as this computer can store it: what it cannot is written as in a URL."""
    escaped = _ODD.sub(lambda odd: "".join(f"%{byte:02X}" for byte in as_bytes(odd[0])), name)
    parts = (part.encode()[-_LONGEST_PART:].decode(errors="ignore") for part in escaped.split("/"))
    return "/".join(parts)


def as_bytes(name: str) -> bytes:
    return name.encode(errors="surrogateescape")


def inside(name: str) -> str:
    """Refuses a name that would lead out of the folder."""
    if {"", ".", ".."} & set(name.split("/")):
        raise _refusal(name)
    return name


def checked(name: str) -> str:
    """Refuses also a name that this computer cannot store."""
    if _ODD.search(name):
        raise _refusal(name)
    return inside(name)


def worth_listing(names: Iterable[str]) -> list[str]:
    """Leaves out drafts, and what desktops hide in folders."""
    return sorted(name for name in names if name not in ("", _DRAFT) and "/." not in f"/{name}")


def _refusal(name: str) -> UserError:
    return UserError(f"{name!r} cannot be the name of a file in /{layout.DATA_FOLDER}; rename it")
