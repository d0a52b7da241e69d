"""Every screen, mode and theme within each heap, with whatever fragmentation that leaves.

The emulated chip decides. The unix port, with a heap scaled to match, needs no firmware file. It
stands for a Pico only: it leaks, so at a Pico W's size it refuses screens that the chip opens.
"""

import pytest

from stackwell.modes.shared.listing import all_modes
from tests.device.tour import NEED_A_PEER, SCREENS
from tests.soak.budgets import BUDGETS, RICHEST_THEME, match_files, player_files
from tests.soak.handhelds import OnEmulator, OnUnixPort
from tests.soak.tour import Tour
from tests.support import firmware

SMALLEST = min(BUDGETS, key=lambda name: BUDGETS[name].heap)
CASES = [(name, theme) for name in BUDGETS for theme in ("", RICHEST_THEME)]
PICO_CASES = [(name, theme) for name, theme in CASES if not BUDGETS[name].is_pico_w]
WAYS_INTO_A_MATCH = {
    "continue": ("CONTINUE",),
    "slot": ("FILES", "1", "LOAD", "LOAD"),
    "new": ("MODES", "VERSUS", "START", "NEW GAME"),
    "replay": ("REPLAYS", "LAST GAME"),
}
STACK_SIZE, STACK_TOP = 8192, 0x20042000
INTERRUPT_STACK = 680  # a button's handler, which may come at the deepest point
NAMES_IN_SEVEN_POOLS = 2540  # the eighth would take 18 KB
# The unix port leaks about half of this in each tour. The rest allows for the fragmentation.
EXTRA_HEAP_PER_TOUR = 34_000


def assert_complete(tour, budget):
    assert SCREENS - tour.screens == NEED_A_PEER | (
        set() if budget.has_versus else {"MatchResults"}
    )
    assert {line[1:] for look in tour.looks if look.screen == "Modes" for line in look.lines} >= {
        mode.name.upper() for mode in all_modes()
    }


@pytest.mark.usefixtures("unix_port")
def test_the_tightest_places_fit_a_pico(tmp_path):
    budget = BUDGETS["Pico, 1.29"]
    with OnUnixPort(tmp_path, budget.heap, player_files("")) as handheld:
        tour = Tour(handheld)
        tour.the_tightest_places()
    budget.check(tour, "")


@pytest.mark.long
@pytest.mark.usefixtures("unix_port")
@pytest.mark.parametrize(("name", "theme"), PICO_CASES)
def test_everything_fits_on_the_unix_port(tmp_path, name, theme):
    budget = BUDGETS[name]
    with OnUnixPort(tmp_path, budget.heap, player_files(theme)) as handheld:
        tour = Tour(handheld)
        tour.everything()
    assert_complete(tour, budget)
    budget.check(tour, theme)


def tour_on_the_chip(name, theme, route, files_for=player_files):
    budget = BUDGETS[name]
    uf2 = firmware.pico_w_file() if budget.is_pico_w else firmware.firmware_file()
    files = files_for(theme) | (firmware.HEAP_OF_1_29 if budget.is_1_29 else {})
    handheld = OnEmulator(uf2 or pytest.skip(firmware.NO_PICO_W), files)
    taken = handheld.heap.size - budget.heap
    assert 0 <= taken <= (12_048 if budget.is_1_29 else 0)
    tour = Tour(handheld)
    route(tour)
    stack, names = STACK_TOP - handheld.chip.core.lowest_sp, handheld.objects.name_count()
    print(
        f"{name}, {theme or 'default'}: peak {handheld.peak - taken} of {budget.heap} bytes,"
        f" least gap {handheld.least_gap}, {names} names, stack {stack} of {STACK_SIZE}"
    )
    budget.check(tour, theme)
    assert stack + INTERRUPT_STACK < STACK_SIZE and names < NAMES_IN_SEVEN_POOLS
    return tour


@pytest.mark.emulator
@pytest.mark.long
def test_the_tightest_places_fit_the_smallest_heap_and_the_stack():
    tour_on_the_chip(SMALLEST, "", Tour.the_tightest_places)


@pytest.mark.emulator
@pytest.mark.long
@pytest.mark.parametrize(("name", "theme"), CASES)
def test_everything_fits_on_the_chip(name, theme):
    assert_complete(tour_on_the_chip(name, theme, Tour.everything), BUDGETS[name])


@pytest.mark.emulator
@pytest.mark.long
def test_everything_still_fits_a_pico_w_after_long_use():
    """By then every name is loaded, and what lasts lies scattered over the heap."""

    def twice(tour):
        for _ in range(2):
            tour.everything()
            tour.start(tour.modes()[0])
            tour.pause()
            tour.to_title()

    tour_on_the_chip("Pico W, 1.28", "", twice)


@pytest.mark.emulator
@pytest.mark.long
@pytest.mark.parametrize("way", WAYS_INTO_A_MATCH)
@pytest.mark.parametrize("name", [name for name in BUDGETS if BUDGETS[name].has_versus])
def test_a_match_fits_when_it_is_the_first_game_after_power_on(name, way):
    theme = RICHEST_THEME if BUDGETS[name].keeps_themes else ""
    lines = WAYS_INTO_A_MATCH[way]
    tour = tour_on_the_chip(name, theme, lambda tour: tour.into_a_match(*lines), match_files)
    assert not tour.notices


@pytest.mark.emulator
def test_a_match_s_replay_leaves_a_pico_w_a_margin():
    """The tightest place of all. Long use takes 3.6 KB more of the heap, mostly for names."""
    held_back = {"boot.py": b"_held = [bytearray(224) for _ in range(18)]\n"}  # 4.4 KB
    uf2 = firmware.pico_w_file() or pytest.skip(firmware.NO_PICO_W)
    tour = Tour(OnEmulator(uf2, match_files("") | held_back))
    tour.choose(*WAYS_INTO_A_MATCH["replay"])
    assert tour.look.screen == "Watch" and not tour.notices


def free_after_rounds(tmp_path, rounds):
    """Always measured in the same state: a new game of the first mode."""
    heap = BUDGETS["Pico, 1.29"].heap + rounds * EXTRA_HEAP_PER_TOUR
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
