"""The lessons and puzzles as data, played on the engine alone."""

import io
import re
from collections import Counter
from statistics import mean

import pytest

from stackwell.engine import keys
from stackwell.engine.game import OVER
from stackwell.practice import course
from stackwell.practice.advice import shortest_keys
from stackwell.practice.drill import Drill, placement
from stackwell.practice.drills import DRILLS
from stackwell.practice.lesson import Lesson
from stackwell.practice.placements import all_placements, cells_of, placement_of
from stackwell_host.course import device_file, lessons
from stackwell_host.drills.solver import new_game, play
from tools.course import PUZZLES

ALL = lessons()


def turns(steps):
    return re.findall(r"h|[^h.]*\.", steps)


def played(drill, steps):
    game = new_game(drill)
    for turn in turns(steps):
        play(game, turn)
    return game


def test_every_lesson_and_puzzle_is_won_by_its_own_steps():
    assert len(ALL) == course.LESSONS + course.PUZZLES >= 48 + 300
    for lesson in ALL:
        game = played(lesson, lesson.steps)
        assert game.won and game.score.pieces == lesson.steps.count("."), lesson.name
        assert not {"f", "d"} & set(lesson.steps), (
            f"{lesson.name} needs a 180, or a stop in mid-air"
        )


def test_no_two_are_alike():
    assert len({each.name for each in (*ALL, *DRILLS)}) == len(ALL) + len(DRILLS)
    assert len({(each.field, each.queue) for each in ALL}) >= len(ALL) - 1  # two start with OO


def test_the_handheld_reads_each_from_the_file_alone():
    content = device_file()
    for number, lesson in enumerate(ALL):
        assert vars(Lesson(course.read_line(io.BytesIO(content), number))) == vars(lesson)


def test_each_grade_has_every_kind_and_is_harder_than_the_last():
    rows = [line.split("\t") for line in PUZZLES.read_text().splitlines()[2:]]
    grades = [rows[at : at + course.IN_A_GRADE] for at in range(0, len(rows), course.IN_A_GRADE)]
    means = [mean(float(row[1]) for row in grade) for grade in grades]
    assert means == sorted(set(means))
    for grade in grades:
        kinds = Counter(row[2].partition(":")[0] for row in grade)
        assert kinds == dict.fromkeys(("perfect", "spin", "combo", "dig"), 10)


def test_a_finesse_lesson_shows_the_fewest_presses():
    strict = [lesson for lesson in ALL if lesson.flags & course.FINESSE]
    assert len(strict) == course.IN_A_CHAPTER
    for lesson in strict:
        game = new_game(lesson)
        for turn in turns(lesson.steps):
            for step in turn[:-1]:
                play(game, step)
            fewest = [word for word in shortest_keys(placement_of(game.piece)) if word != b"DROP"]
            assert turn == "h" or len(turn) - 1 == len(fewest), lesson.name
            play(game, turn[-1])


def test_there_are_162_placements_each_with_its_keys():
    assert len(all_placements()) == 162
    letters = {
        b"DAS L": "<",
        b"DAS R": ">",
        b"LEFT": "l",
        b"RIGHT": "r",
        b"ROT R": "c",
        b"ROT L": "a",
    }
    for each in all_placements():
        game = new_game(Drill("", "", "", "IJLOSTZ"[each // 40]))
        play(game, "".join(letters.get(word, "") for word in shortest_keys(each)))
        assert placement_of(game.piece) == each
        play(game, ".")
        assert all(game.grid.blocked(each % 10 + (at & 3), at >> 2) for at in cells_of(each))
        assert len(set(cells_of(each))) == 4


@pytest.mark.parametrize(
    ("field", "queue", "goal", "right", "wrong"),
    [
        ("XXXXXXXXX./" * 4, "IO", "quad:1", "crrrr.", "."),
        ("XXXXXXXXX./" * 8, "III", "b2b:1", "crrrr.crrrr.", "crrrr..."),
        ("XXX....XXX/XXXXX.XXXX", "II", "dig:1", ".c.", ".."),
        ("XXX....XXX/XXXXX.XXXX/.XXXXXXXXX", "III", "dig:2", ".c.c<.", ".c.."),
        ("", "OSI", "clean:2", ".h<.", ".."),
        ("", "OOI", "flat:2", ".ll.", ".."),
    ],
)
def test_a_goal_is_met_or_missed(field, queue, goal, right, wrong):
    word, count = goal.split(":")
    drill = Drill("", "", field.rstrip("/"), queue, word, int(count))
    assert played(drill, right).won
    missed = played(drill, wrong)
    assert (missed.phase, missed.won) == (OVER, False)


def test_undo_takes_back_a_dug_row():
    game = played(Drill("", "", "XXX....XXX/XXXXX.XXXX", "III", "dig", 2), ".")
    assert game.goals.still_needed(game) == 1
    game.undo()
    assert game.goals.still_needed(game) == 2
    game.press(keys.HARD_DROP)
    assert game.goals.still_needed(game) == 1


@pytest.mark.parametrize("name", ["TKI", "DT CANNON", "PERFECT OPENER"])
def test_an_opener_has_its_mirror(name):
    def cells(drill, side):
        poses = [placement(word)[1:] for word in drill.solution.split()]
        return [
            {(abs(side - x - (cell & 3)), y + (cell >> 2 & 3)) for cell in pose.cells}
            for pose, x, y in poses
        ]

    by_name = {drill.name: drill for drill in DRILLS}
    assert cells(by_name[name.split()[0] + " MIRROR"], 9) == cells(by_name[name], 0)
