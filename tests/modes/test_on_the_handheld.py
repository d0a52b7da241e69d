"""The four modes through the pins: what they show, and how they come back after a power cut."""

import pytest

from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, FALLING
from stackwell.engine.text import summary
from stackwell_host.boards import board_names
from stackwell_host.themes.library import built_in_slugs
from tests.device.handheld import SMALL, Handheld
from tests.engine.kit import rows
from tests.saves.games import state_of

long = pytest.mark.long
SHAFT = "XXXXXXXXX."


@pytest.fixture
def small(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        yield handheld


def bank_a_quad(handheld):
    game = handheld.play("freeze")
    game.score.meter = 32
    handheld.set_well(rows("XX........", (SHAFT, 4), "X.XXXXXXXX"), "IO")
    handheld.do(keys.MODE_KEY)
    handheld.aim(1, 9)
    handheld.do(keys.HARD_DROP)
    handheld.ticks(10)
    assert game.score.banked == 4
    return game


def after_a_power_cut(handheld):
    """Another handheld on the same flash, counting down to go on with the paused game."""
    handheld.pause()
    again = Handheld(SMALL, data_dir=handheld.data_dir)
    again.click("a")
    again.wait_for(lambda: again.screen == "play")
    again.ready()
    return again


@pytest.mark.parametrize(
    "board", [pytest.param(b, marks=() if b == "display_pack" else long) for b in board_names()]
)
def test_every_board_can_freeze_and_its_help_says_how(board):
    with Handheld(board) as handheld:
        handheld.choose("HELP")
        handheld.click("a")
        assert handheld.shows("FREEZE")
        handheld.click("b")
        game = handheld.play("freeze")
        game.score.meter = 8
        handheld.do(keys.MODE_KEY)
        assert game.time_stopped and handheld.screen == "play"
        assert (game.score.pieces, game.held, game.piece.state) == (0, None, 0)


@pytest.mark.parametrize("theme", ["", *[pytest.param(s, marks=long) for s in built_in_slugs()]])
def test_the_well_looks_different_while_time_stands(small, theme):
    if theme:
        small.use_theme(theme)
    game = bank_a_quad(small)
    small.assert_fresh()
    assert small.shows("LINES") and small.shows("FREEZE")
    frozen = small.well()
    assert frozen[0, 0] != frozen[4, 0]  # a banked row, and the garbage above it

    game.score.ticks_left = 1
    small.ticks(2)
    small.do(keys.HARD_DROP)
    small.ticks(60)
    small.assert_fresh()
    assert small.shows("X2") and game.score.lines == 4
    assert small.well()[0, 0] != frozen[4, 0]


def test_a_freeze_comes_back_after_a_power_cut(small):
    game = bank_a_quad(small)
    frozen = small.well()[:6]
    with after_a_power_cut(small) as again:
        assert state_of(again.game) == state_of(game)
        again.picture()
        assert (again.well()[:6] == frozen).all()


def test_an_entry_delay_comes_back_after_a_power_cut(small):
    game = small.play("master")
    small.do(keys.HARD_DROP, keys.SOFT_DROP)
    with after_a_power_cut(small) as again:
        assert game.phase == BETWEEN_PIECES
        assert state_of(again.game) == state_of(game)


def test_a_held_rotation_turns_the_next_piece_but_does_not_outlast_a_power_cut(small):
    game = small.play("master")
    small.set_well(pieces="OTT")
    small.press("a")
    small.do(keys.HARD_DROP, keys.SOFT_DROP)
    small.wait_for(lambda: game.phase == FALLING)
    assert game.piece.state == 1
    small.do(keys.HARD_DROP, keys.SOFT_DROP)
    with after_a_power_cut(small) as again:
        again.wait_for(lambda: again.game.phase == FALLING)
        assert (summary(again.game)["piece"], again.game.piece.state) == ("T", 0)


def test_master_shows_grade_and_level_and_loses_its_ghost_at_100(small):
    game = small.play("master")
    small.picture()
    assert small.shows("0/100") and small.drawn_cells() > small.piece_cells()
    game.score.level, game.score.total = 99, 15_990
    small.set_well("XXX....XXX", "IT")
    small.do(keys.HARD_DROP, keys.SOFT_DROP)
    small.wait_for(lambda: game.phase == FALLING)
    small.assert_fresh()
    assert small.shows("101/200") and len(small.find("S1")) == 2  # its card and the call-out
    assert small.drawn_cells() == small.piece_cells()


def test_survival_keeps_its_well_and_its_next_row_up_to_date(small):
    game = small.play("survival", speed=2)
    x, y, width, height = small.layout.figures[2]
    cards = set()
    for _ in range(5):
        small.ticks(25)
        small.assert_fresh()
        cards.add(small.panel.pixels()[y : y + height, x : x + width].tobytes())
    assert len(cards) == 5
    assert sum(y < 2 for _, y in small.drawn_cells() - small.piece_cells(ghost=True)) == 18
    assert game.grid.count >= 18


def test_combo_counts_out_each_tenth_line(small):
    game = small.play("combo")
    game.score.lines = 9
    small.set_well(pieces="I")
    small.do(keys.HARD_DROP)
    small.ticks(30)
    small.assert_fresh()
    assert len(small.find("LINES")) == 2  # its card and the call-out
