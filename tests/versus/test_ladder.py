"""The twelve opponents: their order, their styles, and that no released level changes."""

import json
from binascii import crc32

import pytest

from stackwell.bot.levels import LEVELS
from stackwell.engine.text import write_field
from stackwell.modes import versus
from stackwell.programs.home.ladder import BELOW_FIRST_RUNG, RUNGS
from stackwell_host.cli import main
from tools.versus_levels import duel

# A checksum of both wells after 80 pieces of each level against another.
RELEASED = (
    1967116225, 1774177569, 2909601522, 1046696658, 4199605250,
    129422516, 2065302480, 623734241, 1115615675, 3778373741, 2111380984,
    3095478404, 3877759325, 1567818024, 1208369734, 266051249, 913914995,
)  # fmt: skip


def alone(rung, seed, pieces):
    return duel(BELOW_FIRST_RUNG + rung, 0, seed, pieces).game


def fingerprint(level):
    match = duel(level, level % 5 + 1 if level <= 5 else max(6, level - 1), level, 80)
    games = match.game, match.opponent.game
    return crc32(repr([(write_field(game.grid), game.ticks) for game in games]).encode())


def test_no_released_level_changes_its_play():
    assert tuple(map(fingerprint, range(1, len(LEVELS) + 1))) == RELEASED


def test_every_rung_has_a_level_a_short_name_and_a_table():
    assert len(LEVELS) == len(versus.NAMES) - 1 == BELOW_FIRST_RUNG + RUNGS
    assert max(map(len, versus.NAMES)) <= 6 and len(set(versus.NAMES)) == len(versus.NAMES)
    names = [versus.MODE.table_for([level, 1]).name for level in (1, 5, 6, 17)]
    assert names == ["VERSUS 1", "VERSUS 5", "VERSUS PIP", "VERSUS EMBER"]


def test_the_styles_can_be_told_apart():
    digs, quads, combos, spins = (alone(rung, 1, 200).score for rung in (5, 7, 8, 9))
    assert 4 * quads.clears[3] > 0.8 * quads.lines and not quads.spins
    assert spins.spins >= 6 and spins.spins > 2 * spins.clears[3]
    assert combos.best_combo >= 5 > max(quads.best_combo, spins.best_combo)
    assert sum(digs.clears[:2]) > 0.9 * sum(digs.clears) and not digs.spins


def test_the_first_rung_sends_little_and_soon_tops_itself_out():
    games = [alone(1, seed, 300) for seed in range(5)]
    minutes = sum(game.ticks for game in games) / 3600
    assert minutes < 5 * 4 and sum(game.mechanic.sent for game in games) < 3 * minutes


@pytest.mark.parametrize("seed", [7001, 7067, 7089])
def test_the_top_rung_survives_where_level_5_tops_out(seed):
    assert duel(5, 0, seed, 300).game.score.pieces < 300 == alone(RUNGS, seed, 300).score.pieces


@pytest.mark.long
@pytest.mark.parametrize("rung", range(7, RUNGS + 1))
def test_no_high_rung_tops_out_unopposed(rung):
    assert all(alone(rung, seed, 300).score.pieces == 300 for seed in range(20))


@pytest.mark.long
@pytest.mark.parametrize("rung", range(2, RUNGS + 1))
def test_each_rung_beats_the_one_below(rung):
    level = BELOW_FIRST_RUNG + rung
    assert sum(duel(level, level - 1, seed).game.won for seed in range(20)) >= 12


@pytest.mark.parametrize(("rung", "against", "won"), [(12, 1, True), (1, 12, False)])
def test_bot_plays_a_rung_against_another_and_its_replay_agrees(
    rung, against, won, tmp_path, capsys
):
    path = str(tmp_path / "a.replay")
    assert main(["bot", f"--rung={rung}", f"--against={against}", "--record", path]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["over"], result["won"]) == (True, won)
    assert main(["replay", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == result


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--mode=sprint --rung=3", "for --mode versus"), ("--rung=3 --command=x", "use --against")],
)
def test_options_that_do_not_go_together(options, cause, capsys):
    assert main(["bot", *options.split()]) == 1
    assert cause in capsys.readouterr().err
