"""Saves each board's title from the simulator, with no battery gauge, as the page has none."""

import sys
from pathlib import Path

from stackwell_host.boards import board_names, load_board
from stackwell_host.sim.circuit import on_plain_pins
from stackwell_host.sim.device import Device

for name in board_names():
    with Device(on_plain_pins(load_board(name))) as device:
        device.run(1500)
        device.settle()
        device.screenshot(Path(sys.argv[1], f"{name}.png"), scale=1)
