"""Whole matches over a good cable, a bad one, and one that is pulled."""

import random

import pytest

from stackwell.engine import keys
from stackwell.versus.link.connection import Connection
from stackwell.versus.link.remote import LINK_LOST, THEY_PAUSED
from stackwell.versus.opponent import DRAWN, LOST, WON
from tests.link.kit import TERMS, End, Pair, cable, kinds

BAD = {"spoiled": 0.1, "delay": 6}  # ticks: 100 ms each way
OPPOSITE = {WON: LOST, LOST: WON, DRAWN: DRAWN}


def assert_agreed(pair):
    assert [OPPOSITE[verdict] for verdict in pair.a.verdicts] == pair.b.verdicts
    assert (pair.a.match.wins, pair.a.match.losses) == (pair.b.match.losses, pair.b.match.wins)


@pytest.mark.parametrize("seed", range(10))
def test_both_get_the_same_pieces_and_the_shorter_match(seed):
    pair = Pair(seed, (3, 2), **BAD).playing()
    assert pair.a.game.seed == pair.b.game.seed < 1 << 30
    assert pair.a.game.seed != Pair(seed + 100).playing().a.game.seed
    assert pair.a.match.rounds == pair.b.match.rounds == 2


@pytest.mark.parametrize("seed", range(20))
def test_no_attack_is_lost_or_doubled_on_a_bad_cable(seed):
    dice, pair = random.Random(seed), Pair(seed, **BAD).playing()
    sent = {pair.a: 0, pair.b: 0}
    for _ in range(1200):
        for player, other in ((pair.a, pair.b), (pair.b, pair.a)):
            if dice.random() < 0.2:
                rows = dice.randint(1, 10)
                sent[player] += rows
                player.match.outgoing += rows
            assert other.match.received <= sent[player]
        pair.ticks(1)
    pair.ticks(40)
    assert (pair.b.match.received, pair.a.match.received) == (sent[pair.a], sent[pair.b])
    assert min(sent.values()) > 400 and pair.a.end.spoiled_count > 20


def test_the_counts_and_numbers_wrap_unharmed():
    pair = Pair(**BAD).playing()
    pair.a.game.stop_time(True)
    pair.b.game.stop_time(True)
    for _ in range(8500):
        pair.a.match.outgoing += 1
        pair.ticks(1)
    pair.ticks(40)
    assert pair.b.match.received == 8500


@pytest.mark.parametrize("seed", range(20))
def test_both_agree_on_every_round_and_see_each_other_s_well(seed):
    dice, pair = random.Random(seed), Pair(seed, (3, 3), **BAD).playing()
    seeds = {pair.a: set(), pair.b: set()}
    for _ in range(20_000):
        for player in pair.players:
            seeds[player].add(player.match.round_seed)
            if player.in_play and dice.random() < 0.2:
                player.match.outgoing += dice.random() < 0.3
                player.game.press(key := dice.choice([keys.LEFT, keys.RIGHT, keys.CLOCKWISE]))
                player.game.release(key)
                player.drop()
        pair.ticks(1)
        if pair.a.is_over and pair.b.is_over:
            break
    assert pair.a.is_over and pair.b.is_over and pair.a.game.won != pair.b.game.won
    assert_agreed(pair)
    assert seeds[pair.a] == seeds[pair.b] and len(seeds[pair.a]) == len(pair.a.verdicts) >= 3
    pair.ticks(120)
    assert kinds(pair.a.remote.grid) == kinds(pair.b.game.grid)
    assert kinds(pair.b.remote.grid) == kinds(pair.a.game.grid)
    assert pair.a.connection.is_acknowledged() and pair.b.connection.is_acknowledged()


@pytest.mark.parametrize("seed", range(10))
def test_both_agree_however_close_together_they_top_out(seed):
    verdicts = []
    for gap in [*range(12), 40]:
        pair = Pair(seed * 100 + gap, **BAD).playing()
        pair.a.top_out()
        pair.ticks(gap)
        if pair.b.in_play:
            pair.b.top_out()
        pair.ticks(60)
        assert_agreed(pair)
        verdicts += pair.a.verdicts
        if pair.a.verdicts == [DRAWN]:
            pair.playing()  # the round is played again
    assert len(verdicts) == 13 and verdicts[0] == DRAWN and verdicts[-1] == LOST


def test_an_attack_from_the_last_round_never_lands_in_the_next():
    pair = Pair(rounds=(2, 2), **BAD).playing()
    pair.a.match.outgoing += 7
    pair.b.top_out()
    pair.until(lambda: pair.a.verdicts and pair.b.verdicts).playing().ticks(60)
    assert pair.b.match.incoming == pair.b.game.grid.count == 0


@pytest.mark.parametrize("wires", [(0,), (1,), (0, 1)])
def test_a_pulled_wire_stops_both_and_loses_nothing(wires):
    pair = Pair(**BAD).playing()
    for wire in wires:
        pair.players[wire].end.plugged = False
    pair.a.match.outgoing += 4
    pair.b.match.outgoing += 2
    pair.ticks(90)
    assert pair.a.hold == pair.b.hold == LINK_LOST
    clocks = pair.a.game.ticks, pair.b.game.ticks
    pair.ticks(5000)
    assert (pair.a.game.ticks, pair.b.game.ticks) == clocks
    pair.plug(True)
    pair.playing().ticks(20)
    assert (pair.a.match.received, pair.b.match.received) == (2, 4)


@pytest.mark.parametrize("seed", range(5))
def test_each_hears_the_other_s_totals_on_a_bad_cable(seed):
    pair = Pair(seed, spoiled=0.1, delay=6).playing()
    assert pair.a.remote.totals() is None
    pair.a.remote.report_totals(123, 7)
    pair.b.remote.report_totals(40_000, 0)
    pair.ticks(60)
    assert (pair.b.remote.totals(), pair.a.remote.totals()) == ((123, 7), (32_767, 0))


def test_a_verdict_waits_for_the_cable():
    pair = Pair().playing()
    pair.plug(False)
    pair.a.top_out()
    pair.ticks(300)
    assert not pair.a.verdicts and not pair.b.verdicts
    pair.plug(True)
    pair.until(lambda: pair.a.is_over and pair.b.is_over)
    assert (pair.a.verdicts, pair.b.verdicts) == ([LOST], [WON])


def test_neither_waits_for_the_other_unless_it_pauses():
    pair = Pair(**BAD).playing()
    start = pair.a.game.ticks
    pair.ticks(600)
    assert pair.a.game.ticks == start + 600
    pair.b.remote.paused = True
    pair.until(lambda: pair.a.hold == THEY_PAUSED, 30)
    pair.b.remote.paused = False
    pair.playing()


def test_the_carrier_with_a_player_on_it_is_kept_and_the_other_closed():
    idle, (ours, theirs) = End(), cable()
    connections = Connection([idle, ours], 1, TERMS), Connection([theirs], 2, TERMS)
    for _ in range(10):
        for each in (ours, theirs, *connections):
            each.tick()
    assert all(each.connected for each in connections)
    assert idle.written and idle.closed and not ours.closed
