"""Reads the records and the histories into plain values, which are also their JSON."""

import sys
from typing import Any, TypedDict

from stackwell.formats import envelope, history_file
from stackwell.formats.history_file import History
from stackwell.menus import trends
from stackwell.menus.medal import to_next_medal
from stackwell.menus.wording import headline, in_table_words
from stackwell.modes.declarations import Table
from stackwell.modes.shared.listing import all_modes
from stackwell.profile.medals import MEDAL_NAMES, medal_of
from stackwell.profile.profile import Profile
from stackwell.profile.records import TOTAL_NAMES, Result, results_of
from stackwell.profile.tables import all_tables
from stackwell.profile.wins import won_and_lost
from stackwell_host.errors import UserError
from stackwell_host.merge.kinds import GOOD, RECORDS, health
from stackwell_host.merge.records import records_in
from stackwell_host.user_data import Folder, Place

Row = dict[str, Any]


class Report(TypedDict):
    """Tables go by the names that `stackwell replay` takes."""

    tables: dict[str, list[Row]]
    totals: dict[str, int]
    wins: dict[str, list[int]]
    history: list[Row]
    medals: dict[str, str]
    next_medals: dict[str, str]


def read(place: Place) -> Report:
    if isinstance(place, Folder) and not place.root.exists() and place.root != Folder().root:
        raise UserError(f"there is no folder {place.root}; name one that `stackwell play` has used")
    names = [name for name in place.names() if name == RECORDS or _is_history(name)]
    files = place.read(names)
    profile = _profile_in(files.pop(RECORDS, None), place)
    tables = {table.short_name(): table for table in all_tables(profile.labels)}
    results = {name: results_of(profile, table) for name, table in tables.items()}
    best = {name: rows[0] for name, rows in results.items() if rows}
    medals = {name: MEDAL_NAMES[medal_of(tables[name], it)] for name, it in best.items()}
    gaps = {name: to_next_medal(tables[name], it) for name, it in best.items()}
    totals = (name.lower().replace("-", "_") for name in TOTAL_NAMES)
    return {
        "tables": {name: [_result(tables[name], it) for it in results[name]] for name in best},
        "totals": dict(zip(totals, profile.totals, strict=True)),
        "wins": _wins(profile),
        "history": _games(_histories(files), tables),
        "medals": {name: medal.lower() for name, medal in medals.items() if medal},
        "next_medals": {name: gap.lower() for name, gap in gaps.items() if gap},
    }


def _is_history(name: str) -> bool:
    return name.endswith(history_file.SUFFIX) and "/" not in name


def _profile_in(content: bytes | None, place: Place) -> Profile:
    if content is None:
        return Profile({})
    if (state := health(envelope.RECORDS, content)) != GOOD:
        raise UserError(f"{RECORDS} in {place} is {state}; upgrade, or restore a backup")
    return records_in(content)


def _histories(files: dict[str, bytes]) -> list[History]:
    histories = []
    for name, content in files.items():
        if (state := health(envelope.HISTORY, content)) == GOOD:
            histories.append(history_file.unpack(content))
        else:
            print(f"stackwell: left out {name}, which is {state}", file=sys.stderr)
    return histories


def _result(table: Table, result: Result) -> Row:
    return {
        "result": headline(table, result),
        "score": result.score,
        "lines": result.lines,
        "ticks": result.ticks,
        "initials": result.initials,
        "clear_delay": result.clear_delay if result.clear_delay >= 0 else None,
        "paused": result.paused,
    }


def _wins(profile: Profile) -> dict[str, list[int]]:
    """Matches of any length, under the name of the opponent's first table."""
    tables = (table for mode in all_modes() if mode.program == "versus" for table in mode.tables)
    wins = {it.short_name(): won_and_lost(profile, it.variant[1]) for it in tables if it.variant}
    return {name: list(counts) for name, counts in wins.items() if any(counts)}


def _games(histories: list[History], tables: dict[str, Table]) -> list[Row]:
    """The oldest first."""
    games = sorted(
        (row, history.mode, history.name) for history in histories for row in history.rows
    )
    return [_game(row, mode, name, tables.get(name)) for row, mode, name in games]


def _game(row: tuple[int, ...], mode: str, name: str, table: Table | None) -> Row:
    flags, finesse = row[history_file.FLAGS], row[history_file.FINESSE]
    value = trends.figure(row, trends.RESULT)
    result = in_table_words(table, value) if table else str(value)
    return {
        "mode": mode,
        "table": name,
        "result": None if value == trends.NO_FIGURE else result,
        "score": row[history_file.SCORE],
        "lines": row[history_file.LINES],
        "ticks": row[history_file.TICKS],
        "pieces": row[history_file.PIECES],
        "pieces_per_second": trends.figure(row, trends.PACE) / 100,
        "finesse": finesse if finesse >= 0 else None,
        "won": bool(flags & history_file.WON),
        "paused": bool(flags & history_file.PAUSED),
    }
