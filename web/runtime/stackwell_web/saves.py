"""Runs the one merge for the page. web/src/saves/merge.ts is the other side of this."""

import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


def merge(request: str) -> str:
    """The firmware loads and unloads its modules as it runs, so the merge gets its own copies."""
    theirs = _take_modules()
    try:
        return json.dumps(_merge(json.loads(request)))
    finally:
        _take_modules()
        sys.modules.update(theirs)


def _merge(request: "dict[str, Any]") -> "dict[str, object]":
    from stackwell_host.merge.changes import describe
    from stackwell_host.merge.merge import Merge

    merged = Merge(_decoded(request["ours"]), [_decoded(files) for files in request["sources"]])
    if request["keepGuests"]:
        merged.keep_guests()
    changed = merged.changed()
    return {
        "changed": _encoded([(name, merged.files[name]) for name in changed]),
        "removed": merged.removed(),
        "guests": _encoded(merged.guests),
        "remarks": merged.remarks,
        "leftOut": merged.left_out,
        "summary": describe(changed),
    }


def _take_modules() -> "dict[str, Any]":
    names = [
        name for name in sys.modules if name.partition(".")[0] in ("stackwell", "stackwell_host")
    ]
    return {name: sys.modules.pop(name) for name in names}


def _decoded(files: "list[list[str]]") -> "dict[str, bytes]":
    return {name: bytes.fromhex(text) for name, text in files}


def _encoded(files: "Iterable[tuple[str, bytes]]") -> "list[tuple[str, str]]":
    return [(name, content.hex()) for name, content in files]
