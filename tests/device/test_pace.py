"""A race's clock, pace and gap to the best run, and what its results and its record show."""

import pytest

from stackwell.engine import keys
from stackwell.engine.game import FALLING
from stackwell.menus.wording import clock
from stackwell.profile.records import results_in
from tests.device.handheld import SMALL, Handheld
from tests.device.test_modes import reads

SPRINT_20 = 10  # its table
FOUR_ROWS = "/".join(["XXXXX.XXXX"] * 4)


def quad_at(handheld, seconds, *wasted):
    """Clear four lines at exactly that time on the game's clock."""
    game = handheld.game
    handheld.wait_for(lambda: game.phase == FALLING)
    handheld.set_well(FOUR_ROWS, "I")
    handheld.do(*wasted)
    handheld.aim(1, 5)
    with handheld.frozen():
        game.ticks = seconds * 60
        handheld.shell.screen.on_press(keys.HARD_DROP)
    handheld.ticks(2)


def finish(handheld):
    handheld.wait_for(lambda: handheld.screen == "results", step_ms=50)
    handheld.ready()
    return dict(handheld.shell.screen.figures)


def sprint(handheld, times):
    for seconds in times:
        quad_at(handheld, seconds)
    return finish(handheld)


def retry(handheld):
    handheld.choose("RETRY")
    return handheld.await_play()


def test_results_name_the_headline_and_show_splits_keys_and_finesse(small):
    small.play("sprint", lines=20)
    assert not small.shows("VS BEST")
    quad_at(small, 2, keys.LEFT, keys.RIGHT)  # one piece of the five is faulty
    figures = sprint(small, (4, 7, 10, 14))
    assert small.shows("SPRINT 20") and small.shows("* NEW BEST *")
    small.ticks(60)
    small.ready()
    assert small.shows("0:14.00")
    assert [figures[f"AT {lines}"] for lines in (5, 10, 15, 20)] == [
        clock(60 * seconds) for seconds in (4, 7, 10, 14)
    ]
    assert (figures["PIECES/S"], figures["KEYS/PC"], figures["DELAY"]) == ("0.35", "2.40", "0 F")
    assert figures["FINESSE"] == "80%"
    assert all(reads(small, label, figures[label]) for label in ("PIECES/S", "KEYS/PC", "FINESSE"))
    small.choose("MORE")
    assert reads(small, "AT 20", figures["AT 20"])


@pytest.mark.parametrize("board", ["sprig", "waveshare_lcd_1_14", "waveshare_lcd_1_44"])
def test_results_hide_no_line_and_their_pages_show_every_figure(board):
    with Handheld(SMALL if board == "sprig" else board) as handheld:
        handheld.play()
        handheld.top_out()
        figures = finish(handheld)
        assert handheld.labels == ["RETRY", "INITIALS: AAA", "MORE", "WATCH", "TITLE"]
        assert all(map(handheld.shows, handheld.labels))
        first = set(filter(handheld.shows, figures))
        seen = set(first)
        for _ in figures:
            handheld.choose("MORE")
            seen |= set(filter(handheld.shows, figures))
        assert first < seen == set(figures)


def test_the_gap_is_to_the_best_runs_time_at_the_same_line(small):
    small.play("sprint", lines=20)
    sprint(small, (2, 4, 7, 10, 14))
    retry(small)
    for seconds, gap in ((5, "+3.0"), (6, "+2.0"), (6, "-1.0")):
        quad_at(small, seconds)
        small.picture()
        assert small.shows("VS BEST") and small.shows(gap)
    small.assert_fresh()


def test_splits_outlast_the_power_and_only_the_best_record_keeps_them(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.play("sprint", lines=20)
        sprint(handheld, (3, 6, 9, 12, 15))
        retry(handheld)
        quad_at(handheld, 1)
        quad_at(handheld, 2)
        handheld.pause()
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.choose("CONTINUE")
        handheld.await_play()
        assert handheld.shows("-4.0")
        assert sprint(handheld, (3, 4, 5))["AT 5"] == "0:02.00"
        best, second = results_in(handheld.shell.profile.tables[SPRINT_20])
    assert best.details == tuple(60 * (1 + line // 4) for line in range(20))
    assert (second.ticks, second.details) == (900, ())


def test_ultra_compares_scores_and_a_best_with_no_splits_is_an_even_pace(small):
    result = small.module("stackwell.profile.records").Result(20_000, 7200, 80, "OLD")
    small.shell.profile.set_table(3, result.row())
    game = small.play("ultra")
    game.score.add(1500)
    game.ticks = 6 * 60
    small.ticks(2)
    small.do(keys.HARD_DROP)
    small.picture()
    assert small.shows("+500")


def test_play_shows_pieces_a_second(small):
    small.play("sprint")
    for seconds in (1, 2, 7):
        quad_at(small, seconds)
    small.picture()
    assert small.shows("PPS") and small.shows("0.42")


def test_a_record_shows_the_clear_delay_that_it_was_set_with(small):
    for delay, last in ((7, 14), (0, 16)):
        small.set_options({"race_clear_delay": delay})
        small.play("sprint", lines=20, seed=last)
        sprint(small, (2, 4, 7, 10, last))
        small.choose("TITLE")
    small.choose("RECORDS")
    small.adjust("TABLE", "SPRINT 20")
    assert reads(small, "DELAY 7", "0:14.00") and reads(small, "DELAY 0", "0:16.00")


@pytest.mark.parametrize(("lines", "table"), [(20, 10), (40, 2), (100, 11)])
def test_each_length_of_sprint_has_its_own_records(small, lines, table):
    game = small.start("sprint", lines=lines)
    game.score.lines = lines - 4
    sprint(small, [9])
    assert game.won and list(small.shell.profile.tables) == [table]
