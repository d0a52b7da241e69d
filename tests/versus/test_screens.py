"""Matches on the simulated handheld, through its buttons and its panel."""

import pytest

from stackwell.controls.actions import PAUSE
from stackwell.engine import keys
from stackwell.engine.game import OVER
from stackwell.engine.text import summary
from stackwell.modes import versus
from stackwell.versus.view.layout import MatchLayout
from stackwell.view.layout import WALL, Layout
from tests.device.handheld import SMALL, Handheld
from tests.device.tour import name_of
from tests.ui.test_layout import SIDES, overlap, pen_for, within


@pytest.mark.parametrize("width", SIDES)
def test_both_wells_fit_every_screen_and_ours_keeps_its_size(width):
    rules = versus.rules()
    for height in SIDES:
        pen = pen_for(width, height)
        layout = MatchLayout(pen, rules)
        cell, wall = layout.other_cell, layout.other_wall
        theirs = (layout.other_x - wall, layout.other_y, 10 * cell + 2 * wall, 20 * cell)
        next_height = layout.caption_height + layout.previews * layout.slot_height
        ours = [
            (layout.well_x - WALL, layout.well_y, layout.well_width + 2 * WALL, layout.well_height),
            (layout.right_x, layout.next_y, layout.card_width, next_height),
            *layout.figures[0 if layout.has_right_figures else 2 :],
        ]
        assert layout.cell == Layout(pen, rules).cell > cell >= 3, height
        assert layout.mini >= 4 and layout.previews >= 3, height
        for box in (theirs, layout.score_box):
            assert within(box, (0, 0, width, height)), height
            assert not any(overlap(box, other) for other in ours), height


def both_sides(game):
    return summary(game), summary(game.mechanic.opponent.game), game.mechanic.details()


def lose_a_round(handheld):
    match = handheld.game.mechanic
    while not match.verdict:
        handheld.do(keys.HARD_DROP)


def to_results(handheld):
    handheld.wait_for(lambda: name_of(handheld) == "MatchResults", step_ms=50)
    handheld.ready()


@pytest.mark.parametrize("board", ["waveshare_lcd_1_44", "waveshare_lcd_1_14"])
def test_the_panel_follows_both_wells_and_the_meter(board):
    with Handheld(board) as handheld:
        match = handheld.play("versus", level=5).mechanic
        layout = handheld.shell.screen.view._layout
        handheld.ticks(90)
        match.receive(2)
        handheld.ticks(61)
        match.receive(3)
        handheld.ticks(3)
        pixels, cell = handheld.picture(), layout.other_cell
        meter = pixels[layout.well_y + 3 :: layout.cell, layout.well_x + layout.well_width][:20]
        assert meter[::-1][:5].tolist() == [0xF986] * 2 + [0xFE20] * 3
        floor = pixels[layout.other_y + 19 * cell + 1, layout.other_x + 1 :: cell][:10]
        empty = pixels[layout.other_y + 10 * cell + 1, layout.other_x + 1]
        assert (floor != empty).tolist() == [bool(each) for each in match.opponent.grid.rows[0]]
        assert match.opponent.grid.count
        handheld.assert_fresh()


