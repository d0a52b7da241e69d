"""`stackwell bot`: let the built-in player play one seeded game, and print where it ends."""

import argparse
import json
import sys

from stackwell.bot.fighter import STRONGEST, Fighter
from stackwell.bot.player import NO_KEY, SLICES_PER_TICK, Bot
from stackwell.engine.game import OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.rng import MAX_SEED
from stackwell.engine.text import summary
from stackwell.formats.envelope import REPLAY
from stackwell.formats.replay_file import pack
from stackwell.replay.recorder import CAPACITY, Recorder
from stackwell.versus.rounds import Match
from stackwell_host import output
from stackwell_host.errors import UserError
from stackwell_host.paths import user_path

DEFAULT_PIECES = 1000
MAX_PIECES = 100_000
_REPLAY = output.Kind("a replay", REPLAY)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mode", default="marathon", help=f"one of {', '.join(MODES)}")
    parser.add_argument("--seed", type=int, default=0, help=f"0 (the default) to {MAX_SEED}")
    parser.add_argument(
        "--pieces",
        type=int,
        default=DEFAULT_PIECES,
        metavar="N",
        help=f"stop after N pieces, 1 to {MAX_PIECES} (default: {DEFAULT_PIECES})",
    )
    parser.add_argument("--record", type=user_path, metavar="F", help="save the game as a replay")


def run(args: argparse.Namespace) -> None:
    mode = args.mode.lower()
    if mode not in MODES:
        raise UserError(f"unknown mode {args.mode!r}; use one of {', '.join(MODES)}")
    if not 0 <= args.seed <= MAX_SEED:
        raise UserError(f"the seed {args.seed} is out of range; use 0 to {MAX_SEED}")
    if not 1 <= args.pieces <= MAX_PIECES:
        raise UserError(f"--pieces {args.pieces} is out of range; use 1 to {MAX_PIECES}")
    if args.record:
        output.check(args.record, _REPLAY)
    game = Game(MODES[mode](), Handling(), args.seed)
    recorder = Recorder(game)
    play(game, args.pieces, recorder)
    if args.record:
        output.write(args.record, pack(mode, [], game, recorder), make_folders=False)
        if recorder.cut:
            print(
                f"stackwell: the replay is cut at {CAPACITY} bytes of input; "
                "give a smaller --pieces for a whole one",
                file=sys.stderr,
            )
    print(json.dumps(summary(game)))


def play_seed(mode: str, seed: int, pieces: int = DEFAULT_PIECES) -> Game:
    """One game with the mode's default options, as it stands at its end."""
    return play(Game(MODES[mode](), Handling(), seed), pieces)


class _VersusBot:
    """The strongest level, with the calls of `Bot`."""

    def __init__(self, game: Game) -> None:
        self._match = game.mechanic
        self._fighter = Fighter(game, STRONGEST)

    def think(self) -> bool:
        while self._fighter.think():  # it keeps to its own number of slices
            pass
        return False

    def next_key(self) -> int:
        assert isinstance(self._match, Match)
        if self._match.verdict:
            self._fighter.forget()
        return self._fighter.next_key(self._match.incoming)


def play(
    game: Game,
    pieces: int = DEFAULT_PIECES,
    recorder: Recorder | None = None,
    slices: int = SLICES_PER_TICK,
) -> Game:
    """Play tick by tick, as the handheld does, until the end or that many pieces."""
    bot = _VersusBot(game) if isinstance(game.mechanic, Match) else Bot(game)
    while game.phase != OVER and game.score.pieces < pieces:
        game.tick()
        if recorder:
            recorder.clock += 1
        for _ in range(slices):
            if not bot.think():
                break
        key = bot.next_key()
        if key != NO_KEY and game.score.pieces < pieces:
            game.press(key)
            game.release(key)
            if recorder:
                recorder.press(key)
                recorder.release(key)
    return game
