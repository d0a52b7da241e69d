"""Compiles assets/learn/ into the lines that `stackwell.practice.course` reads."""

import tomllib
from pathlib import Path
from typing import Any

from numpy import base_repr

from stackwell.practice import course
from stackwell.practice.drill import Drill
from stackwell_host.drills.route import TAPS, WITH_DAS
from stackwell_host.drills.solver import follow_hint, new_game

SOURCE = Path(__file__).resolve().parent.parent / "assets/learn"
PUZZLES = SOURCE / "puzzles.txt"

# In the order of `keys`.
_CONTROLS = (
    "left", "right", "soft_drop", "hard_drop", "rotate_right", "rotate_180", "rotate_left", "hold",
)  # fmt: skip
_FLAGS = {"gravity": course.GRAVITY, "outlines": course.OUTLINES, "finesse": course.FINESSE}
_FIRST_CHAPTER_WITH_DAS = 4
_TASKS = {
    "perfect:1": "EMPTY THE WELL",
    "spin:1": "MAKE A T-SPIN SINGLE",
    "spin:2": "MAKE A T-SPIN DOUBLE",
    "spin:3": "MAKE A T-SPIN TRIPLE",
    "dig:1": "CLEAR THE BOTTOM ROW",
}


def course_text() -> str:
    lessons = [
        _lesson(table, WITH_DAS if chapter >= _FIRST_CHAPTER_WITH_DAS else TAPS)
        for chapter, path in enumerate(sorted(SOURCE.glob("*.toml")), 1)
        for table in tomllib.loads(path.read_text(encoding="utf-8"))["lesson"]
    ]
    rows = [line.split("\t") for line in PUZZLES.read_text(encoding="utf-8").splitlines()]
    puzzles = [_puzzle(*row) for row in rows if row[0].isdigit()]
    if (len(lessons), len(puzzles)) != (course.LESSONS, course.PUZZLES):
        raise ValueError(f"{SOURCE} must hold {course.LESSONS} lessons, {course.PUZZLES} puzzles")
    return "".join(line + "\n" for line in lessons + puzzles)


def drill_of(name: str, hint: str, field: str, queue: str, goal: str, solution: str) -> Drill:
    word, _, count = goal.partition(":")
    drill = Drill(name, hint, field, queue, word, int(count), solution)
    drill.height = course.HEIGHT
    return drill


def steps_of(drill: Drill, allowed: str) -> str:
    """The presses of a player who follows the outlines. Empty unless they meet the goal."""
    game = new_game(drill)
    turns = follow_hint(game, allowed)
    is_whole = game.won and len(turns) == len(drill.solution.split())
    return "".join(turn.steps for turn in turns) if is_whole else ""


def _lesson(table: dict[str, Any], allowed: str) -> str:
    field = "/".join(table.get("field", "").split())
    name, tip = table["name"], "/".join(table["tip"])
    drill = drill_of(name, tip, field, table["queue"], table["goal"], table["solution"])
    steps = steps_of(drill, allowed)
    if not steps:
        raise ValueError(f"the solution of the lesson {name} does not meet its goal")
    controls = "".join(course.TAPPED[_CONTROLS.index(each)] for each in table.get("controls", ()))
    controls = (
        controls or "".join(step for step in "cadh" if step in steps.replace("v", "d")) or "."
    )
    flags = sum(bit for flag, bit in _FLAGS.items() if table.get(flag))
    return _line(drill, steps, controls, flags | course.OUTLINES * (drill.goal == "targets"))


def _puzzle(
    number: str, _difficulty: str, goal: str, queue: str, field: str, solution: str, steps: str
) -> str:
    task = _TASKS.get(goal, "CLEAR WITH EVERY PIECE")
    return _line(drill_of(f"PUZZLE {number}", task, field, queue, goal, solution), steps, "", 0)


def _line(drill: Drill, steps: str, controls: str, flags: int) -> str:
    rows = [row for row in drill.field.split("/") if row]
    masks = [sum((cell != ".") << x for x, cell in enumerate(row)) for row in rows]
    field = "".join(base_repr(mask, 32).zfill(2) for mask in masks)
    parts = (drill.name, drill.hint, field, drill.queue, drill.goal, drill.count, drill.solution)
    return "|".join(map(str, (*parts, steps, controls, flags)))