def test_a_match_is_paused_switched_off_finished_counted_and_replayed(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        game = handheld.start("versus", level=4, rounds=2)
        handheld.do(keys.LEFT, keys.HARD_DROP)
        handheld.ticks(70)
        handheld.pause()
        handheld.ticks(30)
        paused = both_sides(game)
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.choose("CONTINUE VERSUS")
        assert both_sides(handheld.game) == paused
        handheld.await_play()
        lose_a_round(handheld)
        handheld.ticks(60)
        assert handheld.shows("ROUND LOST")
        handheld.wait_for(lambda: handheld.shell.screen.resume_countdown)
        handheld.ready()
        assert handheld.shows("0-1")
    with Handheld(SMALL, data_dir=tmp_path) as handheld:  # no pause: the break saved it
        handheld.choose("CONTINUE VERSUS")
        game = handheld.await_play()
        assert (game.mechanic.losses, game.grid.count) == (1, 0)
        handheld.ticks(100)
        lose_a_round(handheld)
        to_results(handheld)
        ended = both_sides(game)
        for text in ("YOU LOSE 0-2", "APM", "PIECES/S", "ROWS SENT", "WON 0, LOST 1"):
            assert handheld.shows(text)
        handheld.choose("TITLE", "REPLAYS", "LAST GAME")
        handheld.click("right", "right")
        assert handheld.shows("0-0")
        handheld.wait_for(lambda: handheld.game.phase == OVER, 20_000, 100)
        assert both_sides(handheld.game) == ended


def win(handheld):
    handheld.await_play().mechanic.opponent.side.takes_loss()
    to_results(handheld)


def test_a_win_is_kept_by_level_and_a_rematch_is_one_press(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        game = handheld.start("versus", level=5)
        win(handheld)
        assert handheld.shows("YOU WIN 1-0")
        handheld.click("a")
        assert handheld.game is not game and handheld.game.mechanic.opponent.name == b"CPU 5"
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.choose("MODES", "VERSUS")
        assert handheld.text()[1:3] == ["CPU 5", "1-0"]
        handheld.adjust("COMPUTER", "CPU 4")
        assert handheld.text()[1:3] == ["CPU 4", "0-0"]


def test_a_new_player_meets_the_first_rung_and_is_offered_the_next_after_each_win():
    with Handheld(SMALL) as handheld:
        handheld.choose("MODES", "VERSUS")
        handheld.point_at("COMPUTER")
        assert handheld.text()[1:4] == ["1 PIP", "0-0", "IS STILL LEARNING"]
        handheld.choose("START")
        win(handheld)
        handheld.choose("NEXT: BRUNO")
        assert handheld.game.mechanic.opponent.name == b"BRUNO"
        win(handheld)
        handheld.choose("TITLE", "MODES", "VERSUS")
        assert handheld.shows("3 MOLLY") and handheld.shows("BEATEN 2 OF 12. NEXT: MOLLY")
        handheld.adjust("COMPUTER", "EMBER")  # nothing is locked
        handheld.assert_fresh()
        handheld.choose("START")
        win(handheld)
        assert not handheld.shows("NEXT")
        handheld.choose("TITLE", "MODES", "VERSUS")
        assert handheld.text()[1:3] == ["12 EMBER", "1-0"] and handheld.shows("BEATEN 3 OF 12")


@pytest.mark.parametrize("theme", ["", "lanterns"])
def test_a_win_is_kept_if_the_window_closes_at_once(theme, tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        if theme:
            handheld.use_theme(theme)
        handheld.play("versus", level=6).mechanic.opponent.side.takes_loss()
        handheld.ticks(5)
        handheld.do(PAUSE)
        handheld.ticks(5)
        handheld.cut_power()
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.choose("MODES", "VERSUS")
        assert handheld.shows("BEATEN 1 OF 12")


def test_a_match_with_a_handicap_is_not_counted():
    with Handheld(SMALL) as handheld:
        handheld.choose("MODES", "VERSUS")
        handheld.adjust("HANDICAP", "THEM +3")
        handheld.choose("START")
        handheld.await_play()
        handheld.ticks(3)
        assert handheld.game.mechanic.opponent.grid.count == 3 * 9
        win(handheld)
        assert handheld.shows("HANDICAP: NOT COUNTED") and not handheld.shell.profile.tables
        handheld.choose("TITLE", "MODES", "VERSUS")
        assert handheld.shows("BEATEN 0 OF 12")


def test_sudden_death_is_announced():
    with Handheld(SMALL) as handheld:
        match = handheld.play("versus", level=6, sudden_death=1).mechanic
        match.round_ticks = 3 * 60 * 60 - 5
        handheld.ticks(15)
        assert handheld.shows("SUDDEN") and match.incoming == 1
