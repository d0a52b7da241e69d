"""Only what changed is sent. Whatever was played, that must add up to a fresh full redraw."""

import random

import pytest

from stackwell.engine import keys
from stackwell.engine.game import OVER
from stackwell.engine.modes import MODES
from stackwell_host.themes.library import built_in_slugs
from tests.bot.pins import play_at_pins
from tests.device.handheld import ONE_OF_EACH_SIZE, Handheld
from tests.device.tour import name_of, tour

THEMES = ("", *built_in_slugs())
QUICK = (("waveshare_lcd_1_3", ""), ("sprig", "lanterns"))
STIRS = (keys.LEFT, keys.RIGHT, keys.CLOCKWISE, keys.ANTICLOCKWISE, keys.HOLD, keys.SOFT_DROP)


def long(*values):
    return pytest.param(*values, marks=pytest.mark.long)


def play_and_compare(handheld, pieces, looks, seed):
    """Good play with some fumbling. It stops at random moments, often in an animation."""
    game, rng = handheld.game, random.Random(seed)
    for _ in range(looks):
        for _ in range(pieces // looks):
            handheld.do(*rng.choices(STIRS, k=rng.randrange(3)))
            play_at_pins(handheld, game.score.pieces + 1)
        handheld.ticks(rng.choice((0, 1, 3, 8, 14, 30)))
        if game.phase == OVER:
            break
        handheld.assert_fresh()
    assert game.score.lines


@pytest.mark.parametrize(
    ("board", "theme"),
    [
        (board, theme) if (board, theme) in QUICK else long(board, theme)
        for board in ONE_OF_EACH_SIZE
        for theme in THEMES
    ],
)
def test_in_every_theme_on_every_screen(board, theme):
    with Handheld(board) as handheld:
        handheld.use_theme(theme)
        handheld.play("dig", seed=3)
        play_and_compare(handheld, 10, 5, board + theme)


UNUSUAL = {
    "marathon": ({"level": 19}, {}),
    "sprint": ({}, {"reduced_motion": 1}),
    "ultra": ({}, {"previews": 2, "ghost": 0}),
    "classic": ({"level": 9}, {}),
}


@pytest.mark.long
@pytest.mark.parametrize("mode", MODES)
def test_in_every_mode(handheld, mode):
    options, settings = UNUSUAL.get(mode, ({}, {}))
    handheld.set_options(settings)
    handheld.play(mode, seed=3, **options)
    play_and_compare(handheld, 30, 10, mode)


@pytest.mark.parametrize(
    ("board", "theme", "width", "height"),
    [("sprig", "", 13, 13)]
    + [
        long(board, theme, width, height)
        for board, theme in zip(ONE_OF_EACH_SIZE, ("lanterns", "", "sketch", "pocket"), strict=True)
        for width, height in ((6, 13), (6, 20), (13, 13), (13, 20))
    ],
)
def test_in_custom_wells(board, theme, width, height):
    with Handheld(board) as handheld:
        handheld.use_theme(theme)
        handheld.play("custom", seed=3, width=width, height=height, extra_shapes=1)
        play_and_compare(handheld, 21, 3, width * height)


def test_on_every_tick_of_a_square_forming_and_being_cut(small):
    small.play("squares")
    small.place("O00 O02 O00")
    for script in ("O02", "I04 O08"):
        small.place(script)
        for _ in range(8):
            small.assert_fresh()
            small.ticks(3)


def test_resuming_in_the_middle_of_a_hold(small):
    small.play()
    small.do(keys.HOLD)
    small.pause()
    small.click("a")
    small.ticks(20)
    small.assert_fresh()


def test_resuming_while_a_call_out_slides_in():
    with Handheld("picopad") as handheld:
        handheld.play()
        handheld.set_well("/".join(["XXXXXXXXX."] * 4))
        handheld.place("I19")
        handheld.pause()
        handheld.click("a")
        handheld.ticks(30)
        assert handheld.shows("PERFECT")
        handheld.assert_fresh()


def test_through_the_end_of_a_game(small):
    small.play()
    small.top_out()
    for _ in range(4):
        small.ticks(11)
        small.assert_fresh()


@pytest.mark.parametrize(
    ("board", "level"), [("sprig", 3), *(long("waveshare_lcd_1_3", each) for each in (3, 7, 11))]
)
def test_after_a_change_of_stage_in_the_middle_of_play(board, level):
    with Handheld(board) as handheld:
        handheld.use_theme("lanterns")
        game = handheld.play(level=level)
        game.score.lines = 9
        handheld.set_well("XXXXXXXXX.")
        stage, before = handheld.shell.display.theme.stage, handheld.picture()
        handheld.place("I19")
        play_at_pins(handheld, 3)  # these move while the new picture is still being painted
        handheld.do(keys.HOLD, keys.LEFT)
        handheld.ticks(60)
        assert handheld.shell.display.theme.stage == stage + 1
        assert (handheld.picture() != before).mean() > 0.8
        handheld.assert_fresh()


@pytest.mark.long
@pytest.mark.parametrize(("board", "theme"), [("sprig", "lanterns"), ("picopad", "")])
def test_in_menus(board, theme):
    rng = random.Random(1)
    with Handheld(board) as handheld:
        handheld.use_theme(theme)
        for screen in tour(handheld):
            if name_of(handheld) == "ReplayMenu":
                handheld.fresh_redraw()  # its first blur shows a call-out, which a redraw drops
            if hasattr(screen, "menu"):
                for _ in range(3):
                    handheld.tap(rng.choice(("up", "down")), rng.choice((6, 450)), 6)
                    handheld.tap("right" if handheld.line.adjustable else "left", 6, 6)
                handheld.assert_fresh()
