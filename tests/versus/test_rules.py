"""Cancelling, garbage and rounds. What each clear sends is in tests/engine/cases.json."""

import itertools

import pytest

from stackwell.engine import events
from stackwell.engine.game import FALLING, OVER, Game
from stackwell.engine.grid import Grid
from stackwell.engine.handling import Handling
from stackwell.engine.text import read_field, read_queue, run_keys, summary, write_field
from stackwell.modes import versus
from stackwell.versus.opponent import DRAWN, LOST, UNDECIDED, WON, Opponent
from stackwell.versus.rounds import BREAK_TICKS, Match
from stackwell.versus.side import match_rules

QUAD_WELL = "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./.XXXXXXXXX"
QUAD = "cw right right right right drop"


class Scripted(Opponent):
    def __init__(self):
        super().__init__(Grid(10))
        self.to_send = self.got = 0
        self.is_out = self.is_slow = False

    def exchange(self, rows):
        self.got += rows
        rows, self.to_send = self.to_send, 0
        return rows

    def verdict(self, topped_out):
        return UNDECIDED if self.is_slow else WON * self.is_out | LOST * topped_out

    def start_round(self, seed):
        self.is_out = False


def start(field="", queue="", rounds=1, seed=3):
    rules = match_rules(lambda game: Match(game, Scripted(), (rounds, 0, 0, 0)))
    grid, shapes = read_field(field, 10), read_queue(queue, rules)
    game = Game(rules, Handling(), seed, grid=grid, first_shapes=shapes)
    return game, game.mechanic, game.mechanic.opponent


def attack(game, *attacks):
    for rows in attacks:
        game.mechanic.opponent.to_send = rows
        game.tick()


def garbage_rows(game):
    return [row for row in write_field(game.grid) if "X" in row]


def top_out(game):
    while game.phase == FALLING:
        run_keys(game, "drop")


@pytest.mark.parametrize(("wait", "rows"), [(59, 0), (60, 3)])
def test_garbage_enters_at_a_lock_once_it_is_a_second_old(wait, rows):
    game, match, _ = start()
    attack(game, 3)
    run_keys(game, f"{wait}")
    assert not game.grid.count
    run_keys(game, "drop")
    assert (len(garbage_rows(game)), match.incoming) == (rows, 3 - rows)
    assert all(row.count(".") == 1 for row in garbage_rows(game))


def test_a_clear_holds_garbage_back():
    game, match, _ = start("X........./XXX....XXX", "IO")
    attack(game, 2)
    run_keys(game, "60 drop 50")
    assert (game.score.lines, match.incoming, garbage_rows(game)) == (1, 2, ["X........."])


def test_ten_rows_enter_at_once_and_the_rest_wait():
    game, match, _ = start()
    attack(game, 6, 7)
    run_keys(game, "60 drop")
    assert (len(garbage_rows(game)), match.incoming) == (10, 3)


@pytest.mark.parametrize(
    ("attacks", "sent", "cancelled", "left"),
    [((), 4, 0, []), ((1, 2), 1, 3, []), ((3, 2, 5), 0, 4, [1, 5])],
)
def test_a_clear_cancels_the_oldest_first_and_sends_the_rest(attacks, sent, cancelled, left):
    game, match, other = start(QUAD_WELL, "IO")
    attack(game, *attacks)
    run_keys(game, QUAD + " 1")
    assert (match.sent, other.got, match.cancelled) == (sent, sent, cancelled)
    assert [rows for rows in match.rows if rows] == left


def test_many_small_attacks_lose_no_row():
    game, match, _ = start()
    attack(game, *[1] * 30)
    assert match.incoming == sum(match.rows) == match.received == 30


def test_the_hole_moves_on_about_a_quarter_of_the_rows():
    moves = 0
    for seed in range(100):
        game, _, _ = start(seed=seed)
        attack(game, 10)
        run_keys(game, "60 drop")
        rows = garbage_rows(game)
        moves += sum(a != b for a, b in itertools.pairwise(rows))
    assert 0.22 < moves / 900 < 0.32  # 30% are drawn again, and a tenth of those stay


def test_garbage_that_would_push_a_cell_out_of_the_hidden_rows_ends_the_round():
    game, _, _ = start("/".join(["X........."] * 35))
    attack(game, 6)
    run_keys(game, "60 drop")
    assert (game.phase, game.won) == (OVER, False)


def test_the_first_to_two_rounds_wins_and_a_draw_counts_for_nobody():
    game, match, other = start(rounds=2)
    scores = []
    for verdict in (WON, LOST, DRAWN, WON):
        assert game.phase == FALLING and not game.grid.count
        other.is_out = verdict != LOST
        if verdict == WON:
            game.tick()
        else:
            top_out(game)
        scores.append((match.verdict, match.wins, match.losses))
        run_keys(game, str(BREAK_TICKS + 2))
    assert scores == [(WON, 1, 0), (LOST, 1, 1), (DRAWN, 1, 1), (WON, 2, 1)]
    assert (game.phase, game.won) == (OVER, True)


def test_a_game_that_has_topped_out_stands_until_the_opponent_answers():
    game, match, other = start()
    other.is_slow = True
    top_out(game)
    before = summary(game)
    run_keys(game, "600 drop")
    assert summary(game) == before | {"ticks": 600}
    other.is_slow = False
    game.tick()
    assert (game.phase, match.losses) == (OVER, 1)


def test_a_round_starts_as_a_new_game_would_and_both_sides_get_the_same_pieces():
    game = Game(versus.rules(1, 2), Handling(), 9, countdown=1)
    match, other = game.mechanic, game.mechanic.opponent.game
    run_keys(game, "3")
    first = summary(game)
    assert (first["piece"], first["next"]) == (summary(other)["piece"], summary(other)["next"])
    run_keys(game, "hold 200")
    match.receive(4)
    top_out(game)
    run_keys(game, f"cw hold {BREAK_TICKS + 4}")
    assert game.events & events.NEW_ROUND and not match.incoming
    fresh = summary(Game(versus.rules(), Handling(), match.round_seed))
    assert fresh["next"] != first["next"]
    for side in (game, other):
        for key in ("field", "piece", "cells", "hold", "next"):
            assert summary(side)[key] == fresh[key]


def test_a_press_that_tops_out_leaves_the_computers_work_to_the_tick():
    """Within the press, that work would come to the end of the chip's stack."""
    game = Game(versus.rules(5, 1), Handling(), 9, countdown=1)
    match = game.mechanic
    run_keys(game, "3")
    stage = match.opponent.stage
    top_out(game)
    assert match.topped_out and match.opponent.stage == stage > 0
    game.tick()
    assert (game.phase, game.won, match.losses) == (OVER, False, 1)
