"""The handicap and sudden death, against the computer and over the link; and the link's tally."""

import pytest

from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.engine.text import run_keys, write_field
from stackwell.formats.envelope import GAME, VERSIONS
from stackwell.formats.game_reader import read_game
from stackwell.formats.game_writer import write_game
from stackwell.modes import versus
from stackwell.replay.session import Session
from stackwell_host.bots.built_in import VersusPlayer
from stackwell_host.commands.bot import play_with
from tests.link.kit import Pair, Player, cable

THREE_MINUTES = 3 * 60 * 60


def garbage(game):
    return sum("X" in row for row in write_field(game.grid))


def saved_and_loaded(game, arguments):
    payload = b"".join(write_game(Session("versus", arguments, game)))
    return read_game(VERSIONS[GAME], memoryview(payload)).game


@pytest.mark.parametrize(("handicap", "rows"), [(0, (0, 0)), (3, (3, 0)), (80, (0, 8))])
def test_each_round_starts_with_the_handicap(handicap, rows):
    arguments = [6, 2, handicap, 0]
    game = Game(versus.rules(*arguments), Handling(), 1, countdown=5)
    for wait in ("7", "130"):
        game = saved_and_loaded(game, arguments)
        run_keys(game, wait)
        game = saved_and_loaded(game, arguments)
        other = game.mechanic.opponent.game
        assert (garbage(game), garbage(other)) == rows
        assert game.mechanic.incoming == other.mechanic.incoming == game.mechanic.received == 0
        game.top_out()


def test_sudden_death_sends_both_a_growing_wave_and_starts_again_with_each_round():
    arguments = [6, 2, 0, 1]
    game = Game(versus.rules(*arguments), Handling(), 1)
    for ticks, rows in ((-600, 0), (0, 1), (300, 1), (600, 3), (1200, 6)):
        game.mechanic.round_ticks = THREE_MINUTES + ticks - 1
        game = saved_and_loaded(game, arguments)
        run_keys(game, "3")
        match = game.mechanic
        assert (match.incoming, match.opponent.side.incoming) == (rows, rows)
    assert match.sent == match.received == 0
    game.top_out()
    run_keys(game, "130")
    assert match.round_ticks < 20 and not match.incoming


def test_sudden_death_ends_a_round_that_would_go_on():
    def is_decided_in_six_minutes(sudden_death):
        game = Game(versus.rules(12, 1, 0, sudden_death), Handling(), 3)
        match, player = game.mechanic, VersusPlayer(game.mechanic, 12)  # its own moves cancel out
        while game.ticks < 2 * THREE_MINUTES and not match.verdict:
            play_with(player, game, game.score.pieces + 1)
        assert game.ticks > THREE_MINUTES
        return match.verdict or match.round_ticks < game.ticks

    assert is_decided_in_six_minutes(1) and not is_decided_in_six_minutes(0)


def linked(ours=(0, 0, 0), theirs=(0, 0, 0), tallies=((0, 0), (0, 0))):
    pair = Pair()
    pair.a, pair.b = pair.players = [
        Player(end, at + 1, 1, (ours, theirs)[at], tallies[at]) for at, end in enumerate(cable())
    ]
    pair.until(lambda: pair.a.in_play and pair.b.in_play)
    return pair


@pytest.mark.parametrize(
    ("ours", "theirs", "rows"),
    [
        ((4, 0, 0), (0, 0, 0), (4, 0)),
        ((0, 3, 0), (0, 0, 0), (0, 3)),
        ((2, 0, 0), (0, 5, 0), (5, 0)),
    ],
)
def test_either_side_of_a_link_can_set_a_handicap(ours, theirs, rows):
    pair = linked(ours, theirs)
    assert (garbage(pair.a.game), garbage(pair.b.game)) == rows


def test_either_side_of_a_link_can_ask_for_sudden_death():
    pair = linked(theirs=(0, 0, 1))
    pair.a.match.round_ticks = pair.b.match.round_ticks = THREE_MINUTES - 1
    pair.ticks(30)
    assert pair.a.match.incoming == pair.b.match.incoming == 1


@pytest.mark.parametrize(("theirs", "kept"), [((1, 2), True), ((0, 0), False)])
def test_a_tally_lasts_only_with_the_same_player(theirs, kept):
    pair = linked(tallies=((2, 1), theirs))
    tallies = [player.connection.tally for player in pair.players]
    assert tallies == ([(2, 1), (1, 2)] if kept else [(0, 0), (0, 0)])
