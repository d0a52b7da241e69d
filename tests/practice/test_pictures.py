"""An opener that is drawn as one coloured picture."""

import random

import pytest

from stackwell.engine.cells import LETTERS
from stackwell.engine.grid import Grid
from stackwell.engine.shapes import STANDARD, shapes_of
from stackwell.engine.text import write_field
from stackwell.practice.drill import WIDTH, Drill
from stackwell_host.drills.from_fumen import add_placements
from stackwell_host.drills.route import cells_of
from stackwell_host.drills.solver import solve
from stackwell_host.fumen import Page
from tests.install.conftest import plug_in, stackwell, usb  # noqa: F401 - fixtures
from tests.practice.test_openers import add  # noqa: F401

# ruff: noqa: F811 - an imported fixture is used by naming it

THREE_PIECES = "v115@HhglIeglCeR4BeRphlAeR4CeRpJeAgH"
THEIR_FIELD = "L........./L...SS..OO/LL.SS...OO"


def from_picture(field):
    drill = Drill("A", "", field)
    return drill, add_placements(drill, [Page(field, None, True, None)], 1)


def test_a_picture_becomes_an_opener_that_builds_it(add):
    drill, said = add(THREE_PIECES)
    assert (drill.goal, drill.field, sorted(drill.queue)) == ("targets", "", ["L", "O", "S"])
    assert "3 placements" in said and "/".join(write_field(solve(drill).grid)) == THEIR_FIELD


@pytest.mark.parametrize("option", [["--field-only"], ["--goal", "lines"], ["--queue", "T"]])
def test_it_can_be_the_well_instead(add, option):
    drill, _ = add(THREE_PIECES, *option)
    assert (drill.field, drill.solution) == (THEIR_FIELD, "")


def test_the_t_waits_until_it_can_spin():
    """It could be dropped in before the Z, and the rows would clear for less."""
    drill, _ = from_picture("...JJJ..../L..ZZJS.../LTTTZZSSOO/LLTIIIISOO")
    game = solve(drill)
    assert game.won and drill.queue[-1] == "T"
    assert (game.score.lines, game.score.points // 100) == (2, 12)  # a T-spin double, and drops


def test_a_piece_may_lie_on_both_sides_of_a_row_that_clears():
    drill, _ = from_picture("OO......../IIIIIIIIXX/OO.XXXXXXX")
    assert (drill.field, drill.queue) == ("........XX/...XXXXXXX", "IIO")
    assert write_field(solve(drill).grid) == ["OO........", "OO.XXXXXXX"]


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("TTT.......", "its T cells cannot be cut"),
        ("OOOO.SSSS.", "its O and S cells cannot be cut"),
        ("OO......../OO......../........../IIII......", "floats above an empty row"),
        ("......IIII/XX........", "the I in row 2, column 7 would float"),
        ("XXXXXXXXX./OOX......./OOX.......", "the O in row 1, column 1 would float or cannot be"),
        ("/".join(["XXXXXXXXX."] + ["TTTTTTTTTX"] * 16), "too many ways"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_built_stays_a_well_and_says_why(field, cause):
    drill, said = from_picture(field)
    assert (drill.field, drill.goal) == (field, "") and cause in said


def dropped_at_random(chance, count):
    """The picture of that many hard drops, kept low so that rows clear."""
    grid, rows, picture = Grid(WIDTH), list(range(60)), {}
    for shape in chance.choices(shapes_of(STANDARD), k=count):
        drops = [
            (pose, x, grid.landing(pose, x, 30))
            for pose in shape.poses
            for x in range(-2, WIDTH)
            if grid.fits(pose.frame, x, 30)
        ]
        chance.shuffle(drops)
        pose, x, y = min(
            drops, key=lambda drop: sum(2 * y - grid.heights[x] for x, y in cells_of(*drop))
        )
        picture |= {(x, rows[y]): LETTERS[shape.kind] for x, y in cells_of(pose, x, y)}
        grid.place(pose, x, y, shape.kind, 0)
        if cleared := grid.find_full_rows():
            rows = [row for y, row in enumerate(rows) if y not in grid.full_rows[:cleared]]
            grid.remove_full_rows(cleared)
    height = max(y for _, y in picture) + 1
    lines = ("".join(picture.get((x, y), ".") for x in range(WIDTH)) for y in range(height))
    return "/".join(reversed(list(lines))), write_field(grid)


@pytest.mark.parametrize("seed", range(8))
def test_the_picture_of_any_play_is_built_again(seed):
    field, left = dropped_at_random(random.Random(seed), 10)
    drill, _ = from_picture(field)
    game = solve(drill)
    assert (drill.count, game.won, write_field(game.grid)) == (10, True, left)
