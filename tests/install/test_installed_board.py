"""An upgrade with no --board knows each board as the first release installed it."""

from pathlib import Path

import pytest

from stackwell_host.boards import load_board
from stackwell_host.build import layout
from stackwell_host.build.game import compile_module
from stackwell_host.commands import flash
from tests.install.test_flash import small_game

RELEASED = Path(__file__).with_name("released_boards.txt").read_text().split("\n\n")
MODULES = {module.split("'")[1]: module for module in RELEASED}


@pytest.mark.parametrize("name", MODULES)
def test_it_gets_today_s_settings_of_the_same_board(stackwell, plug_in, monkeypatch, name):
    monkeypatch.setattr(flash, "device_files", small_game)
    pico = plug_in({layout.BOARD_FILES[0]: compile_module("board.py", MODULES[name].encode())})
    stackwell("flash", "--port", pico.port)
    assert pico.files() == small_game(load_board(name))
