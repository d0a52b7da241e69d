"""The options of the commands that run an outside bot."""

import argparse
import math

DEFAULT_PACE = 2.0
_SLOWEST, _FASTEST = 0.1, 60


def add_bot_options(group: argparse._ActionsContainer) -> None:
    group.add_argument(
        "--pps",
        type=_pace,
        default=DEFAULT_PACE,
        metavar="N",
        help="the most pieces that the outside bot plays in a second (default: %(default)g)",
    )
    group.add_argument(
        "--bot-stderr", action="store_true", help="show what the outside bot writes to stderr"
    )


def _pace(text: str) -> float:
    try:
        pace = float(text)
    except ValueError:
        pace = math.nan
    if not _SLOWEST <= pace <= _FASTEST:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from {_SLOWEST} to {_FASTEST}")
    return pace
