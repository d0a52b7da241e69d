"""`stackwell bot`: let a bot play one seeded game, and print where it ends."""

import argparse
import json
import sys
from contextlib import closing

from stackwell.bot.player import SLICES_PER_TICK
from stackwell.engine.game import OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.rng import MAX_SEED
from stackwell.engine.text import summary
from stackwell.formats.envelope import REPLAY
from stackwell.formats.replay_file import pack
from stackwell.programs.home.ladder import BELOW_FIRST_RUNG, RUNGS
from stackwell.replay.recorder import MAX_INPUT, Recorder
from stackwell.versus.rounds import Match
from stackwell_host import output
from stackwell_host.bots.built_in import Player, SoloPlayer, VersusPlayer
from stackwell_host.bots.conversation import Conversation
from stackwell_host.bots.player import OutsidePlayer
from stackwell_host.bots.process import BotProcess
from stackwell_host.bots.protocol import is_modern
from stackwell_host.commands._bot_options import add_bot_options
from stackwell_host.commands._options import whole_number
from stackwell_host.errors import UserError
from stackwell_host.paths import user_path

DEFAULT_PIECES = 1000
MAX_PIECES = 100_000
_LONGEST_THOUGHT_MS = 60_000
_REPLAY = output.Kind("a replay", REPLAY)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mode", help=f"one of {', '.join(MODES)} (default: marathon)")
    parser.add_argument("--seed", type=int, default=0, help=f"0 (the default) to {MAX_SEED}")
    parser.add_argument(
        "--pieces",
        type=int,
        metavar="N",
        help=f"stop after N pieces, 1 to {MAX_PIECES} "
        f"(default: {DEFAULT_PIECES}, or the whole match with --against)",
    )
    parser.add_argument("--record", type=user_path, metavar="F", help="save the game as a replay")
    ladder, rung = parser.add_argument_group("the ladder of Versus"), whole_number(1, RUNGS)
    ladder.add_argument("--rung", type=rung, metavar="N", help=f"the rung that plays, 1 to {RUNGS}")
    ladder.add_argument("--against", type=rung, metavar="M", help="the rung that is its opponent")
    outside = parser.add_argument_group("an outside bot")
    outside.add_argument("--command", metavar="CMD", help="the program that plays, with no shell")
    outside.add_argument(
        "--think",
        type=whole_number(0, _LONGEST_THOUGHT_MS),
        default=0,
        metavar="MS",
        help="let it think this long before it is asked for each move (default: 0)",
    )
    add_bot_options(outside)


def _check(args: argparse.Namespace) -> None:
    """And fill in the defaults that depend on other options."""
    on_ladder = args.rung or args.against
    if args.mode is None:
        args.mode = "versus" if on_ladder else "marathon"
    if args.pieces is None:
        args.pieces = MAX_PIECES if args.against else DEFAULT_PIECES
    if args.mode.lower() not in MODES:
        raise UserError(f"unknown mode {args.mode!r}; use one of {', '.join(MODES)}")
    if on_ladder and args.mode.lower() != "versus":
        raise UserError(f"--rung and --against are for --mode versus, not {args.mode}")
    if args.rung and args.command is not None:
        raise UserError("--rung and --command both name the player; for its opponent use --against")
    if not 0 <= args.seed <= MAX_SEED:
        raise UserError(f"the seed {args.seed} is out of range; use 0 to {MAX_SEED}")
    if not 1 <= args.pieces <= MAX_PIECES:
        raise UserError(f"--pieces {args.pieces} is out of range; use 1 to {MAX_PIECES}")


def run(args: argparse.Namespace) -> None:
    _check(args)
    mode = args.mode.lower()
    arguments = [BELOW_FIRST_RUNG + args.against] if args.against else []
    if args.record:
        output.check(args.record, _REPLAY)
    game = Game(MODES[mode](*arguments), Handling(), args.seed)
    recorder = Recorder(game, capacity=MAX_INPUT)
    if args.rung:
        assert isinstance(game.mechanic, Match)
        player = VersusPlayer(game.mechanic, BELOW_FIRST_RUNG + args.rung)
        play_with(player, game, args.pieces, recorder)
    elif args.command is None:
        play(game, args.pieces, recorder)
    elif is_modern(game.rules):
        _play_outside_bot(game, recorder, args)
    else:
        raise UserError(f"an outside bot needs the modern rules, which {mode} does not have")
    if args.record:
        output.write(args.record, pack(mode, arguments, game, recorder), make_folders=False)
        if recorder.cut:
            print(
                f"stackwell: the replay is cut at {MAX_INPUT:,} bytes of input; "
                "give a smaller --pieces for a whole one",
                file=sys.stderr,
            )
    print(json.dumps(summary(game)))


def play_seed(mode: str, seed: int, pieces: int = DEFAULT_PIECES) -> Game:
    """One game with the mode's default options, as it stands at its end."""
    return play(Game(MODES[mode](), Handling(), seed), pieces)


def play(
    game: Game,
    pieces: int = DEFAULT_PIECES,
    recorder: Recorder | None = None,
    slices: int = SLICES_PER_TICK,
) -> Game:
    """Let the built-in player play until the end, or that many pieces."""
    match = game.mechanic
    player = VersusPlayer(match) if isinstance(match, Match) else SoloPlayer(game, slices)
    return play_with(player, game, pieces, recorder)


def play_with(player: Player, game: Game, pieces: int, recorder: Recorder | None = None) -> Game:
    """Tick by tick, as the handheld does."""
    while game.phase != OVER and game.score.pieces < pieces:
        game.tick()
        if recorder:
            recorder.clock += 1
        for key in player.taps() if game.score.pieces < pieces else ():
            game.press(key)
            game.release(key)
            if recorder:
                recorder.press(key)
                recorder.release(key)
    return game


def _play_outside_bot(game: Game, recorder: Recorder, args: argparse.Namespace) -> None:
    with closing(BotProcess(args.command, args.bot_stderr)) as process:
        conversation = Conversation(process, game, args.think / 1000)
        play_with(OutsidePlayer(conversation, game, args.pps), game, args.pieces, recorder)
        conversation.stop()
