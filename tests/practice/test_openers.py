"""`stackwell practice add` with a fumen that has placements."""

import string

import pytest

from stackwell.practice import drill_file
from stackwell_host.drills.solver import solve
from tests.install.conftest import plug_in, stackwell, usb  # noqa: F401 - fixtures

# ruff: noqa: F811 - an imported fixture is used by naming it

TKI = "v115@vhFRQJKpBUmB/sBTtBGhB"
SLOT_AND_T = "v115@HhD8FeC8CeH8AeE8JeFLYJATJ2JEFb82DUBAAAvhA?AgWAA"
DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def fumen(placements, comment=""):
    """An empty field, then a page for each flat I or O, as its letter and its fumen position."""

    def number(value, length):
        return "".join(DIGITS[value >> 6 * place & 63] for place in range(length))

    text = "v115@vh" + number(len(placements) - 1, 1)
    for kind, x, y in placements:
        flags = 8 if comment else 0
        text += number(" ILO".index(kind) + 8 * (2 + 4 * ((22 - y) * 10 + x + 240 * flags)), 3)
        if comment:
            text += number(len(comment), 2)
            for at in range(0, len(comment), 4):
                codes = enumerate(comment[at : at + 4])
                text += number(sum((ord(each) - 32) * 96**place for place, each in codes), 5)
        comment = ""
    return text


# Two Is and an O clear a row. The next O then stands on what is left of the first.
WITH_A_CLEAR = [("I", 1, 0), ("I", 5, 0), ("O", 8, 1), ("O", 8, 2), ("I", 1, 0)]


@pytest.fixture
def add(stackwell, tmp_path):
    def run(*arguments):
        said = stackwell("practice", "add", "tki", *arguments, "--data", tmp_path, "--replace")
        [file] = tmp_path.rglob("*.board")
        return drill_file.unpack(file.read_bytes()), said

    return run


def test_placements_become_targets_with_their_queue(add):
    drill, said = add(TKI)
    assert (drill.goal, drill.count, drill.field, len(drill.queue)) == ("targets", 6, "", 6)
    assert "6 placements" in said and solve(drill).won


def test_lines_clear_between_pages(add):
    drill, _ = add(fumen(WITH_A_CLEAR))
    assert drill.solution == "I000 I040 O080 O081 I000"
    game = solve(drill)
    assert game.won and game.score.lines == 1


def test_a_later_page_starts_from_its_field(add):
    drill, _ = add(fumen(WITH_A_CLEAR), "--page", "4")
    assert (drill.field, drill.solution) == ("........OO", "O081 I000")


def test_a_quiz_gives_the_queue_and_the_hold(add):
    drill, _ = add(fumen(WITH_A_CLEAR, "#Q=[I](O)IOIT"))
    assert (drill.hold, drill.queue, drill.count) == ("I", "OIOIT", 5) and solve(drill).won


@pytest.mark.parametrize(
    ("arguments", "count", "cause"),
    [
        ([fumen(WITH_A_CLEAR), "--queue", "IITTO"], 2, "placement 3 cannot be reached"),
        ([fumen([("I", 1, 0), ("I", 5, 4)])], 1, "page 2 does not rest"),
        ([fumen([("I", 9, 0)])], 0, "page 1 is outside"),
        ([fumen([("O", x, 1) for x in range(0, 10, 2)] * 11)], 50, "the most that"),
    ],
)
def test_what_cannot_be_played_is_left_out_and_named(add, arguments, count, cause):
    drill, said = add(*arguments)
    assert drill.count == count and cause in said


def test_with_a_goal_the_placements_are_its_hint_if_they_meet_it(add):
    drill, _ = add(SLOT_AND_T, "--goal", "spin:2")
    assert (drill.goal, drill.queue, drill.solution) == ("spin", "T", "T230")
    drill, said = add(SLOT_AND_T, "--goal", "lines:9")
    assert (drill.queue, drill.solution) == ("", "") and "do not meet that goal" in said


def test_the_field_can_be_taken_alone(add):
    drill, _ = add(SLOT_AND_T, "--field-only")
    assert (drill.goal, drill.queue, drill.solution) == ("", "", "") and drill.field
