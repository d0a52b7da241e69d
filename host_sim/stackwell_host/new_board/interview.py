"""The whole of it, in order: the screen, the stick, the buttons, the buzzer, and the file."""

import contextlib
import os
from pathlib import Path

from stackwell_host import output
from stackwell_host.boards import load_board
from stackwell_host.errors import UserError
from stackwell_host.install import device, ports
from stackwell_host.install.session import LinkError, Session
from stackwell_host.new_board import board_file, controls
from stackwell_host.new_board.probe import Probe, Settings
from stackwell_host.new_board.questions import Pins
from stackwell_host.new_board.screen import Screen, ask_wiring


def make_board_file(path: Path, port: str | None) -> None:
    _check_path(path)
    session = Session(ports.choose(port))
    firmware = device.identify(session)
    try:
        device.check_firmware(firmware)
        print(f"Found {firmware} at {session.port}")
        print("This drives only the pins that you name, and installs nothing. Ctrl-C stops it.\n")
        settings = interview(Probe(session))
    finally:
        with contextlib.suppress(LinkError):  # a restart lets go of every pin
            session.run([], restart=True)
    output.write(path, board_file.source(settings).encode())
    load_board(path)
    print(f'\nWrote {path}. To install the game:\n  stackwell flash --board "{path}"')


def interview(probe: Probe) -> Settings:
    pins = Pins()
    screen = Screen(probe, ask_wiring(pins))
    screen.identify()
    stick = controls.learn_stick(probe, pins)
    buttons = controls.learn_buttons(probe, pins, has_stick=bool(stick))
    buzzer = controls.learn_buzzer(probe, pins, screen.settings["BACKLIGHT"])
    return screen.settings | stick | buttons | buzzer


def _check_path(path: Path) -> None:
    """Before any question, so that no answers are wasted."""
    if path.suffix != ".py":
        raise UserError(f"{path} would be a board file; end its name with .py")
    if os.path.lexists(path):
        raise UserError(f"{path} exists already; name a new file")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise UserError(f"cannot write in {folder}; choose another path")
