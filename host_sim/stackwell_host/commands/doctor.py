"""`stackwell doctor`: report on a handheld, then run the self-test on it."""

import argparse
import contextlib
import sys

from stackwell_host.build import game as build
from stackwell_host.build import layout
from stackwell_host.commands._options import add_port
from stackwell_host.doctor import crash_log
from stackwell_host.doctor.report import Report
from stackwell_host.errors import UserError
from stackwell_host.install import device, installed_board, ports
from stackwell_host.install.session import SILENCE_S, DeviceError, Session, agent, call

CRASH_LOG_BYTES = 2048
MAX_SECONDS = 3600
TIMING_S = 180  # it takes 8 s on the emulated chip's clock, and far longer on a slow emulator
_MOUNT = "from stackwell_fw.boot import mount; mount()"
_ANSWERS = {"y": "yes", "yes": "yes", "n": "NO", "no": "NO"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_port(parser)
    parser.add_argument(
        "--seconds",
        type=int,
        default=30,
        metavar="N",
        help="how long the self-test runs (default: %(default)s)",
    )
    parser.add_argument(
        "--report",
        action="store_true",
        help="ask what you saw, and print one block to paste into a bug report",
    )


def run(args: argparse.Namespace) -> None:
    if not 0 <= args.seconds <= MAX_SECONDS:
        raise UserError(f"--seconds is {args.seconds}; give a number from 0 to {MAX_SECONDS}")
    session, report = Session(ports.choose(args.port)), Report()
    if not args.report:
        _examine(session, report)
        _self_test(session, report, args.seconds)
        return
    try:
        with contextlib.redirect_stdout(sys.stderr):  # so that `> report.txt` gets the block alone
            _interview(session, report, args.seconds)
    except UserError as error:
        report.stopped = str(error).partition(";")[0].replace(session.port, "its port")
        raise
    finally:
        for line in report.block():
            _say(line)


def _interview(session: Session, report: Report, seconds: int) -> None:
    _examine(session, report)
    _time_the_game(session, report)
    asking = sys.stdin.isatty()
    if asking:
        print("Watch the handheld. Afterwards you will be asked:")
        print(*(f"  {question}" for question in report.questions().values()), sep="\n")
    _self_test(session, report, seconds)
    if asking:
        for name, question in report.questions().items():
            print(f"{question} [y/n] ", end="", flush=True)
            report.answers[name] = _ANSWERS.get(sys.stdin.readline().strip().lower(), "unsure")


def _time_the_game(session: Session, report: Report) -> None:
    print("Timing a few seconds of play; your saves are not touched", flush=True)
    try:
        steps = [_MOUNT, "from stackwell_fw.timing import main", "main()"]
        session.run(steps, on_text=report.self_test.append, silence=TIMING_S)
    except DeviceError as error:
        report.self_test.append(f"Times: not measured ({error.cause})")


def _examine(session: Session, report: Report) -> None:
    def note(fact: str) -> None:
        report.facts.append(fact)
        _say(fact)

    firmware = device.identify(session)
    note(f"Firmware: {firmware}")
    device.check_firmware(firmware)
    steps = [call("sizes"), call("tail", f"/{layout.PACK}", build.STAMP_BYTES)]
    steps.append(call("tail", f"/{layout.CRASH_LOG}", CRASH_LOG_BYTES))
    (heap, free_heap, flash, free_flash), stamp, log = session.ask([agent(), *steps])
    note(f"Memory: {free_heap // 1024} KB free before the game loads, of {heap} bytes")
    note(f"Flash: {free_flash // 1024} KB free of {flash // 1024}")
    note(f"Game: {'not installed' if stamp is None else _describe_build(_text(stamp))}")
    report.settings = installed_board.read_settings(session)
    report.crash = crash_log.readable(_text(log or ""))
    _say("Last crash:" if report.crash else "Last crash: none")
    for line in report.crash:
        _say(f"  {line}")
    if problem := device.shortfall(firmware):
        raise UserError(f"this firmware {problem}; {device.CHANGE_FIRMWARE}")
    if stamp is None:
        raise UserError(
            "the game is not installed, so there is no self-test; run `stackwell flash`"
        )


def _describe_build(stamp: str) -> str:
    installed, here = build.build_id_in(stamp), build.build_id()
    if installed == here:
        return f"build {here}, from these sources"
    return f"{f'build {installed}' if installed else 'an unknown build'}, not from these sources"


def _self_test(session: Session, report: Report, seconds: int) -> None:
    def note(line: str) -> None:
        report.self_test.append(line)
        _say(line)

    steps = [
        _MOUNT,
        "from stackwell_fw.selftest import main",
        call("main", seconds),
    ]
    try:
        session.run(steps, on_text=note, restart=True, silence=seconds + SILENCE_S)
    except DeviceError as error:
        raise UserError(
            f"the self-test stopped with {error.cause}; check the board file and flash again"
        ) from error
    except KeyboardInterrupt:
        with contextlib.suppress(UserError):
            session.run([], restart=True)


def _text(hexadecimal: str) -> str:
    return bytes.fromhex(hexadecimal).decode(errors="replace")


def _say(text: str) -> None:
    """Print text from the device, which must not be able to steer the terminal."""
    print("".join(char if char.isprintable() else "?" for char in text), flush=True)
