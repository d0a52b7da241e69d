"""A pytest plugin that ends a run by saying what it left out, and why."""

from collections import Counter
from typing import Any

import pytest

_LONG = "the long tier (soaks, installs, slow emulator runs): `make test-long` runs it"


def pytest_unconfigure(config: pytest.Config) -> None:
    """This comes after pytest's own last line."""
    reporter: Any = config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None or not reporter.stats or hasattr(config, "workerinput"):
        return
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
