"""`stackwell flash`: build the game and install it on a handheld."""

import argparse

from stackwell_host.boards import DEFAULT_BOARD, Board, load_board
from stackwell_host.build import compiler, layout
from stackwell_host.build.game import device_files
from stackwell_host.commands._options import add_port
from stackwell_host.errors import UserError
from stackwell_host.install import (
    bootsel,
    device,
    firmware_change,
    installed_board,
    kept_modes,
    launchers,
    ports,
    thumby_color,
)
from stackwell_host.install.plan import Plan, plan_install, theme_path, user_themes
from stackwell_host.install.session import Session
from stackwell_host.install.transfer import carry_out
from stackwell_host.mode_files.adding import added
from stackwell_host.mode_files.screen_trial import play_added_modes
from stackwell_host.paths import user_path
from stackwell_host.themes import library
from stackwell_host.themes.source import is_zip


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        metavar="B",
        help=f"a board's name or file (default: the one installed, else {DEFAULT_BOARD})",
    )
    add_port(parser)
    parser.add_argument(
        "--theme", action="append", default=[], metavar="DIR", help="add a theme (repeatable)"
    )
    parser.add_argument(
        "--remove-theme",
        action="append",
        default=[],
        metavar="NAME",
        help="take off a theme that --theme added, by its folder's name (repeatable)",
    )
    parser.add_argument(
        "--remove-mode",
        action="append",
        default=[],
        type=str.lower,
        metavar="NAME",
        help="take off a mode that --mode-file added; its records stay (repeatable)",
    )
    group = parser.add_argument_group(
        "for a Pico with no MicroPython, or with a build that the game cannot use"
    )
    group.add_argument(
        "--uf2", type=user_path, metavar="FILE", help="install this MicroPython build"
    )
    group.add_argument(
        "--drive", type=user_path, metavar="DIR", help="where its drive is mounted in BOOTSEL mode"
    )
    group.add_argument("--yes", action="store_true", help="replace its firmware without asking")


def run(args: argparse.Namespace) -> None:
    board = load_board(args.board) if args.board else None
    compiler.require()
    # A theme's or a mode's mistakes come out before the handheld is touched.
    library.user_files(args.theme, board or load_board(DEFAULT_BOARD))
    play_added_modes()
    session, firmware = _connect(args, board or load_board(DEFAULT_BOARD))
    device.check_firmware(firmware)
    firmware_change.put_back(session, firmware.serial)
    contents = device.survey(session)
    board = board or _installed_board(session, contents, firmware)
    thumby_color.check(firmware, board)
    device.check_radio(firmware.machine, board)
    unwanted = [_installed_theme(name, contents) for name in args.remove_theme]
    with added(kept_modes.to_keep(contents, args.remove_mode)):
        plan = plan_install(device_files(board, args.theme), contents, unwanted)
        kept_modes.remember()
    _announce_main(plan, session)
    _announce(plan, board)
    _announce_themes(plan, contents)
    _announce_modes(plan, contents)
    carry_out(plan, session, "flash")
    start = "Choose Stackwell among the games" if board.launcher else "The game is starting"
    print(f"Verified. {start}; if the screen looks wrong, run `stackwell doctor`.")


def _connect(args: argparse.Namespace, board: Board) -> tuple[Session, device.Firmware]:
    """The handheld, after any change of firmware that it needs."""
    if drive := _bootsel_drive(args):
        thumby_color.refuse_firmware_change(board)
        others = set(ports.picos())
        bootsel.install_micropython(drive, board, args.uf2, agreed=args.yes)
        return _restarted(bootsel.port_after_restart(args.port, others))
    session, firmware = _identified(ports.choose(args.port))
    if not device.shortfall(firmware):
        if args.uf2:
            print(f"Keeping that firmware; to have {args.uf2} in its place, {ports.ENTER_BOOTSEL}")
        return session, firmware
    thumby_color.refuse_firmware_change(board, firmware)
    new = firmware_change.ask(firmware, board, args.uf2, agreed=args.yes)
    firmware_change.copy_files(session, firmware, new, device_files(board, args.theme))
    port = firmware_change.write_firmware(session, new, args.drive, args.port)
    return _restarted(port, firmware.serial)


def _bootsel_drive(args: argparse.Namespace) -> bootsel.Drive | None:
    running = args.port or ports.picos()
    if args.drive:
        drive = bootsel.drive_at(args.drive)
    elif args.uf2:
        drive = bootsel.find_drive()
    else:
        return None if running else bootsel.find_drive()
    if not drive and not running:
        raise UserError(
            f"no Pico in BOOTSEL mode is mounted{f' at {args.drive}' if args.drive else ''};"
            f" {ports.ENTER_BOOTSEL}, and name its drive with --drive"
        )
    return drive


def _identified(port: str) -> tuple[Session, device.Firmware]:
    session = Session(port)
    firmware = device.identify(session)
    print(f"Found {firmware} at {port}", flush=True)
    return session, firmware


def _restarted(port: str, serial: str | None = None) -> tuple[Session, device.Firmware]:
    session, firmware = _identified(port)
    if serial not in (None, firmware.serial):
        raise UserError(f"{port} is another board; unplug it and run `stackwell flash` again")
    if problem := device.shortfall(firmware):
        raise UserError(f"the new firmware {problem}; run `stackwell flash` with no --uf2")
    return session, firmware


def _installed_board(
    session: Session, contents: device.Contents, firmware: device.Firmware
) -> Board:
    """An upgrade without --board must not swap someone's wiring for the default."""
    if layout.BOARD_FILES[0] not in contents.files:
        return load_board(
            thumby_color.BOARD if thumby_color.is_running(firmware) else DEFAULT_BOARD
        )
    if board := installed_board.built_in(installed_board.read_settings(session) or {}):
        return board
    raise UserError(
        "this handheld was set up from your own board file, or by a later release;"
        " name its board with --board"
    )


def _installed_theme(name: str, contents: device.Contents) -> str:
    themes = user_themes(contents)
    given = user_path(name).absolute()
    path = theme_path(library.user_slug(given.stem if is_zip(given) else given.name))
    if path not in themes.values():
        mend = f"yours are {', '.join(themes)}" if themes else "it has only the built-in ones"
        raise UserError(f"the handheld has no theme of yours named {name!r}; {mend}")
    return path


def _announce_themes(plan: Plan, contents: device.Contents) -> None:
    for name, path in user_themes(contents).items():
        if path not in plan.copy:
            print(f"{'Removing' if path in plan.remove else 'Keeping'} your theme {name}")


def _announce_modes(plan: Plan, contents: device.Contents) -> None:
    for name in kept_modes.installed(contents):
        if (path := f"{layout.ADDED_MODES}/{name}.py") not in plan.copy:
            print(f"{'Removing' if path in plan.remove else 'Keeping'} your mode {name}")


def _announce_main(plan: Plan, session: Session) -> None:
    if not plan.rename:
        return
    if launchers.among([layout.MAIN], session):
        print(f"Keeping your edited copy of the game's main.py as {plan.rename[1]}")
    else:
        print(f"Keeping your main.py as {plan.rename[1]}; `stackwell uninstall` puts it back")


def _announce(plan: Plan, board: Board) -> None:
    if plan.copy:
        size = sum(map(len, plan.copy.values())) / 1024
        print(f"Copying {len(plan.copy)} files, {size:.0f} KB, for {board.name}", flush=True)
    else:
        print(f"Already up to date for {board.name}")
