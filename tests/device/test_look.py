"""The results' story, the big moments in the well, the level's colours and the menus' pictures."""

import numpy as np
import pytest

from stackwell.assets import mode_pictures
from stackwell.engine import keys
from stackwell.engine.modes import MODES
from stackwell_host.sim.panel import to_rgb
from stackwell_host.themes.library import built_in_slugs
from tests.device.handheld import SMALL, Handheld, assert_same
from tests.device.tour import name_of

FOUR_ROWS = "/".join(["GGGGGGGGG."] * 4)
QUAD_READY = "G........./" + FOUR_ROWS


@pytest.fixture
def buzzing():
    with Handheld("picopad") as handheld:
        yield handheld


def end(handheld, seconds, won=True, mode="sprint"):
    """From the title or the results, to the results of a game that took so long."""
    if handheld.screen != "title":
        handheld.choose("TITLE")
    game = handheld.play(mode, seed=seconds)
    game.ticks = 60 * seconds
    game.end(won)
    handheld.wait_for(lambda: name_of(handheld) == "Results", step_ms=20)
    handheld.ready()


def notes_of(handheld, ms):
    start = len(handheld.pwm_trace)
    handheld.run(ms)
    return tuple(tone.hz for tone in handheld.pwm_trace[start:] if tone.duty)


def frames(handheld, count):
    for _ in range(count):
        handheld.ticks(1)
        handheld.settle()
        yield handheld.panel.pixels().copy()


def drop_an_i(handheld, field):
    handheld.set_well(field, "I")
    handheld.aim(1, 9)
    handheld.do(keys.HARD_DROP)


def test_the_figure_counts_up_and_any_press_ends_that(small):
    end(small, 100)
    seen = []
    for _ in frames(small, 45):
        seen += [text for text in small.text()[:3] if ":" in text and text not in seen]
    assert len(seen) > 5 and seen == sorted(seen) and seen[-1] == "1:40.00"
    end(small, 110)
    assert "1:50.00" not in small.text()[:3]
    small.click("down")
    assert small.text()[:3] == ["FINISHED", "SPRINT", "1:50.00"]
    small.assert_fresh()


def test_with_reduced_motion_the_results_stand_still(small):
    small.set_options({"reduced_motion": 1})
    end(small, 55)
    assert small.shows("0:55.00")
    first = small.panel.pixels().copy()
    for frame in frames(small, 90):
        assert_same(frame, first)


def test_endings_differ_at_a_glance_and_by_ear_and_grow_with_the_medal(buzzing):
    banners, tunes, shows = [], [], []
    for seconds, won in ((9, False), (300, True), (200, True), (130, True), (80, True), (55, True)):
        end(buzzing, seconds, won)
        banners.append((buzzing.text()[0], int(buzzing.panel.pixels()[0, 0])))
        shows.append(buzzing.shell.screen.ceremony._end)
        tunes.append(notes_of(buzzing, 5000))
        assert buzzing.shell.screen.ceremony.is_over()
    end(buzzing, 400)
    banners.append((buzzing.text()[0], int(buzzing.panel.pixels()[0, 0])))
    tunes.append(notes_of(buzzing, 3000))
    assert {words for words, _ in banners} == {"GAME OVER", "* NEW BEST *", "FINISHED"}
    assert len({colour for _, colour in banners}) == 3
    assert len(set(tunes)) == len(tunes)
    for growing in (shows, [len(tune) for tune in tunes[:-1]]):
        assert growing == sorted(set(growing))


def test_the_buttons_keep_their_places(small):
    places = []
    for seconds, won in ((100, True), (120, True), (9, False)):
        end(small, seconds, won)
        menu = small.shell.screen.menu
        places.append({item.label: menu.box(at) for at, item in enumerate(menu.items)})
    best, second, lost = places
    assert set(best) != set(second) != set(lost)
    assert best.items() <= second.items() and lost.items() <= second.items()
    small.click("right")
    assert small.line.label == "MORE"
    small.click("left", "left")
    assert small.line.label == "KEEP"


@pytest.mark.parametrize("reduced", [0, 1])
def test_light_runs_up_the_walls_for_a_quad(small, reduced):
    small.set_options({"reduced_motion": reduced})
    small.play("sprint")
    drop_an_i(small, QUAD_READY)
    layout, text = small.layout, small.shell.display.theme.text
    heads = []
    for frame in frames(small, 22):
        lit = np.nonzero(frame[:, layout.well_x - 1] == text)[0]
        heads += lit[:1].tolist()
    assert heads == [] if reduced else len(heads) > 10 and heads == sorted(heads, reverse=True)
    small.assert_fresh()


