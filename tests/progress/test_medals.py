"""Medals, the gaps to them, and what a history says."""

import pytest

from stackwell.menus.medal import against_best, medal_and_next
from stackwell.menus.trends import NO_FIGURE, running_means, trend
from stackwell.profile.medals import medal_of
from stackwell.profile.records import Result
from stackwell.profile.tables import all_tables

TABLES = {table.short_name(): table for table in all_tables({})}


def timed(ticks):
    return Result(0, ticks, 0)


@pytest.mark.parametrize("name", TABLES)
def test_every_table_has_medals_that_get_harder(name):
    table = TABLES[name]
    assert table.medals and (len(table.medals) == 4 or name.startswith("versus"))
    assert list(table.medals) == sorted(table.medals, reverse=table.rank[0] < 0)


def test_the_mark_itself_earns_the_medal():
    sprint, survival = TABLES["sprint"], TABLES["survival-easy"]
    seconds = (240.5, 240, 140, 90.5, 90, 60)
    assert [medal_of(sprint, timed(60 * each)) for each in seconds] == [0, 1, 2, 2, 3, 4]
    assert [medal_of(survival, timed(60 * each)) for each in seconds] == [2, 2, 2, 1, 1, 1]


@pytest.mark.parametrize(
    ("name", "result", "best", "words"),
    [
        (
            "sprint",
            timed(6150),
            timed(6000),
            ("2.50 S BEHIND YOUR BEST", "SILVER, 12.50 S TO GOLD"),
        ),
        ("sprint", timed(3000), timed(3060), ("1.00 S BETTER", "PLATINUM")),
        (
            "ultra",
            Result(4000, 0, 0),
            Result(4000, 0, 0),
            ("LEVEL WITH YOUR BEST", "1000 TO BRONZE"),
        ),
        (
            "combo",
            Result(0, 0, 7),
            Result(0, 0, 9),
            ("2 LINES BEHIND YOUR BEST", "BRONZE, 1 LINE TO SILVER"),
        ),
        (
            "master",
            Result(0, 0, 0, "", (9,)),
            Result(0, 0, 0, "", (11,)),
            ("YOUR BEST IS S3", "SILVER, GOLD AT S5"),
        ),
    ],
)
def test_the_gaps_in_words(name, result, best, words):
    assert (against_best(TABLES[name], result, best), medal_and_next(TABLES[name], result)) == words


def test_the_mean_is_of_the_latest_five_that_have_a_figure():
    figures = [NO_FIGURE, 10, 20, NO_FIGURE, 30, 40, 50, 60]
    assert running_means(figures) == [NO_FIGURE, 10, 15, 15, 20, 25, 30, 40]


@pytest.mark.parametrize(
    ("figures", "change"),
    [([5], None), ([100, 150], 50), ([9] + [100] * 5 + [NO_FIGURE] + [80] * 5, -20), ([0, 0], 0)],
)
def test_the_trend_sets_the_latest_games_against_those_before(figures, change):
    assert trend(figures) == change
