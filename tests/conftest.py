"""Fixtures for the two interpreters that a machine may lack, and repeatable property tests."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support import tiers, unix_port
from tests.support.firmware import NO_FIRMWARE, firmware_file

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def micropython():
    """`micropython(source or path, *arguments)` runs on the unix port and returns its stdout."""
    if reason := unix_port.why_missing():
        pytest.skip(reason)
    return unix_port.run


@pytest.fixture(scope="session")
def uf2():
    """The path of the official firmware, for the emulator."""
    return firmware_file() or pytest.skip(NO_FIRMWARE)


@pytest.fixture
def report(record_property):
    """`report(line)` has a figure printed at the end of the run."""
    return lambda line: record_property(tiers.FIGURE, line)


def pytest_configure(config):
    # Apart from the user's: a test may build with part of the compiler replaced.
    os.environ["STACKWELL_BUILD_CACHE"] = str(config.rootpath / ".pytest_cache" / "builds")
    config.pluginmanager.register(tiers)
    # A background job starts with Ctrl-C ignored, and so would its children. Tests send it to both.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    if firmware_file() is None:
        for item in items:
            if item.get_closest_marker("emulator"):
                item.add_marker(pytest.mark.skip(reason=NO_FIRMWARE))
