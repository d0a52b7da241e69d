"""A saved game comes back whole."""

import pytest

from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, COUNTDOWN, FALLING, MAX_TICKS, OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.rng import MAX_SEED, Random
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE
from stackwell.formats import game_file
from stackwell.formats.envelope import Damaged
from stackwell.profile.options import MODE_NAMES
from stackwell.replay.session import Session
from stackwell.view.clips import COUNTDOWN_TICKS
from tests.saves.games import new_session, played_session, state_of, step


def payload_of(session):
    return b"".join(game_file.write_game(session))


def reloaded(session):
    return game_file.read_game(memoryview(payload_of(session)))


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_game_reloaded_after_every_input_goes_on_as_one_never_saved(mode):
    phases, lines = set(), 0
    for seed in range(1, 5):
        kept, saved = new_session(mode, seed, 20), new_session(mode, seed, 20)
        for_kept, for_saved = Random(seed), Random(seed)
        for turn in range(130):
            phases.add(kept.game.phase)
            saved = reloaded(saved)
            if turn % 4 == 0:
                assert state_of(saved) == state_of(kept)
            kept.game.events = saved.game.events = 0
            step(kept.game, for_kept)
            step(saved.game, for_saved)
            if kept.game.phase == OVER:
                break
        assert state_of(saved) == state_of(kept)
        lines += kept.game.score.lines
    assert lines and phases == {COUNTDOWN, FALLING, BETWEEN_PIECES}


@pytest.mark.long
@pytest.mark.parametrize("mode", MODE_NAMES)
def test_every_state_of_many_games_can_be_saved(mode):
    for seed in range(100, 108):
        session, random = new_session(mode, seed), Random(seed)
        for _ in range(600):
            if session.game.phase != OVER:
                assert state_of(reloaded(session)) == state_of(session)
                step(session.game, random)


def test_a_fused_square_comes_back():
    rules = MODES["squares"]()
    game = Game(rules, Handling(), 1, first_shapes=[rules.shapes[3]] * 4)
    for shifts in (4, 2, 4, 2):
        for key in [keys.LEFT] * shifts + [keys.HARD_DROP]:
            game.press(key)
            game.release(key)
    session = Session("squares", [150], game)
    assert game.squares.gold == 1
    assert state_of(reloaded(session)) == state_of(session)


# What the decoder works out again, from the rules or the cells, or that a game not over lacks.
REBUILT = {
    "Game": "rules won",
    "Grid": "width heights count masks rows _mark_rows _full _walls _blank",
    "Piece": "_grid _rules",
    "Score": "rules",
    "AutoShift": "_handling",
    "Queue": "_shapes",
    "Dealer": "count",
    "Garbage": "_grid _row_with_hole",
    "Squares": "_grid",
}
# What it stores by code of its own rather than by a table.
BY_HAND = {
    "Session": "mode arguments game recording",
    "Game": "ticks held locked_pose handling grid queue score auto_shift squares garbage piece",
    "Grid": "cells marks full_rows",
    "Piece": "shape pose",
    "Score": "total lines clears",
    "Queue": "dealer given coming",
    "Dealer": "random",
    "Bag": "order left",
    "Reroller": "last",
    "Garbage": "random",
}


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_the_codec_knows_every_attribute(mode):
    """If this fails, the new attribute needs a new version of the format, or a place in REBUILT."""
    session = played_session(mode, 1)
    game = session.game
    tables = [
        (session, game_file._SESSION),
        (game, game_file._GAME),
        (game.handling, game_file._HANDLING),
        (game.piece, game_file._PIECE),
        (game.auto_shift, game_file._AUTO_SHIFT),
        (game.score, game_file._SCORE),
        (game.queue, game_file._QUEUE),
        (game.queue.dealer.random, game_file._RANDOM),
        (game.garbage, game_file._GARBAGE),
        (game.squares, game_file._SQUARES),
        (game.queue.dealer, ()),
        (game.grid, ()),
    ]
    for owner, table in tables:
        if owner is not None:
            known = [row[0] for row in table]
            for kind in type(owner).__mro__:
                known += [REBUILT.get(kind.__name__, ""), BY_HAND.get(kind.__name__, "")]
            assert set(vars(owner)) == set(" ".join(known).split()), type(owner)


