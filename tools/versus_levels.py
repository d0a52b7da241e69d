"""Plays each level of the computer against the one below, and prints the manual's table."""

import argparse
from typing import cast

from stackwell.bot.fighter import NO_KEY, STRONGEST, Fighter
from stackwell.engine.game import OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.rules import TICKS_PER_SECOND
from stackwell.modes import versus
from stackwell.versus.computer import Computer
from stackwell.versus.rounds import Match
from stackwell.versus.side import Side


def duel(level: int, other_level: int, seed: int) -> Match:
    """One round to its end, with the first level in the player's seat."""
    game = Game(versus.rules(other_level), Handling(), seed, countdown=1)
    match, fighter = game.mechanic, Fighter(game, level)
    assert isinstance(match, Match)
    while game.phase != OVER:
        game.tick()
        if match.verdict:
            fighter.forget()
        key = fighter.next_key(match.incoming)
        if key != NO_KEY:
            game.press(key)
            game.release(key)
        while fighter.think():
            pass
    return match


def _figures(sides: list[Side], played: list[Match]) -> str:
    ticks = sum(match.play_ticks for match in played)
    pace = sum(side.game.score.pieces for side in sides) * TICKS_PER_SECOND / ticks
    attack = sum(side.sent + side.cancelled for side in sides) * 60 * TICKS_PER_SECOND / ticks
    return f"{pace:.2f} | {attack:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.versus_levels", description=__doc__)
    parser.add_argument("--matches", type=int, default=100, help="for each level (default: 100)")
    matches = parser.parse_args().matches
    print(f"| Level | Pieces a second | Attack a minute | Wins of {matches} |\n|-|-|-|-|")
    for level in range(2, STRONGEST + 1):
        played = [duel(level, level - 1, seed) for seed in range(matches)]
        if level == 2:
            losers = [cast(Computer, match.opponent).side for match in played]
            print(f"| 1 | {_figures(losers, played)} | |")
        wins = sum(match.game.won for match in played)
        print(f"| {level} | {_figures(list(played), played)} | {wins} |", flush=True)


if __name__ == "__main__":
    main()
