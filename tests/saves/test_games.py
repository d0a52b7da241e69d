"""A saved game comes back whole."""

import pytest

from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, COUNTDOWN, FALLING, MAX_TICKS, OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.rng import MAX_SEED, Random
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE
from stackwell.formats import game_state
from stackwell.formats.envelope import Damaged, Newer
from stackwell.formats.game_reader import read_game
from stackwell.formats.game_writer import write_game
from stackwell.modes.dig import Garbage
from stackwell.modes.squares import Squares
from stackwell.replay.session import Session
from tests.saves import games
from tests.saves.games import new_session, played_session, step


def payload_of(session):
    return b"".join(write_game(session))


def reloaded(session):
    return read_game(3, memoryview(payload_of(session)))


def state_of(session):
    """Without the computer's search so far, which a loaded game does again."""
    state = games.state_of(session)
    fighter = ((state["game"]["mechanic"] or {}).get("opponent") or {}).get("fighter")
    if fighter:
        del fighter["_planner"], fighter["_slices_done"]
    return state


@pytest.mark.parametrize("mode", MODES)
def test_a_game_reloaded_after_every_input_goes_on_as_one_never_saved(mode):
    phases, lines = set(), 0
    for seed in range(1, 5):
        kept, saved = new_session(mode, seed, 20), new_session(mode, seed, 20)
        for_kept, for_saved = Random(seed), Random(seed)
        for turn in range(500 if mode == "master" else 130):  # its delays are long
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
@pytest.mark.parametrize("mode", MODES)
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
    assert game.mechanic.gold == 1
    assert state_of(reloaded(session)) == state_of(session)


# What the reader works out again, from the rules or the cells, or that a game not over lacks.
REBUILT = {
    "Game": "rules won",
    "Grid": "width heights count masks rows",
    "Score": "rules",
    "Dealer": "count",
    "Mechanic": "game",
    "Match": "rounds handicap sudden_death",
}
# What it stores by code of its own rather than by a table.
BY_HAND = {
    "Session": "mode arguments game recording part",
    "Game": "ticks held locked_pose handling grid queue score auto_shift mechanic piece",
    "Grid": "cells marks full_rows",
    "Piece": "shape pose",
    "Score": "total lines",
    "Queue": "dealer given coming",
}


@pytest.mark.parametrize("mode", MODES)
def test_the_codec_knows_every_public_attribute(mode):
    """If this fails, the new attribute needs a place in a state table, or in REBUILT."""
    session = played_session(mode, 1)
    tables = [*game_state.tables_of(session, session.game), (session.game.grid, ())]
    for owner in {owner for owner, _ in tables} - {None}:
        known = [row[0] for each, table in tables if each is owner for row in table]
        for kind in type(owner).__mro__:
            known += [REBUILT.get(kind.__name__, ""), BY_HAND.get(kind.__name__, "")]
        public = {name for name in vars(owner) if not name.startswith("_")}
        assert public == set(" ".join(known).split()), type(owner)


def test_a_level_beyond_a_byte_and_the_last_kind_of_cell_come_back():
    session = new_session("marathon", 1, countdown=0)
    session.game.score.level = 999
    session.game.grid.put(0, 0, 15)
    assert state_of(reloaded(session)) == state_of(session)


def test_state_that_a_later_release_added_marks_the_file_as_newer(monkeypatch):
    session = played_session("dig", 1)
    with monkeypatch.context() as patch:
        patch.setattr(session.game.mechanic, "STATE", (*Garbage.STATE, ("hole", 0, 9)))
        payload = payload_of(session)
    with pytest.raises(Newer):
        read_game(3, memoryview(payload))


def test_state_that_an_earlier_release_lacked_is_that_of_a_new_game(monkeypatch):
    session = played_session("squares", 1)
    session.game.mechanic.x, session.game.mechanic.gold = 3, 5
    with monkeypatch.context() as patch:
        patch.setattr(Squares, "STATE", Squares.STATE[:-1])
        payload = payload_of(session)
    squares = read_game(3, memoryview(payload)).game.mechanic
    assert (squares.x, squares.gold) == (3, 0)


def test_the_largest_game_fits_its_file(shelf):
    rules = MODES["custom"](13)
    game = Game(rules, Handling(), MAX_SEED, countdown=1, first_shapes=rules.shapes[:1] * 255)
    game.tick()
    game.grid.put(12, 39, 1)
    game.grid.marks[-1] = 1
    game.ticks, game.score.total, game.score.lines = MAX_TICKS, MAX_SCORE, MAX_COUNT
    game.score.points, game.score.pieces = MAX_SCORE, MAX_COUNT
    session = Session("custom", [13, 20, 1, 1, 1, 5, 1, 500, 0], game)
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
    "nothing left to dig": ("dig", lambda game: setattr(game.mechanic, "left", 0)),
    "a bag of one shape": ("sprint", lambda game: game.queue.dealer.order.__init__(7)),
    "a short queue": ("sprint", lambda game: game.queue.coming.pop()),
    "hold in classic": ("classic", lambda game: setattr(game, "held", game.piece.shape)),
    "a cell of no kind": ("sprint", lambda game: game.grid.put(0, 30, 0x10)),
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
        patch.setattr(game_state, "require", lambda _: None)
        payload = payload_of(session)
    with pytest.raises(Damaged):
        read_game(3, memoryview(payload))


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
        "all_cells": game.grid.cells.rstrip(b"\0"),
        "cells": game.grid.cells[: rules.width * rules.height],
    }
