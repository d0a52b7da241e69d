"""The computer's strength, and that its play depends on the seed and the ticks alone."""

import json
import random

import pytest

from stackwell.bot.fighter import NO_KEY, Fighter
from stackwell.bot.levels import LEVELS
from stackwell.engine.game import OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.text import read_field, read_queue, summary
from stackwell.formats.envelope import GAME, VERSIONS
from stackwell.formats.game_reader import read_game
from stackwell.formats.game_writer import write_game
from stackwell.modes import versus
from stackwell.replay.session import Session
from stackwell_host.cli import main
from stackwell_host.commands.bot import play, play_seed
from tools.versus_levels import duel


def test_bot_plays_level_5_and_its_replay_agrees(tmp_path, capsys):
    path = str(tmp_path / "a.replay")
    assert main(["bot", "--mode", "versus", "--pieces", "60", "--record", path]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["pieces"] == 60 and result["sent"] >= 15
    assert result["pieces"] * 60 / result["ticks"] >= 2.5
    assert main(["replay", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == result


@pytest.mark.long
def test_level_5_sends_045_rows_a_piece():
    games = [play_seed("versus", seed, 300) for seed in range(30)]
    assert all(game.score.pieces == 300 for game in games)
    assert sum(game.mechanic.sent for game in games) >= 0.45 * 300 * 30


@pytest.mark.long
@pytest.mark.parametrize("level", range(2, 6))
def test_each_level_beats_the_one_below(level):
    assert sum(duel(level, level - 1, seed).game.won for seed in range(20)) >= 14


def prepared(field, queue):
    rules = versus.rules()
    return Game(
        rules, Handling(), 1, grid=read_field(field, 10), first_shapes=read_queue(queue, rules)
    )


@pytest.mark.parametrize(
    "field", ["...X....../XXX...XXXX/XXXX.XXXXX", ".....X..../XXX...XXXX/XXXX.XXXXX"]
)
def test_it_spins_a_t_into_a_slot_from_either_side(field):
    game = play(prepared(field, "TO"), pieces=1)
    assert (game.score.spins, game.mechanic.sent) == (1, 4)


@pytest.mark.parametrize(("incoming", "lines"), [(0, 0), (12, 3)])
def test_it_counts_incoming_rows_as_height(incoming, lines):
    game = prepared("X........./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.", "II")
    game.mechanic.receive(incoming)
    assert play(game, pieces=1).score.lines == lines


def both_sides(game):
    return summary(game), summary(game.mechanic.opponent.game), game.mechanic.details()


def test_neither_spare_time_nor_a_save_at_any_moment_changes_a_match():
    """One copy never has time to spare. The other has some, and is saved and loaded at random."""
    chance = random.Random(1)
    hurried = Game(versus.rules(4, 2), Handling(), 5, countdown=1)
    session = Session("versus", [4, 2], Game(versus.rules(4, 2), Handling(), 5, countdown=1))
    player, loads = Fighter(hurried, LEVELS[0]), 0
    while hurried.phase != OVER:
        for _ in range(chance.randrange(5)):
            session.game.mechanic.opponent.work()
        if chance.random() < (0.1 if hurried.mechanic.verdict else 0.02):
            payload = memoryview(b"".join(write_game(session)))
            session, loads = read_game(VERSIONS[GAME], payload), loads + 1
        hurried.tick()
        session.game.tick()
        key = player.next_key(0)
        while player.think():
            pass
        for game in (hurried, session.game) if key != NO_KEY else ():
            game.press(key)
            game.release(key)
    assert both_sides(session.game) == both_sides(hurried)
    assert hurried.mechanic.losses == 2 and hurried.mechanic.received and loads > 30
