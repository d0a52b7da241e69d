"""`stackwell boards`: list the built-in handhelds, check a board file, or make one."""

import argparse

from stackwell_host.boards import DEFAULT_BOARD, Board, board_names, load_board
from stackwell_host.commands._options import add_port
from stackwell_host.errors import UserError
from stackwell_host.paths import user_path

_HEADINGS = ("BOARD", "HANDHELD", "SCREEN", "BUTTONS", "SOUND", "BATTERY")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board",
        nargs="?",
        help="a board's name or file: check it, and print its pins. Or `new`, with FILE",
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        type=user_path,
        help="after `new`: the board file to write, by testing the handheld that is plugged in",
    )
    add_port(parser)


def run(args: argparse.Namespace) -> None:
    if args.board == "new":
        _make_new(args)
        return
    if args.file or args.port:
        raise UserError("FILE and --port go with `stackwell boards new FILE`; check one at a time")
    if args.board is None:
        _print_table([load_board(name) for name in board_names()])
        print(f"\n--board takes one of these (default: {DEFAULT_BOARD}) or your own .py file.")
        print("`stackwell boards new FILE` writes one for your own wiring.")
        return
    board = load_board(args.board)
    _print_table([board])
    print()
    for use, pin in sorted(board.pins(), key=lambda entry: entry[1]):
        print(f"GP{pin:<4}{use}")


def _make_new(args: argparse.Namespace) -> None:
    from stackwell_host.new_board.interview import make_board_file

    if not args.file:
        raise UserError("name the file to write, as in `stackwell boards new mine.py`")
    make_board_file(args.file, args.port)


def _row(board: Board) -> tuple[str, ...]:
    sound = "I2S" if board.i2s else "-" if board.buzzer is None else "buzzer"
    screen = f"{board.width}x{board.height} {board.controller.upper()}"
    battery = "gauge" if board.battery or board.keyboard else "-"
    return board.id, board.name, screen, str(len(board.button_names)), sound, battery


def _print_table(boards: list[Board]) -> None:
    rows = [_HEADINGS, *map(_row, boards)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
