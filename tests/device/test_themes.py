"""Themes as the player meets them: switched live, kept, and damaged."""

import pytest

from stackwell.engine import keys
from stackwell_host.themes.library import built_in_slugs, device_path
from tests.device.handheld import SMALL, Handheld, assert_same

DAMAGED = "THEME DAMAGED, USING DEFAULT"


def test_each_theme_applies_as_it_is_chosen_and_the_paused_game_goes_on(small):
    game = small.play()
    small.do(keys.HARD_DROP, keys.HOLD)
    small.ticks(30)
    small.pause()
    small.choose("OPTIONS")
    first, ticks, seen = small.panel.pixels(), game.ticks, set()
    for slug in built_in_slugs():
        small.click("a")
        assert small.shell.profile.theme == slug and small.shows(
            small.shell.display.theme.name.upper()
        )
        seen.add(small.panel.pixels().tobytes())
    assert len(seen) == len(built_in_slugs()) >= 4
    small.click("a")
    assert_same(small.panel.pixels(), first)
    small.click("right", "right", "b", "b")
    assert (small.game.seed, small.game.ticks) == (game.seed, ticks)
    small.await_play()
    small.do(keys.HARD_DROP)
    small.assert_fresh()


def test_a_theme_does_not_change_the_game():
    def pieces(slug):
        with Handheld(SMALL) as handheld:
            handheld.use_theme(slug)
            game = handheld.play(seed=5)
            handheld.do(*[keys.HARD_DROP] * 8)
            return bytes(game.grid.cells)

    assert pieces("lanterns") == pieces("")


def damage(handheld, slug, how):
    content = how(handheld.overlay[device_path(slug)]())
    handheld.overlay[device_path(slug)] = lambda: content


def flip_a_bit(content):
    return content[:-9] + bytes([content[-9] ^ 1]) + content[-8:]


@pytest.fixture
def chose_lanterns(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.choose("OPTIONS")
        handheld.adjust("THEME", "LANTERNS")
        handheld.click("b")
    with Handheld(SMALL, data_dir=tmp_path, boot=False) as handheld:
        yield handheld


def test_the_chosen_theme_is_kept(chose_lanterns):
    chose_lanterns.run(800)
    assert chose_lanterns.shell.display.theme.name == "Lanterns"


@pytest.mark.parametrize("how", [flip_a_bit, lambda content: content[:5000], None])
def test_a_damaged_or_missing_theme_falls_back_at_power_on_and_says_so(chose_lanterns, how):
    handheld = chose_lanterns
    if how:
        damage(handheld, "lanterns", how)
    else:
        del handheld.overlay[device_path("lanterns")]
    handheld.run(800)
    assert handheld.shows(DAMAGED if how else "THEME IS NOT INSTALLED")
    handheld.run(3500)
    with Handheld(SMALL) as plain:
        assert_same(handheld.panel.pixels(), plain.panel.pixels())


def test_a_damaged_theme_in_the_options_says_so_and_can_be_passed(small):
    first, second, *_ = built_in_slugs()
    damage(small, first, flip_a_bit)
    small.choose("OPTIONS")
    default = small.shell.display.theme.name
    small.tap("right")
    small.ready()
    assert small.shows(DAMAGED) and small.shell.display.theme.name == default
    small.click("right")
    assert small.shell.profile.theme == second
