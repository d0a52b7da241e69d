"""The margin where the buffers, the cells and the drivers are largest, in the richest theme."""

import dataclasses
import shutil

import pytest

from stackwell.kernel.navigation import PROGRAMS
from stackwell_host.boards import load_board
from stackwell_host.themes import compiler, library
from stackwell_host.themes.folder import BUILT_IN
from tests.soak.budgets import MARGIN, RICHEST_THEME, match_files
from tests.soak.handhelds import BOARD
from tests.soak.test_heap import tour_on_the_chip
from tests.soak.tour import Tour

pytestmark = [pytest.mark.emulator, pytest.mark.long]

WIDE = dataclasses.replace(BOARD, controller="st7796", width=480, height=320, madctl=0x28)
BOARDS = {
    "480x320": WIDE,
    "320x480": dataclasses.replace(WIDE, width=320, height=480, madctl=0x48),
    "picocalc": load_board("picocalc"),
}


def every_program_on_a_keyboard(tour):
    """Its slower taps would end the tour's first lesson early, so this takes only the longest."""

    def learn():
        tour.choose("LEARN", "MASTERY", "FIRE")
        tour.pause()
        tour.choose("SHOW ME")
        tour.wait(1500)
        tour.pause()
        tour.to_title()

    tour.learn = learn
    tour.every_program()


# A lesson saving its stars is the tightest place. These keep less than the whole margin.
@pytest.mark.parametrize(
    ("name", "margin"), [("480x320", MARGIN // 2), ("320x480", 0), ("picocalc", 0)]
)
def test_every_program_keeps_its_margin(name, margin, report):
    files = match_files(RICHEST_THEME)
    route = every_program_on_a_keyboard if BOARDS[name].keyboard else Tour.every_program
    _, handheld = tour_on_the_chip(route, files, report, BOARDS[name], margin)
    assert set(handheld.least_free) == set(PROGRAMS)


def costliest_theme(folder, board):
    """The richest one, with a tune so long that it takes all the memory that a theme may."""

    def compile_and_measure():
        file = compiler.compile_theme(folder, board)
        needs = compiler.ram_needed(compiler.read_sections(file), (board.width, board.height))
        return file, compiler.MAX_RAM - sum(needs.values())

    shutil.copytree(BUILT_IN / RICHEST_THEME, folder)
    tune = min(folder.glob("*.rtttl"))
    tune.write_text(tune.read_text().rstrip() + ",c,d" * (compile_and_measure()[1] // 4))
    file, room = compile_and_measure()
    assert room < 64
    return {library.device_path(RICHEST_THEME).lstrip("/"): file}


def test_the_costliest_theme_fits_the_floor_on_the_widest_screen(tmp_path, report):
    files = match_files(RICHEST_THEME) | costliest_theme(tmp_path / "theme", WIDE)
    tour_on_the_chip(Tour.every_program, files, report, WIDE, margin=0)
