import platform

import pytest

from tests.soak import unix_build


@pytest.fixture
def unix_port(micropython):
    if platform.machine() != "x86_64":
        pytest.skip("the unix port runs viper code only on x86-64")
    return micropython


@pytest.fixture
def run_script(unix_port, tmp_path):
    """Runs `main(image, *arguments)` of a script here on new flash, and gives its lines' words."""

    def run(script, board, *arguments):
        source = unix_build.program(script, tmp_path, board)
        said = unix_port(source, *map(str, arguments), heap=unix_build.HEAP, timeout=600)
        return [line.split() for line in said.splitlines()]

    return run
