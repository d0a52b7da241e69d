"""An added mode on a simulated handheld: what it stores is its own, and outlasts it."""

import json

import pytest

from stackwell.engine.modes import MODES
from stackwell.modes.shared.listing import all_modes
from stackwell_host.cli import main
from stackwell_host.mode_files.adding import added
from tests.device.handheld import SMALL, Handheld
from tests.mode_files.kit import TIDE, changed, write

# Another author took Sprint's numbers, and the name of its table.
RIVAL = (
    changed('40,\n    "tide"', '1,\n    "rival"')
    .replace("Option(400", "Option(57")
    .replace('Table(400, "TIDE"', 'Table(2, "SPRINT"')
)


def command(capsys, *words):
    assert main([str(word) for word in words]) == 0
    return json.loads(capsys.readouterr().out)


def lose_a_game(data, mode):
    with Handheld(SMALL, data_dir=data) as handheld:
        game = handheld.start(mode)
        handheld.top_out()
        handheld.wait_for(lambda: handheld.shows("NEW BEST"), 8000, 200)
        handheld.ready()
        return game.score.total


def test_it_is_the_last_mode_played_and_keeps_its_option(tmp_path):
    with added([write(tmp_path)]):
        with Handheld(SMALL, data_dir=tmp_path) as handheld:
            handheld.choose("MODES", "TIDE", "RISE", "START")
            assert handheld.await_play().mechanic.left == 4 and handheld.shows("RISE")
            handheld.top_out()
            handheld.run(3000)
        with Handheld(SMALL, data_dir=tmp_path) as handheld:
            handheld.choose("PLAY TIDE")
            assert handheld.await_play().mechanic.left == 4
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        assert handheld.shows("PLAY MARATHON")


def test_two_authors_clash_with_nobody_and_their_records_outlast_the_files(tmp_path, capsys):
    files = [write(tmp_path), write(tmp_path, RIVAL, "rival.py")]
    with added(files):
        scores = {"tide": lose_a_game(tmp_path, "tide")}
        scores["rival-sprint"] = lose_a_game(tmp_path, "rival")
    scores["ultra"] = lose_a_game(tmp_path, "ultra")  # which writes the records without them
    tables = command(capsys, "records", "--data", tmp_path, "--json")["tables"]
    assert {name: rows[0]["score"] for name, rows in tables.items() if rows} == scores
    replay = ["replay", "rival-sprint", "--data", tmp_path, "--json", "--mode-file", files[1]]
    assert command(capsys, *replay)["score"] == scores["rival-sprint"]
    with added(files[:1]), Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.choose("MODES")
        handheld.point_at("TIDE")
        assert {"BEST", str(scores["tide"])} <= set(handheld.text())


def test_a_save_names_its_missing_mode_and_goes_on_when_that_is_back(tmp_path):
    path = write(tmp_path)
    with added([path]), Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.start("tide")
        handheld.tap("up")
        handheld.pause()
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        assert any("TIDE" in words and "CONTINUE" not in words for words in handheld.text())
    with added([path]), Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.choose("CONTINUE TIDE")
        assert handheld.game.mechanic.left == 7


def test_a_replay_names_its_missing_mode_and_holds_no_code(tmp_path, capsys):
    with_tide, replay = ["--mode-file", write(tmp_path)], tmp_path / "a.replay"
    played = command(
        capsys, "bot", "--mode", "tide", "--pieces", 20, "--record", replay, *with_tide
    )
    assert command(capsys, "replay", replay, "--json", *with_tide) == played
    assert b"on_lock" not in replay.read_bytes()
    assert main(["replay", str(replay), "--json"]) == 1
    [error] = capsys.readouterr().err.splitlines()
    assert "tide" in error.replace(str(replay), "") and "--mode-file" in error


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_an_editor_saves_it_works_under_any_name(tmp_path, capsys, encoding):
    path = tmp_path / "My tide (1).py.txt"
    path.write_text(f"# Marée, écrit à l'école\n{TIDE}print('hello')", encoding, newline="\r\n")
    keys = ["--keys", "left left left drop right right right drop " * 4]
    assert command(capsys, "try", "--mode-file", path, "--mode", "tide", *keys)["field"][-1] == (
        ".XXXXXXXXX"
    )


def test_options_borrowed_from_a_built_in_mode_keep_their_numbers_there(tmp_path):
    text = (
        "from stackwell.modes import marathon\n"
        "from stackwell.modes.declarations import Mode\n"
        "from stackwell.modes.marathon import cards, results, rules\n"
        'MODE = Mode(0, "again", "", marathon.MODE.options, marathon.MODE.tables)\n'
    )
    with added([write(tmp_path, text)]):
        ours, theirs = all_modes()[0], all_modes()[-1]
        assert [table.name for table in theirs.tables] == ["AGAIN MARATHON", "AGAIN ENDLESS"]
        assert ours.options[0].number == 15 != theirs.options[0].number
        assert MODES["again"](level=5).level == 5
    assert "again" not in MODES and all_modes()[-1].name != "again"
