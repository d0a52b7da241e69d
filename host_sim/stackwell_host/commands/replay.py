"""`stackwell replay`: watch a replay, check it, or render it as a GIF."""

import argparse
import json
import sys
from contextlib import closing

from stackwell.engine.rules import TICKS_PER_SECOND
from stackwell.engine.text import summary
from stackwell.formats.replay_file import SUFFIX
from stackwell.replay.replay import Replay
from stackwell_host import output
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.commands._options import whole_number
from stackwell_host.errors import UserError
from stackwell_host.merge.replays import keep
from stackwell_host.paths import user_path
from stackwell_host.replays import files
from stackwell_host.user_data import data_root, open_data, simulator_root

_LINGER_MS = 3000
_LOOK_MS = 200
_MOST_SECONDS = 360_000


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        help=f"a replay, or one of the simulator's own: {', '.join(files.SHORT_NAMES)}",
    )
    add("--json", action="store_true", help="rerun it, check its result and print that as JSON")
    add("--gif", metavar="OUT", type=user_path, help="render it as a GIF")
    add(
        "--add",
        action="store_true",
        help="keep it among the simulator's REPLAYS, or with --port a handheld's",
    )
    add("--port", metavar="P", nargs="?", const="auto", help="with --add: the handheld's port")
    add("--board", metavar="B", default=DEFAULT_BOARD, help="the handheld (default: %(default)s)")
    add("--scale", metavar="N", type=whole_number(1, 16), help="enlarge the screen N times")
    add("--mute", action="store_true", help="watch without sound")
    add("--data", metavar="DIR", type=data_root, help="as for `stackwell play`")
    gif = parser.add_argument_group("with --gif").add_argument
    gif("--speed", metavar="N", type=whole_number(1, 16), help="N times as fast")
    gif(
        "--start",
        metavar="S",
        type=whole_number(0, _MOST_SECONDS),
        help="skip S seconds of the replay",
    )
    gif(
        "--seconds",
        metavar="S",
        type=whole_number(1, _MOST_SECONDS),
        help="take only S seconds of it",
    )


def run(args: argparse.Namespace) -> None:
    if not args.gif and (args.speed, args.start, args.seconds) != (None, None, None):
        raise UserError("--speed, --start and --seconds shape a GIF; add --gif OUT")
    if args.port and not args.add:
        raise UserError("--port says where to add the replay; give --add too")
    if args.gif and args.gif.suffix.lower() != ".gif":
        raise UserError(f"{args.gif} would be a GIF; end its name with .gif")
    path = files.find(args.file, args.data)
    if args.gif:
        output.check(args.gif, output.GIF, inputs=[path, user_path(args.board)])
    content, replay = files.read(path)
    game = files.rerun(replay)
    if problem := files.difference(replay, game):
        raise UserError(f"{path} does not match its result: {problem}; record it again")
    if replay.cut:
        print(
            f"{path} is cut: it shows {game.score.pieces} of {replay.pieces} pieces, "
            "so its result cannot be confirmed.",
            file=sys.stderr,
        )
    if args.add:
        _add(path.name, content, args)
    if args.gif:
        _render(content, replay, args)
    elif not (args.json or args.add):
        _watch(content, args)
    if args.json:
        print(json.dumps(summary(game)))


def _add(name: str, content: bytes, args: argparse.Namespace) -> None:
    with open_data(port=args.port, data=args.data) as place:
        there = place.read(each for each in place.names() if each.endswith(SUFFIX))
        name = keep(dict(there), name, content)
        if name not in there:
            place.write({name: content})
        verb = "It is already" if name in there else "Added it"
        print(
            f"{verb} among the REPLAYS of {place}, as {name}.",
            file=sys.stderr if args.json else None,
        )


def _render(content: bytes, replay: Replay, args: argparse.Namespace) -> None:
    from stackwell_host.replays.film import Shot, film
    from stackwell_host.replays.theatre import show

    length = replay.length / TICKS_PER_SECOND
    start = args.start or 0
    if start > length:
        raise UserError(f"the replay lasts {length:.1f} s; give an earlier --start")
    end = min(length, start + (args.seconds or length))
    shot = Shot(start * 1000, end * 1000, end == length, args.speed or 1, args.scale or 1)
    with show(content, load_board(args.board)) as showing:
        film(showing, shot, args.gif)
    print(f"Wrote {args.gif} ({-(-args.gif.stat().st_size // 1024)} KB).", file=sys.stderr)


def _watch(content: bytes, args: argparse.Namespace) -> None:
    from stackwell_host.replays.theatre import show
    from stackwell_host.sim.desktop.session import Session

    keys = args.data or simulator_root()
    with (
        show(content, load_board(args.board), extras=True) as showing,
        closing(
            Session(showing.device, scale=args.scale, mute=args.mute, keys_dir=keys)
        ) as session,
    ):
        device = showing.device
        while not showing.over:
            until = device.ms + _LOOK_MS
            session.run(until)
            if device.ms < until:  # the window was closed
                return
        session.run(device.ms + _LINGER_MS)
