"""A pytest plugin that ends a run with the figures that tests reported, and what it left out."""

from collections import Counter
from typing import Any

import pytest

FIGURE = "figure"
_LONG = "the long tier (soaks, installs, slow emulator runs): `make test-long` runs it"


def pytest_unconfigure(config: pytest.Config) -> None:
    """This comes after pytest's own last line."""
    reporter: Any = config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None or not reporter.stats or hasattr(config, "workerinput"):
        return
    for report in reporter.stats.get("passed", []) + reporter.stats.get("failed", []):
        for line in (value for key, value in report.user_properties if key == FIGURE):
            reporter.write_line(line)
    reasons = Counter(
        report.longrepr[2].removeprefix("Skipped: ") for report in reporter.stats.get("skipped", ())
    )
    left_out = [f"{n} {'test' if n == 1 else 'tests'}: {why}" for why, n in sorted(reasons.items())]
    if "not long" in config.option.markexpr:
        left_out.append(_LONG)
    for line in left_out:
        reporter.write_line(f"Skipped {line}", yellow=True)
    if not left_out:
        reporter.write_line("Nothing was skipped.")
