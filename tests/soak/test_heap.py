"""Every screen, mode and theme within the floor's heap less its margin, however that fragments.

The emulated chip decides. The unix port, with a heap scaled to match, needs no firmware file.
"""

import pytest

from stackwell.kernel.navigation import PROGRAMS
from stackwell.modes.shared.listing import all_modes
from tests.device.tour import NEED_A_PEER, SCREENS
from tests.soak.budgets import (
    FLOOR,
    MARGIN,
    RICHEST_THEME,
    match_files,
    player_files,
    with_a_heap_of,
)
from tests.soak.handhelds import BOARD, OnEmulator, OnUnixPort
from tests.soak.tour import Tour

THEMES = ("", RICHEST_THEME)
WAYS_INTO_A_MATCH = {
    "continue": ("CONTINUE",),
    "slot": ("FILES", "1", "LOAD", "LOAD"),
    "new": ("MODES", "VERSUS", "START", "NEW GAME"),
    "replay": ("REPLAYS", "LAST GAME"),
}
STACK_SIZE, STACK_TOP = 8192, 0x20042000
INTERRUPT_STACK = 680  # a button's handler, which may come at the deepest point
SPARE_STACK = 2 * 340  # two calls
NAMES_IN_SEVEN_POOLS = 2540  # the eighth would take 18 KB
# The unix port leaks about half of this in each tour. The rest allows for the fragmentation.
EXTRA_HEAP_PER_TOUR = 60_000


def assert_nothing_was_given_up(tour):
    assert not tour.notices, [look for look in tour.looks if set(look.notices) - {""}]
    assert tour.pauses and all(look.blurred for look in tour.pauses)


def assert_complete(tour):
    assert SCREENS - tour.screens == NEED_A_PEER
    assert {line[1:] for look in tour.looks if look.screen == "Modes" for line in look.lines} >= {
        mode.name.upper() for mode in all_modes()
    }


@pytest.mark.usefixtures("unix_port")
def test_the_tightest_places_fit_on_the_unix_port(tmp_path):
    with OnUnixPort(tmp_path, FLOOR, player_files("")) as handheld:
        tour = Tour(handheld)
        tour.the_tightest_places()
    assert_nothing_was_given_up(tour)


def tour_on_the_chip(route, files, report, board=BOARD, margin=MARGIN):
    """With the margin held back. It reports what each program had to spare of the floor."""
    handheld = OnEmulator(files | with_a_heap_of(FLOOR - margin), board)
    tour = Tour(handheld)
    try:
        route(tour)
    finally:
        stack, names = STACK_TOP - handheld.chip.core.lowest_sp, handheld.objects.name_count()
        margins = ", ".join(f"{name} {free + margin}" for name, free in handheld.least_free.items())
        where = f"{board.width}x{board.height}, {tour.look.theme or 'default'}"
        report(f"Margins in bytes ({where}): {margins}; stack {stack}; {names} names")
    assert_nothing_was_given_up(tour)
    assert stack + INTERRUPT_STACK + SPARE_STACK <= STACK_SIZE and names < NAMES_IN_SEVEN_POOLS
    return tour, handheld


@pytest.mark.emulator
def test_every_program_keeps_its_margin(report):
    _, handheld = tour_on_the_chip(Tour.every_program, match_files(RICHEST_THEME), report)
    assert set(handheld.least_free) == set(PROGRAMS)


@pytest.mark.emulator
@pytest.mark.long
@pytest.mark.parametrize("theme", THEMES)
def test_two_whole_tours_keep_the_margin(theme, report):
    """By the second, every name is loaded, and what lasts lies scattered over the heap."""

    def twice(tour):
        for _ in range(2):
            tour.everything()
            tour.start(tour.modes()[0])
            tour.pause()
            tour.to_title()

    assert_complete(tour_on_the_chip(twice, player_files(theme), report)[0])


@pytest.mark.emulator
@pytest.mark.long
@pytest.mark.parametrize("way", WAYS_INTO_A_MATCH)
def test_a_match_fits_when_it_is_the_first_game_after_power_on(way, report):
    lines = WAYS_INTO_A_MATCH[way]
    tour_on_the_chip(lambda tour: tour.into_a_match(*lines), match_files(RICHEST_THEME), report)


@pytest.mark.emulator
@pytest.mark.long
def test_a_new_match_goes_on_straight_from_its_pause(report):
    """The view is built again where the menu and its blurred picture have just been."""

    def route(tour):
        tour.start("VERSUS")
        for _ in range(3):
            tour.pause()
            tour.choose("RESUME")

    tour_on_the_chip(route, player_files(RICHEST_THEME), report)


def free_after_rounds(tmp_path, rounds):
    """Always measured in the same state: a new game of the first mode."""
    heap = FLOOR + rounds * EXTRA_HEAP_PER_TOUR
    with OnUnixPort(tmp_path, heap, player_files("")) as handheld:
        tour = Tour(handheld)
        for _ in range(rounds):
            tour.everything()
            tour.start(tour.modes()[0])
            yield handheld.free_and_wraps()
            tour.pause()
            tour.to_title()


@pytest.mark.long
@pytest.mark.usefixtures("unix_port")
def test_free_memory_holds_over_200_games_and_several_wraps_of_the_ticks(tmp_path):
    rounds = 200 // (len(all_modes()) + 4) + 1
    free, wraps = zip(*free_after_rounds(tmp_path, rounds), strict=True)
    print(free)
    assert wraps[-1] > 1
    # At first the tables of records change, and screens leave their names.
    assert min(free[2:]) > free[1] - 600
