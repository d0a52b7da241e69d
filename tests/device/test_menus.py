"""The one menu widget, as the buttons and the panel see it."""

import numpy as np
import pytest

from tests.device.handheld import assert_same


def test_the_cursor_wraps_and_scrolls_its_line_into_sight(small):
    small.choose("OPTIONS")
    assert not small.shows("BUTTONS")
    small.click("up")
    assert small.line.label == "BUTTONS"
    assert small.shows("BUTTONS") and small.shows(small.line.hint) and not small.shows("THEME")
    small.click("down")
    assert small.line.label == "THEME" and small.shows("THEME")


def test_a_held_direction_repeats_after_a_delay_until_let_go(small):
    small.choose("OPTIONS")
    small.point_at("DAS")
    menu = small.shell.screen.menu
    first = menu.cursor
    small.press("down")
    small.ticks(18)
    assert menu.cursor == first + 1
    small.ticks(4)
    assert menu.cursor == first + 2
    small.ticks(20)
    assert menu.cursor == first + 6
    small.release("down")
    small.ticks(30)
    assert menu.cursor == first + 6


def test_left_and_right_stop_at_the_ends_and_a_goes_round(small):
    small.choose("OPTIONS")
    small.point_at("DAS")
    small.tap("right", 1500)
    assert small.shows("20 F")
    small.click("a")
    assert small.line.value == "1 F"
    small.click("left")
    assert small.line.value == "1 F"


@pytest.mark.parametrize("select", ["a", "right"])
def test_b_goes_back_to_where_the_cursor_was(small, select):
    pictures = []
    for label, screen in (("OPTIONS", "options"), ("BUTTONS", "buttons")):
        small.point_at(label)
        pictures.append(small.panel.pixels())
        small.click(select)
        assert small.screen == screen
    for picture in reversed(pictures):
        small.click("b")
        assert_same(small.panel.pixels(), picture)
    small.click("b")
    assert small.screen == "title"


def test_a_held_select_opens_one_screen_only(small):
    small.point_at("MODES")
    small.tap("right", 1500)
    assert small.screen == "modes"


def test_a_new_game_asks_before_it_replaces_an_interrupted_one(small):
    game = small.play("sprint")
    small.pause()
    small.choose("QUIT TO TITLE", "MODES", "ULTRA", "START")
    assert small.shows("NEW GAME?")
    small.click("a", "b", "b")  # the cursor starts on the answer that loses nothing
    small.choose("CONTINUE")
    assert small.game.seed == game.seed


def test_a_hint_over_the_paused_game_has_a_plain_ground(handheld):
    handheld.play("dig")
    handheld.pause()
    handheld.choose("OPTIONS")
    strip, theme = (
        handheld.panel.pixels()[handheld.shell.screen.hint_top :],
        handheld.shell.display.theme,
    )
    assert set(np.unique(strip)) == {theme.background, theme.dim}
