"""`stackwell practice list --all` and `practice show`."""

import json
from collections import Counter

import pytest

from stackwell.practice import drill_file
from stackwell_host.drills.solver import solve
from tests.install.conftest import plug_in, stackwell, usb  # noqa: F401 - fixtures
from tests.practice.test_openers import WITH_A_CLEAR, fumen

# ruff: noqa: F811 - an imported fixture is used by naming it

TKI = "v115@vhFRQJKpBUmB/sBTtBGhB"


@pytest.fixture
def practice(stackwell, tmp_path):
    return lambda *words: stackwell("practice", *words, "--data", tmp_path)


def test_the_list_has_every_kind(practice):
    practice("add", "tki", TKI)
    listed = json.loads(practice("list", "--all", "--json"))
    kinds = Counter(entry["kind"] for entry in listed)
    assert kinds == {"lesson": 48, "puzzle": 320, "drill": 10, "opener": 6, "board": 1}
    assert listed[-1]["name"] == "TKI *" and len(json.loads(practice("list", "--json"))) == 17
    assert "PUZZLE 320" in practice("list", "--all") and "PUZZLE" not in practice("list")


@pytest.mark.parametrize("stride", [23, pytest.param(1, marks=pytest.mark.long)])
def test_what_is_shown_can_be_tried_and_added(stackwell, practice, tmp_path, stride):
    for entry in json.loads(practice("list", "--all", "--json"))[::-stride]:
        shown = json.loads(practice("show", entry["name"], "--json"))
        options = [f"--{key}={shown[key]}" for key in ("mode", "field", "queue", "keys")]
        tried = json.loads(stackwell("try", *options))
        practice("add", "copy", shown["fumen"], "--goal", shown["goal"], "--replace")
        copy = drill_file.unpack(next(tmp_path.rglob("copy.board")).read_bytes())
        game = solve(copy)
        assert (copy.field, copy.queue) == (shown["field"], shown["queue"])
        assert game.won, entry["name"]
        assert (tried["lines"], tried["pieces"]) == (game.score.lines, game.score.pieces)
        assert tried["points"] == game.score.points or tried["level"] > 1, entry["name"]


def test_a_board_with_a_held_piece_is_shown_with_that_first(stackwell, practice):
    slot = json.loads(practice("show", "spin-double", "--json"))
    assert (slot["name"], slot["goal"], slot["keys"]) == (
        "SPIN DOUBLE",
        "spin:2",
        "cw sink cw drop",
    )
    practice("add", "held", fumen(WITH_A_CLEAR, "#Q=[I](O)IOIT"))
    shown = json.loads(practice("show", "held", "--json"))
    tried = json.loads(stackwell("try", "--queue", shown["queue"], "--keys", shown["keys"]))
    assert (shown["queue"], tried["pieces"], tried["lines"]) == ("IOIOIT", 5, 1)


def test_a_board_with_no_solution_is_shown_with_no_keys(practice):
    practice("add", "bare", "v115@HhD8FeC8CeH8AeE8JeAgH")
    shown = json.loads(practice("show", "bare", "--json"))
    assert (shown["keys"], shown["goal"], shown["fumen"]) == ("", "", "v115@HhD8FeC8CeH8AeE8JeAgH")


def test_an_unknown_name_is_refused(stackwell, tmp_path):
    said = stackwell.fails("practice", "show", "puzzle", "999", "--data", tmp_path)
    assert "nothing is named 'puzzle 999'" in said
