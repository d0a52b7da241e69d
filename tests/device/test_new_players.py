"""All have one set of defaults. Stored options stay, as do the rules that a game began with."""

from pathlib import Path

import pytest

from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, FALLING
from stackwell.engine.handling import Handling
from stackwell_host.cli import main
from tests.device.handheld import SMALL, Handheld

TESTS = Path(__file__).parents[1]
VERSION_1_FILES = {
    "options.sav": "saves/version1/options.sav",
    "records.sav": "saves/version1/records.sav",
    "game0.sav": "saves/version1/sprint.sav",
    "game2.sav": "saves/version1/dig.sav",
    "last.replay": "replay/samples/sprint.replay",
    "slot.board": "practice/samples/slot.board",
}


def store_from_version_1(folder, name):
    (folder / "stackwell-data").mkdir(exist_ok=True)
    (folder / "stackwell-data" / name).write_bytes((TESTS / VERSION_1_FILES[name]).read_bytes())


def feel_of(game):
    return game.handling.soft_drop, game.clear_delay()


def clear_a_line(handheld):
    handheld.set_well("XXX....XXX", "IT")
    handheld.do(keys.HARD_DROP)


def test_a_new_player_has_a_quick_soft_drop_and_no_clear_delay_in_races(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        game = handheld.play("sprint")
        clear_a_line(handheld)
        assert (game.score.lines, game.phase) == (1, FALLING)
        ticks = game.ticks
        handheld.press("down")
        handheld.wait_for(lambda: game.piece.y == game.piece.floor)
        assert 9 <= game.ticks - ticks <= 11
        handheld.release("down")
        handheld.top_out()
        handheld.ticks(5)
        handheld.cut_power()
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        assert feel_of(handheld.play("dig")) == (100, 0)
        handheld.pause()
        handheld.choose("QUIT TO TITLE")
        assert feel_of(handheld.start("marathon")) == (100, 20)


@pytest.mark.parametrize("name", [name for name in VERSION_1_FILES if name != "options.sav"])
def test_no_other_file_changes_the_defaults(tmp_path, name):
    store_from_version_1(tmp_path, name)
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        assert feel_of(handheld.start("sprint")) == (100, 0)


def test_adding_a_practice_board_leaves_a_new_players_defaults(tmp_path):
    board = ["slot", "v115@HhD8FeC8CeH8AeE8JeAgH"]
    assert main(["practice", "add", *board, "--data", str(tmp_path)]) == 0
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        assert feel_of(handheld.start("sprint")) == (100, 0)


def test_stored_options_stay_though_they_are_the_old_defaults(tmp_path):
    store_from_version_1(tmp_path, "options.sav")
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.choose("OPTIONS")
        handheld.adjust("RACE DELAY", "20 F")
        handheld.click("b")
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        assert feel_of(handheld.start("sprint")) == (20, 20)


def test_the_engine_alone_keeps_the_handling_that_old_replays_assume():
    assert (Handling().soft_drop, Handling().clear_delay) == (20, 20)


def test_a_continued_version_1_game_keeps_its_rules_whatever_the_options(tmp_path):
    store_from_version_1(tmp_path, "game0.sav")
    for _ in range(2):  # the second time from a save of this release
        with Handheld(SMALL, data_dir=tmp_path) as handheld:
            handheld.set_options({"race_clear_delay": 0, "das": 7})
            handheld.choose("CONTINUE")
            game = handheld.await_play()
            assert (game.clear_delay(), game.handling.das) == (20, 7)
            assert game.phase == BETWEEN_PIECES
            handheld.do(keys.LEFT)
            assert not game.buffered_shift and not game.handling.early_input
            handheld.pause()


def test_the_clear_delay_changes_only_with_the_next_game(small):
    game = small.play("sprint")
    small.pause()
    small.choose("OPTIONS")
    small.adjust("RACE DELAY", "3 F")
    small.click("b", "b")
    assert game.clear_delay() == 0
    small.pause()
    small.choose("RESTART", "NEW GAME")
    game = small.await_play()
    clear_a_line(small)
    assert game.phase == BETWEEN_PIECES and game.delay in (2, 3)


def test_the_tenth_line_is_saved_with_no_clear_delay_too(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.set_options({"clear_delay": 0})
        handheld.play().score.lines = 9
        clear_a_line(handheld)
        handheld.ticks(8)  # the write may have to erase a block
        handheld.cut_power()
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.choose("CONTINUE")
        assert handheld.game.score.lines == 10
