"""`stackwell theme`: start a theme, or print one as it was understood."""

import argparse
import shlex

from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.paths import user_path
from stackwell_host.themes import compiler
from stackwell_host.themes.folder import INI_NAME, built_in_folders
from stackwell_host.themes.legibility import unreadable_text
from stackwell_host.themes.reader import load_theme
from stackwell_host.themes.report import describe
from stackwell_host.themes.starter import write_copy, write_starter


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    new = actions.add_parser("new", help="write a commented starter theme")
    new.add_argument("folder", metavar="DIR", type=user_path, help="the folder to write it in")
    new.add_argument(
        "--from",
        dest="built_in",
        metavar="NAME",
        help=f"start from a copy of a built-in theme: {', '.join(built_in_folders())}",
    )
    new.set_defaults(action=_new)
    check = actions.add_parser("check", help="print a theme as understood, and its size")
    check.add_argument(
        "theme", metavar="DIR", help=f"a theme's folder, zip file or {INI_NAME}, or a built-in name"
    )
    check.add_argument(
        "--board",
        default=DEFAULT_BOARD,
        metavar="B",
        help="a board's name or file (default: %(default)s)",
    )
    check.set_defaults(action=_check)


def run(args: argparse.Namespace) -> None:
    args.action(args)


def _new(args: argparse.Namespace) -> None:
    if args.built_in is None:
        write_starter(args.folder)
    else:
        write_copy(args.folder, args.built_in)
    print(f"Wrote {args.folder / INI_NAME}. To see it, and each change as you save it:")
    print(f"  stackwell play --theme {shlex.quote(str(args.folder))}")


def _check(args: argparse.Namespace) -> None:
    board = load_board(args.board)
    theme = load_theme(args.theme)
    screen = (board.width, board.height)
    file = compiler.pack(theme, screen)
    memory = sum(compiler.ram_needed(compiler.read_sections(file), screen).values())
    print(describe(theme))
    print(
        f"; On {board.id}: {len(file):,} bytes of flash, and {memory:,} of the"
        f" {compiler.MAX_RAM:,} bytes of memory that a theme may take."
    )
    for warning in unreadable_text(theme):
        print(f"; Warning: {warning}")
