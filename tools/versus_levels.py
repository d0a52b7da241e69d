"""Plays each rung of the ladder against the one below, and prints the manual's table."""

import argparse
import statistics

from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.engine.rules import TICKS_PER_SECOND
from stackwell.modes import versus
from stackwell.programs.home.ladder import BELOW_FIRST_RUNG, RUNGS
from stackwell.versus.rounds import Match
from stackwell_host.bots.built_in import VersusPlayer
from stackwell_host.commands.bot import play_with

_UNTIL_THE_END = 100_000


def duel(level: int, other_level: int, seed: int, pieces: int = _UNTIL_THE_END) -> Match:
    """One round, with the first level in the player's seat, as `stackwell bot` plays it."""
    game = Game(versus.rules(other_level), Handling(), seed)
    assert isinstance(game.mechanic, Match)
    play_with(VersusPlayer(game.mechanic, level), game, pieces)
    return game.mechanic


def _row(rung: int, matches: int) -> str:
    level = BELOW_FIRST_RUNG + rung
    played = [duel(level, level - 1 if rung > 1 else level + 1, seed) for seed in range(matches)]
    seconds = [match.play_ticks / TICKS_PER_SECOND for match in played]
    pace = sum(match.game.score.pieces for match in played) / sum(seconds)
    attack = sum(match.sent + match.cancelled for match in played) * 60 / sum(seconds)
    wins = sum(match.game.won for match in played) if rung > 1 else ""
    name, length = versus.NAMES[level], statistics.median(seconds)
    return f"| {rung} | {name} | {pace:.2f} | {attack:.0f} | {wins} | {length:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.versus_levels", description=__doc__)
    parser.add_argument("--matches", type=int, default=100, help="for each rung (default: 100)")
    matches = parser.parse_args().matches
    print(f"| Rung | Name | Pieces a second | Attack a minute | Wins of {matches} | Seconds |")
    print("|-|-|-|-|-|-|")
    for rung in range(1, RUNGS + 1):
        print(_row(rung, matches), flush=True)


if __name__ == "__main__":
    main()
