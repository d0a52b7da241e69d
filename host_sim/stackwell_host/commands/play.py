"""`stackwell play`: run the firmware on a simulated handheld."""

import argparse
import io
import math
from contextlib import closing, nullcontext

from stackwell.engine.rng import MAX_SEED
from stackwell.modes.shared.listing import all_modes
from stackwell_host import output, signals
from stackwell_host.boards import DEFAULT_BOARD, Board, load_board
from stackwell_host.bots.opponent import BotOpponent
from stackwell_host.bots.process import BotProcess
from stackwell_host.cable import tcp
from stackwell_host.cable.bridge import Bridge, Cable
from stackwell_host.cable.usb import UsbCable
from stackwell_host.commands._bot_options import add_bot_options
from stackwell_host.commands._options import whole_number
from stackwell_host.errors import UserError
from stackwell_host.paths import user_path
from stackwell_host.sim import starting
from stackwell_host.sim.crashes import refuse_crash
from stackwell_host.sim.device import Device
from stackwell_host.sim.preview import Preview
from stackwell_host.themes.reader import load_theme
from stackwell_host.user_data import Folder, data_root, lock

_TICK_MS = 1000 / 60
_HEADLESS_TICKS = 60
_MOST_TICKS = 1_000_000
_LONGEST_BOOT_MS = 5000
_CRASH_LOG = "crash.txt"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--board",
        metavar="B",
        default=DEFAULT_BOARD,
        help="a name from `stackwell boards`, or a board file (default: %(default)s)",
    )
    add(
        "--theme",
        metavar="DIR",
        help="show a built-in theme, or your own and again whenever a file of it is saved",
    )
    add("--mode", metavar="M", type=str.lower, help=f"start one of {', '.join(_mode_names())}")
    add(
        "--seed",
        metavar="N",
        type=whole_number(0, MAX_SEED),
        help="deal every new game the pieces of this seed",
    )
    add("--scale", metavar="N", type=whole_number(1, 16), help="enlarge the screen N times")
    add("--mute", action="store_true", help="play without sound")
    add(
        "--data",
        metavar="DIR",
        type=data_root,
        help="the folder that stands for the flash (default: your data folder; headless, none)",
    )
    add(
        "--headless",
        action="store_true",
        help="run without a window, as fast as possible unless linked",
    )
    add(
        "--ticks",
        metavar="N",
        type=whole_number(0, _MOST_TICKS),
        help=f"stop N/60 s after the screen lights up (headless default: {_HEADLESS_TICKS})",
    )
    add("--screenshot", metavar="F.png", type=user_path, help="save the last picture")
    link = parser.add_argument_group("a match against another player")
    add = link.add_mutually_exclusive_group().add_argument
    add(
        "--link",
        metavar="PORT",
        nargs="?",
        const="auto",
        help="a handheld on this serial port (default: the one Pico on USB)",
    )
    add(
        "--host",
        metavar="ADDRESS",
        nargs="?",
        const=tcp.LOOPBACK,
        type=tcp.address,
        help=f"wait for another simulator (default: {tcp.LOOPBACK}:{tcp.PORT}, this computer only)",
    )
    add("--join", metavar="ADDRESS", type=tcp.address, help="the simulator that waits there")
    add("--opponent", metavar="CMD", help="an outside bot: the program that plays, with no shell")
    add_bot_options(link)


def run(args: argparse.Namespace) -> None:
    board = load_board(args.board)
    _check_start(args)
    if args.screenshot:
        _check_screenshot(args)
    folder = None if args.data is None and args.headless else Folder(args.data)
    with lock.for_writing(folder.path) if folder else nullcontext():
        cable = _open_cable(args)
        with closing(cable) if cable else nullcontext():
            _play(board, folder, cable, args)


def _mode_names() -> list[str]:
    return [mode.name for mode in all_modes()]


def _check_start(args: argparse.Namespace) -> None:
    if args.mode is not None and args.mode not in _mode_names():
        raise UserError(f"unknown mode {args.mode!r}; use one of {', '.join(_mode_names())}")
    is_linked = any(each is not None for each in (args.link, args.host, args.join, args.opponent))
    if is_linked and (args.mode is not None or args.seed is not None):
        raise UserError("a match against another player has its own pieces; drop --mode and --seed")


def _open_cable(args: argparse.Namespace) -> Cable | None:
    if args.opponent is not None:
        return BotOpponent(BotProcess(args.opponent, args.bot_stderr), args.pps)
    if args.link is not None:
        return UsbCable(args.link)
    if args.host:
        return tcp.Host(args.host)
    return tcp.Guest(args.join) if args.join else None


def _play(
    board: Board, folder: Folder | None, cable: Cable | None, args: argparse.Namespace
) -> None:
    root = folder.root if folder else None
    with Device(board, extras=not args.headless, data_dir=root, console=io.StringIO()) as device:
        preview = None if args.theme is None else Preview(device, args.theme)
        _boot(device)
        if preview and not device.printed_exceptions:
            preview.show()
        if args.seed is not None and not device.printed_exceptions:
            starting.deal_from(device, args.seed)
        if args.mode is not None and not device.printed_exceptions:
            starting.start(device, args.mode)
        bridge = Bridge(device, cable) if cable and not device.printed_exceptions else None
        with closing(bridge) if bridge else nullcontext():
            if args.headless:
                ticks = _HEADLESS_TICKS if args.ticks is None else args.ticks
                (bridge or device).run(ticks * _TICK_MS)
                _take_screenshot(device, args)
            else:
                _play_in_window(device, args, preview, bridge)
        refuse_crash(device, folder.path / _CRASH_LOG if folder else None)


def _boot(device: Device) -> None:
    while device.running and not device.panel.lit and device.ms < _LONGEST_BOOT_MS:
        device.run(1)


def _play_in_window(
    device: Device, args: argparse.Namespace, preview: Preview | None, bridge: Bridge | None
) -> None:
    from stackwell_host.sim.desktop.session import Session

    until_ms = math.inf if args.ticks is None else device.ms + args.ticks * _TICK_MS

    def between() -> None:
        if preview and not device.printed_exceptions:
            preview.poll()
        if bridge:
            bridge.carry()

    session = Session(device, scale=args.scale, mute=args.mute)
    with signals.deferred(session.stop), closing(session):  # or a second Ctrl-C would stop the save
        try:
            session.run(until_ms, between)
            _take_screenshot(device, args)
        finally:
            session.put_away()


def _check_screenshot(args: argparse.Namespace) -> None:
    path = args.screenshot
    if path.suffix.lower() != ".png":
        raise UserError(f"the screenshot {path} would be a PNG picture; end its name with .png")
    theme_files = () if args.theme is None else load_theme(args.theme).files
    output.check(path, output.PNG, inputs=[user_path(args.board), *theme_files])


def _take_screenshot(device: Device, args: argparse.Namespace) -> None:
    path, scale = args.screenshot, args.scale or 1
    if path is None:
        return
    device.settle()
    with output.draft(path) as file:
        device.image(scale).save(file, "PNG")
