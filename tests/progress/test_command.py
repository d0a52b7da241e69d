"""`stackwell records`, and `stackwell replay --add`."""

import csv
import io
import json

import pytest

from stackwell_host.cli import main
from stackwell_host.user_data import Folder
from tests.install.conftest import plug_in, usb  # noqa: F401
from tests.merging.devices import Stored
from tests.merging.test_version_2 import FOLDER, played
from tests.saves.test_backup import in_data

# ruff: noqa: F811


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert main([str(word) for word in words]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_the_records_of_version_2_open_whole_and_earn_their_medals(run):
    found = json.loads(run("records", "--data", FOLDER, "--json"))
    assert {
        name: [(row["score"], row["ticks"], row["lines"], row["initials"]) for row in rows]
        for name, rows in found["tables"].items()
    } == {
        "marathon": [(1836, 347, 6, "KIM"), (230, 8, 0, "KIM")],
        "sprint-20": [(7392, 762, 20, "KIM")],
        "master": [(60, 978, 3, "KIM")],
        "versus-1": [(6064, 822, 16, "KIM")],
        "versus-1-to-2": [(13908, 1889, 42, "KIM")],
        "versus-2-to-2": [(13428, 1942, 38, "KIM")],
    }
    assert list(found["totals"].values()) == [8, 109, 403, 125, 28, 0, 0]
    assert found["wins"] == {"versus-1": [2, 1], "versus-2": [1, 0]}
    assert found["medals"]["sprint-20"] == "platinum" and "marathon" not in found["medals"]
    assert found["next_medals"]["marathon"] == "28164 to bronze"


def test_the_history_of_all_modes_is_in_the_order_played(run, tmp_path):
    device = Stored(tmp_path)
    device.finish("ultra", score=3)
    device.finish("custom", score=2)
    device.finish("sprint", (20,), score=1, ticks=1200, lines=20, won=False)
    history = json.loads(run("records", "--data", tmp_path, "--json"))["history"]
    assert [(game["mode"], game["score"], game["result"]) for game in history] == [
        ("ultra", 3, "3"),
        ("custom", 2, "2"),
        ("sprint", 1, None),
    ]
    assert (history[2]["pieces_per_second"], history[2]["finesse"]) == (3, 80)
    text = run("records", "--data", tmp_path)
    assert "3.00 pieces/s, finesse 80%" in text and "games 3" in text


@pytest.mark.parametrize(
    ("initials", "cell"),
    [("KIM", "KIM"), ("007", "'007"), ("-A1", "'-A1"), ("=1,", "'=1,"), ("1E5", "'1E5")],
)
def test_initials_stay_text(run, tmp_path, initials, cell):
    device = Stored(tmp_path)
    store = device.boot()
    store.profile.set_initials(initials)
    device.finish("ultra", score=5000, store=store)
    rows = list(csv.DictReader(io.StringIO(run("records", "--data", tmp_path, "--csv"))))
    assert [row["kind"] for row in rows[:3]] == ["record", "game", "total"]
    assert (rows[0]["initials"], rows[0]["score"], rows[0]["medal"]) == (cell, "5000", "bronze")
    assert device.report()["tables"]["ultra"][0]["initials"] == initials


def test_no_games_a_missing_folder_and_damaged_records_are_each_named(run, tmp_path):
    assert "No game" in run("records", "--data", tmp_path)
    assert "no folder" in run("records", "--data", tmp_path / "typo", status=1)
    Folder(tmp_path).write({"records.sav": played()["records.sav"][:-1]})
    assert "records.sav" in run("records", "--data", tmp_path, status=1)


def test_an_added_replay_replaces_none_and_sets_no_record(run, tmp_path):
    device = Stored(tmp_path)
    device.finish("marathon", score=10)
    before, friend = device.files(), Folder(FOLDER).path / "best-marathon.replay"
    assert "added-marathon.replay" in run("replay", friend, "--add", "--data", tmp_path)
    assert "already" in run("replay", friend, "--add", "--data", tmp_path)
    assert device.files() == before | {"added-marathon.replay": friend.read_bytes()}
    device.finish("marathon", score=20)
    assert [row["score"] for row in device.report()["tables"]["marathon"]] == [20, 10]


def test_a_handheld_takes_a_replay_and_shows_its_records(run, plug_in, tmp_path):
    pico = plug_in(in_data({"records.sav": played()["records.sav"]}))
    (tmp_path / "Anna's run.replay").write_bytes(played()["last.replay"])
    run("replay", tmp_path / "Anna's run.replay", "--add", "--port", pico.port)
    assert pico.files()["stackwell-data/anna-s-run.replay"] == played()["last.replay"]
    assert json.loads(run("records", "--port", pico.port, "--json"))["totals"]["games"] == 8