def test_the_largest_game_fits_its_file(shelf):
    rules = MODES["custom"](13)
    game = Game(rules, Handling(), MAX_SEED, countdown=1, first_shapes=rules.shapes[:1] * 255)
    game.tick()
    game.grid.put(12, 39, 1)
    game.grid.marks[-1] = 1
    game.ticks, game.score.total, game.score.lines = MAX_TICKS, MAX_SCORE, MAX_COUNT
    game.score.points, game.score.pieces = MAX_SCORE, MAX_COUNT
    session = Session("custom", [13], game)
    session.recording = bytes(range(256)) * 64
    assert shelf.boot().save_game(3, session)
    assert state_of(shelf.boot().load_game(3)) == state_of(session)


def test_counters_stop_and_a_recording_too_long_is_left_out():
    session = played_session("marathon", 1)
    session.game.score.spins = session.game.score.clears[0] = MAX_COUNT + 1
    session.recording = bytes(16385)
    back = reloaded(session)
    assert (back.game.score.spins, back.game.score.clears[0]) == (MAX_COUNT, MAX_COUNT)
    assert back.recording == b""


def test_the_countdown_is_one_that_the_view_can_show():
    assert reloaded(new_session("sprint", 1, COUNTDOWN_TICKS)).game.delay == COUNTDOWN_TICKS
    with pytest.raises(Damaged):
        reloaded(new_session("sprint", 1, COUNTDOWN_TICKS + 1))


def fill_a_row(game):
    for x in range(game.grid.width):
        game.grid.put(x, 30, 1)


IMPOSSIBLE = {
    "piece in the wall": ("marathon", lambda game: setattr(game.piece, "x", -4)),
    "floor above the piece": ("marathon", lambda game: setattr(game.piece, "floor", 39)),
    "a delay that never ends": ("marathon", lambda game: setattr(game, "phase", BETWEEN_PIECES)),
    "over": ("marathon", lambda game: setattr(game, "phase", OVER)),
    "past the time limit": ("ultra", lambda game: setattr(game, "ticks", 7200)),
    "past the goal": ("sprint", lambda game: setattr(game.score, "lines", 40)),
    "nothing left to dig": ("dig", lambda game: setattr(game.garbage, "left", 0)),
    "a bag of one shape": ("sprint", lambda game: game.queue.dealer.order.__init__(7)),
    "a short queue": ("sprint", lambda game: game.queue.coming.pop()),
    "hold in classic": ("classic", lambda game: setattr(game, "held", game.piece.shape)),
    "a cell of no kind": ("sprint", lambda game: game.grid.put(0, 30, 0x1F)),
    "a full row": ("sprint", fill_a_row),
    "one row cleared twice": ("sprint", lambda game: setattr(game.score, "cleared", 2)),
}


@pytest.mark.parametrize("case", IMPOSSIBLE)
def test_an_impossible_game_is_refused(case, monkeypatch):
    mode, spoil = IMPOSSIBLE[case]
    session = new_session(mode, 1, countdown=0)
    reloaded(session)
    spoil(session.game)
    with monkeypatch.context() as patch:  # the writer would refuse it too
        patch.setattr(game_file, "require", lambda _: None)
        payload = payload_of(session)
    with pytest.raises(Damaged):
        game_file.read_game(memoryview(payload))


def test_a_finished_game_does_not_replace_a_save(shelf):
    store, session = shelf.boot(), played_session("marathon", 1)
    store.save_game(0, session)
    before = shelf.files()
    while session.game.phase != OVER:
        session.game.tick()
    assert not store.save_game(0, session)
    assert (store.notices, shelf.files()) == (["THIS GAME CANNOT BE SAVED"], before)


def test_a_summary_shows_the_game(shelf):
    session = played_session("custom", 4)
    game, rules = session.game, session.game.rules
    shelf.boot().save_game(2, session)
    assert vars(shelf.boot().summary(2)) == {
        "mode": "custom",
        "score": game.score.total,
        "lines": game.score.lines,
        "ticks": game.ticks,
        "width": rules.width,
        "height": rules.height,
        "cells": game.grid.cells[: rules.width * rules.height],
    }
