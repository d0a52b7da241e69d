"""A report as a person reads it."""

from collections.abc import Iterator

from stackwell.menus.wording import clock
from stackwell_host.records.report import Report, Row


def describe(report: Report) -> str:
    if not (report["tables"] or report["history"] or any(report["totals"].values())):
        return "No game has been played yet."
    return "\n".join([*_tables(report), *_wins(report), *_history(report), _totals(report)])


def _tables(report: Report) -> Iterator[str]:
    for name, results in report["tables"].items():
        standing = [report["medals"].get(name), report["next_medals"].get(name)]
        yield f"{name}  {', '.join(filter(None, standing))}".rstrip()
        for place, result in enumerate(results, 1):
            yield f"  {place}  {result['initials']:3} {result['result']:>10}  {_figures(result)}"
        yield ""


def _wins(report: Report) -> Iterator[str]:
    for name, (won, lost) in report["wins"].items():
        yield f"{name}  won {won}, lost {lost}"
    yield from [""] * bool(report["wins"])


def _history(report: Report) -> Iterator[str]:
    games = report["history"]
    yield from ["The latest games, oldest first"] * bool(games)
    width = max((len(game["table"]) for game in games), default=0)
    for game in games:
        finesse = "" if game["finesse"] is None else f", finesse {game['finesse']}%"
        pace = f"{game['pieces_per_second']:.2f} pieces/s{finesse}"
        yield f"  {game['table']:{width}} {game['result'] or '-':>10}  {_figures(game)}, {pace}"
    yield from [""] * bool(games)


def _totals(report: Report) -> str:
    counts = (f"{name.replace('_', '-')} {count}" for name, count in report["totals"].items())
    return f"In all: {', '.join(counts)}"


def _figures(row: Row) -> str:
    return f"{row['lines']} lines in {clock(row['ticks'])}{', paused' * row['paused']}"
