"""`make test` gets as far as the tests, and says what it left out."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import unix_port

CRASH = "import os, signal; os.kill(os.getpid(), signal.SIGSEGV)"


@pytest.fixture
def binary(tmp_path, monkeypatch):
    monkeypatch.setattr(unix_port, "BINARY", tmp_path / "micropython")
    monkeypatch.setattr(unix_port, "WHY_MISSING", tmp_path / "why.txt")
    monkeypatch.chdir(tmp_path)  # for a core dump
    return unix_port.BINARY


def test_a_crash_after_installing_the_unix_port_stops_nothing(binary):
    unix_port.main([sys.executable, "-c", f"open({str(binary)!r}, 'w').close(); {CRASH}"])
    assert unix_port.why_missing() is None


@pytest.mark.parametrize(
    ("installer", "cause"),
    [(CRASH, "its installer exited -11"), ("raise SystemExit('no route')", "no route")],
)
def test_a_failed_install_becomes_the_reason_to_skip(binary, installer, cause):
    unix_port.main([sys.executable, "-c", installer])
    assert cause in unix_port.why_missing()


def test_a_run_ends_with_the_skipped_tiers_and_their_reasons(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-m", "not long", "tests/emulated/test_fast_core.py"],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"PICO_UF2": str(tmp_path / "none.uf2")},
        capture_output=True,
        text=True,
        check=True,
    )
    emulator, long = done.stdout.splitlines()[-2:]
    assert emulator.startswith("Skipped 2 tests: no RP2040 firmware file: run `make firmware`")
    assert long.startswith("Skipped the long tier") and "make test-long" in long