@pytest.mark.parametrize("reduced", [0, 1])
def test_a_band_sweeps_the_well_for_a_perfect_clear_and_hides_no_piece(small, reduced):
    small.set_options({"reduced_motion": reduced})
    game = small.play("sprint")
    drop_an_i(small, FOUR_ROWS)
    assert game.score.perfect
    text, rows = small.shell.display.theme.text, set()
    small.do(*[keys.SOFT_DROP] * 2)
    for _ in frames(small, 30):
        well = small.well()
        rows |= set(np.nonzero((well == text).sum(axis=1) >= 6)[0].tolist())
        assert len({well[y, x] for x, y in small.piece_cells()} - {text}) == 1
        assert all(well[y, x] != text for x, y in small.piece_cells())
    assert not rows if reduced else len(rows) > 10


def test_a_combo_sounds_higher_with_each_clear(buzzing):
    buzzing.set_options({"music": 0})
    buzzing.play("sprint")
    buzzing.run(1000)  # until GO has sounded
    buzzing.set_well("/".join(["GGGGGG...."] * 4))
    highest = []
    for _ in range(3):
        buzzing.set_well(pieces="I")
        buzzing.aim(0, 6)
        buzzing.run(100)
        start = len(buzzing.pwm_trace)
        buzzing.do(keys.HARD_DROP)
        buzzing.run(1000)
        highest.append(max(tone.hz for tone in buzzing.pwm_trace[start:] if tone.duty))
    assert [hz / highest[0] for hz in highest] == pytest.approx([1, 1.059, 1.122], rel=0.01)


def lightness(colour):
    return float(to_rgb(np.array([[colour]], np.uint16))[0, 0] @ (0.3, 0.59, 0.11))


@pytest.mark.parametrize("slug", ["", *sorted(set(built_in_slugs()) - {"lanterns"})])
def test_the_colours_move_on_with_the_level_and_stay_as_legible(slug):
    with Handheld(SMALL) as handheld:
        handheld.use_theme(slug)
        title = handheld.picture()[:28]
        game, theme = handheld.play(), handheld.shell.display.theme
        own, walls = list(theme.colours), []
        for game.score.level in range(1, 9):
            walls.append(int(handheld.fresh_redraw()[60, handheld.layout.well_x - 1]))
            for old, new in zip(own, theme.colours, strict=True):
                assert lightness(new) == pytest.approx(lightness(old), abs=36)
        assert len(set(walls)) == 8 and walls[0] == own[3]
        handheld.pause()
        handheld.choose("QUIT")
        assert theme.colours == own
        assert_same(handheld.picture()[:28], title)


def test_a_new_level_is_painted_while_play_goes_on(small):
    game = small.play()
    before = small.picture()[0, 0]
    while game.score.level == 1:
        game.grid.reset()
        drop_an_i(small, QUAD_READY)
        small.ticks(60)
    assert small.picture()[0, 0] != before
    small.assert_fresh()


def test_every_mode_has_a_picture_of_its_own_and_versus_and_practice_come_first(small):
    names = [*map(str.upper, MODES), "PRACTICE"]
    assert sorted(mode_pictures.NAMES.split()) == sorted(names)
    small.choose("MODES")
    assert small.labels[:2] == ["VERSUS", "PRACTICE"] and small.shows("VERSUS")
    x, y, width, height = small.shell.screen._card.box
    pictures = set()
    for name in names:
        small.point_at(name)
        pictures.add(small.picture()[y : y + height, x : x + width].tobytes())
    assert len(pictures) == len(names)
    small.assert_fresh()


@pytest.mark.parametrize(("das", "arr", "time"), [(10, 2, "0.33 S"), (6, 0, "0.10 S")])
def test_the_small_well_shows_the_handling_and_takes_presses(small, das, arr, time):
    small.set_options({"das": das, "arr": arr})
    small.choose("OPTIONS")
    small.point_at("DAS")
    small.ticks(45)
    small.ready()
    assert small.shows(time)
    small.point_at("TRY IT")
    small.ticks(2)
    well = small.shell.screen._well
    small.tap("left")
    assert well._x == 2
    small.tap("right", 600)
    assert well._x == 7
    small.assert_fresh()


def test_a_preset_sets_all_seven_colours(small):
    small.choose("OPTIONS", "COLOURS")
    small.adjust("PRESET", "RAINBOW")
    values = [item.value for item in small.shell.screen.menu.items[1:8]]
    assert values == ["RED", "ORANGE", "YELLOW", "GREEN", "CYAN", "BLUE", "PURPLE"]
    small.adjust("T", "PINK")
    assert small.shell.screen.menu.items[0].value == "YOUR OWN"
    small.adjust("PRESET", "THEME")
    assert not small.shell.display.theme.own_colours
