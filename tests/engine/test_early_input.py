"""The settings that version 1 lacked, and the taking back of a rotation."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stackwell.engine import keys
from stackwell.engine.game import FALLING, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.text import read_field, read_queue
from tests.saves.games import played_session, state_of


def game_with(mode="sprint", queue="IT", **settings):
    rules = MODES[mode]()
    game = Game(rules, Handling(**settings), 1, first_shapes=read_queue(queue, rules))
    for x, cell in enumerate(read_field("XXX....XXX", 10).rows[0]):
        if cell:
            game.grid.put(x, 0, cell)
    return game


def tap(game, *pressed):
    for key in pressed:
        game.press(key)
        game.release(key)


def ticks_until(game, condition):
    start = game.ticks
    while not condition():
        game.tick()
    return game.ticks - start


@pytest.mark.parametrize("delay", [0, 1, 7, 20])
def test_the_clear_delay_is_the_players(delay):
    game = game_with(clear_delay=delay)
    tap(game, keys.HARD_DROP)
    assert game.score.lines == 1 and ticks_until(game, lambda: game.phase == FALLING) == delay


def test_classic_keeps_its_own_timing():
    game = game_with("classic", clear_delay=0, das_cut=20)
    assert game.clear_delay() == 18 and game.auto_shift.charge == 0


@pytest.mark.parametrize(
    ("early_input", "taps", "x"),
    [(False, "L", 3), (True, "L", 2), (True, "RRL", 4), (True, "L" * 30, 0)],
)
def test_shifts_in_a_clear_are_kept_only_with_early_input(early_input, taps, x):
    game = game_with(early_input=early_input)
    tap(game, keys.HARD_DROP, *["LR".index(each) for each in taps])
    ticks_until(game, lambda: game.phase == FALLING)
    assert game.piece.x == x


def test_a_direction_charged_in_a_clear_moves_as_it_always_did():
    columns = []
    for early_input in (False, True):
        game = game_with(early_input=early_input)
        tap(game, keys.HARD_DROP)
        game.press(keys.RIGHT)
        columns.append([game.tick() or game.piece.x for _ in range(30)])
    assert columns[0] == columns[1]


@pytest.mark.parametrize("key", [keys.CLOCKWISE, keys.HOLD, keys.HARD_DROP])
@pytest.mark.parametrize("cut", [0, 1, 6])
def test_das_cut_holds_a_repeat_back_after_a_rotation_or_a_new_piece(key, cut):
    game = game_with(queue="TT", das=2, arr=1, das_cut=cut)
    game.press(keys.RIGHT)
    game.tick()
    game.tick()
    tap(game, key)
    x = game.piece.x
    assert ticks_until(game, lambda: game.piece.x != x) == cut + 1


@settings(max_examples=60)
@given(st.integers(0, 9999), st.lists(st.sampled_from((0, 1, 2, 4, 6))), st.integers(4, 6))
def test_a_rotation_that_is_taken_back_leaves_the_piece_as_it_was(seed, moves, rotation):
    game = played_session("dig", seed, 30).game
    tap(game, *moves[:12])
    if game.phase == FALLING and game.piece.moves < game.rules.move_limit - 1:
        before = state_of(game.piece)
        tap(game, rotation, keys.TAKE_BACK, keys.TAKE_BACK)
        assert state_of(game.piece) == before


def test_a_shift_after_the_rotation_stands_and_a_new_piece_has_nothing_to_take_back():
    game = game_with(queue="TT")
    tap(game, keys.CLOCKWISE, keys.LEFT, keys.TAKE_BACK)
    assert (game.piece.state, game.piece.x) == (0, 2)
    tap(game, keys.CLOCKWISE, keys.HARD_DROP, keys.TAKE_BACK)
    assert (game.piece.state, game.piece.x) == (0, 3)
