"""A report as one table of CSV. The column `kind` says what each row is."""

import csv
import re
from collections.abc import Iterator
from typing import TextIO

from stackwell_host.records.report import Report, Row

COLUMNS = (
    "kind", "table", "mode", "place", "initials", "result", "medal", "score", "lines", "ticks",
    "pieces", "pieces_per_second", "finesse", "clear_delay", "paused", "won", "name", "count",
)  # fmt: skip
# A spreadsheet takes "-A1" for a formula, and "007", "1E5" and "1-2" for numbers or dates.
_SAFE = re.compile(r"[A-Za-z][A-Za-z0-9 ]*|")


def write_csv(report: Report, out: TextIO) -> None:
    writer = csv.DictWriter(out, COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(_rows(report))


def as_text(initials: str) -> str:
    """A spreadsheet keeps what follows an apostrophe as it is."""
    return initials if _SAFE.fullmatch(initials) else f"'{initials}"


def _rows(report: Report) -> Iterator[Row]:
    for table, results in report["tables"].items():
        for place, result in enumerate(results, 1):
            medal = report["medals"].get(table) if place == 1 else None
            row = {"kind": "record", "table": table, "place": place, "medal": medal}
            yield row | result | {"initials": as_text(result["initials"])}
    yield from ({"kind": "game"} | game for game in report["history"])
    for table, counts in report["wins"].items():
        for name, count in zip(("won", "lost"), counts, strict=True):
            yield {"kind": "matches", "table": table, "name": name, "count": count}
    for name, count in report["totals"].items():
        yield {"kind": "total", "name": name, "count": count}
