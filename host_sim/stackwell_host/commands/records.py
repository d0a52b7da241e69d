"""`stackwell records`: print a player's records, medals and history, or export them."""

import argparse
import json
import sys

from stackwell_host.records import export, report, text
from stackwell_host.user_data import data_root, open_data


def configure(parser: argparse.ArgumentParser) -> None:
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--data", metavar="DIR", type=data_root, help="as for `stackwell play`")
    place.add_argument(
        "--port",
        metavar="P",
        nargs="?",
        const="auto",
        help="read a handheld instead (default: the one Pico on USB)",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print them as one JSON object")
    form.add_argument("--csv", action="store_true", help="print them as one table of CSV")


def run(args: argparse.Namespace) -> None:
    with open_data(port=args.port, data=args.data, writing=False) as place:
        found = report.read(place)
    if args.json:
        print(json.dumps(found))
    elif args.csv:
        export.write_csv(found, sys.stdout)
    else:
        print(text.describe(found))
