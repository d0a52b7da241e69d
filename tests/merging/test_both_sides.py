"""`backup` and `restore` with play on both sides."""

import pytest

from stackwell.engine import keys
from stackwell.formats import replay_file
from stackwell.practice import drill_file
from stackwell.practice.drill import Drill
from stackwell.profile.records import results_in
from stackwell_host.cli import main
from stackwell_host.merge.kinds import GAMES, game_in
from stackwell_host.merge.records import records_in
from stackwell_host.user_data import Folder
from stackwell_host.user_data.copy import copy
from tests.lifecycle.pocket import Pocket
from tests.saves.games import sealed
from tests.saves.test_samples import FOLDER, samples

BEST = "best-marathon.replay"
MODES = ("dig", "ultra")
VERSION_2 = FOLDER.with_name("version2")


def board(name, queue):
    return drill_file.pack(Drill(name, "", queue=queue))


@pytest.fixture(scope="module")
def sides(tmp_path_factory):
    """Both begin with one paused game. One side finishes it well; the other plays a poor one."""
    with Pocket(tmp_path_factory.mktemp("good"), "sprig", entropy=1) as device:
        device.start()
        device.do(keys.HARD_DROP)
        device.pause()
        paused = device.files()
        device.choose("RESUME")
        device.play(15)
        device.pause()
        later = device.files()
        device.choose("RESUME")
        device.lose()
        good = device.files()
    with Pocket(tmp_path_factory.mktemp("poor"), "sprig", entropy=2) as device:
        device.start()
        device.lose()
        return {"good": good, "poor": device.files() | paused, "later": later}


@pytest.fixture
def merged(tmp_path, capsys):
    def merged(files, into, is_backup=False):
        """What the target holds afterwards. A second run must change nothing."""
        target = Folder(tmp_path / "target")
        target.write(into)
        copy(files, target, tmp_path, is_backup=is_backup)
        after, kept = target.read(target.names()), list(tmp_path.glob("stackwell-replaced/*"))
        copy(files, target, tmp_path, is_backup=is_backup)
        assert target.read(target.names()) == after and "Copied 0 files" in capsys.readouterr().out
        assert list(tmp_path.glob("stackwell-replaced/*")) == kept
        for name, file in into.items():
            assert after.get(name) == file or Folder(kept[0]).read([name]) == {name: file}
        return after

    return merged


def scores(files):
    return [result.score for result in results_in(records_in(files["records.sav"]).tables[0])]


@pytest.mark.parametrize(("source", "target"), [("good", "poor"), ("poor", "good")])
def test_records_merge_the_better_replay_stays_and_a_finished_game_goes(
    sides, merged, source, target
):
    after = merged(sides[source], sides[target])
    assert scores(after) == scores(sides["good"]) + scores(sides["poor"])
    assert after[BEST] == sides["good"][BEST]
    assert replay_file.unpack(after[BEST]).score == scores(after)[0]
    assert "game0.sav" not in after


def test_a_replay_alone_tells_that_a_game_has_finished(sides, merged):
    assert "game0.sav" not in merged(sides["later"], {BEST: sides["good"][BEST]})


@pytest.mark.parametrize(("source", "target"), [("later", "poor"), ("poor", "later")])
def test_of_two_saves_of_one_game_the_later_stays(sides, merged, source, target):
    assert game_in(merged(sides[source], sides[target])["game0.sav"]).game.score.pieces == 16


def test_version_1_records_merge(sides, merged):
    after = merged({"records.sav": samples()["records.sav"]}, sides["poor"])
    assert scores(after) == [123456, 500, *scores(sides["poor"])]
    assert records_in(after["records.sav"]).totals[0] == 12 + 1


def test_newer_records_do_not_replace_readable_ones(sides, merged):
    assert merged({"records.sav": sealed(b"SWRC", 99, b"")}, sides["good"]) == sides["good"]


def test_sound_files_that_were_set_aside_are_taken_back(sides, merged):
    good, game, other = sides["good"], samples()["game1.sav"], samples()["game2.sav"]
    there = sides["poor"] | {"records.sav.bad": good["records.sav"], "game2.sav": game}
    aside = {BEST + ".2.bad": good[BEST], "game1.sav.bad": other, "game3.sav.bad": game[:-1]}
    after = merged(aside, there)
    assert scores(after) == scores(good) + scores(sides["poor"]) and after[BEST] == good[BEST]
    assert (after["game1.sav"], after["game2.sav"]) == (other, game) and "game3.sav" not in after


@pytest.mark.parametrize("is_backup", [False, True])
def test_two_sides_with_other_games_in_every_place_keep_them_all(merged, is_backup):
    games = [(VERSION_2 / f"{mode}.sav").read_bytes() for mode in ("dig", "ultra", "master")]
    ours, theirs = dict(zip(GAMES, games, strict=False)), samples()
    after = merged(theirs, ours, is_backup)
    assert (theirs if is_backup else ours).items() <= after.items()
    assert sorted(after.values()) == sorted([*ours.values(), *theirs.values()])
    assert "game3.sav" in after and "game1.2.sav" in after


def test_an_older_backup_replaces_neither_a_slot_nor_another_interrupted_game(merged):
    old, new = samples(), {name: (VERSION_2 / f"{name}.sav").read_bytes() for name in MODES}
    backup = {"game0.sav": old["game0.sav"], "game1.sav": old["game1.sav"]}
    after = merged(backup, {"game0.sav": new["dig"], "game1.sav": new["ultra"]})
    assert [after[name] for name in GAMES] == [new["dig"], new["ultra"], *backup.values()]


def test_a_game_played_on_from_a_slot_continues_after_a_restore(tmp_path, merged):
    with Pocket(tmp_path / "flash", "sprig") as device:
        device.start()
        device.play(2)
        device.pause()
        device.choose("FILES", "1")
        device.click("b")
        device.choose("RESUME")
        device.lose()
        backup = device.files()
        device.choose("TITLE", "FILES", "1", "LOAD")
        device.await_play()
        device.play(2)
        device.quit()
        files = device.files()
    Folder(tmp_path / "flash").write(merged(backup, files))
    with Pocket(tmp_path / "flash", "sprig") as device:
        assert device.go_on().score.pieces == 4


def test_a_file_goes_by_what_it_is(sides, merged):
    good, poor = sides["good"], sides["poor"]
    after = merged({"records (1).sav": good["records.sav"]}, poor)
    assert scores(after) == scores(good) + scores(poor) and "records (1).sav" not in after


def test_options_that_are_named_records_replace_no_records(sides, merged):
    options = samples()["options.sav"]
    assert merged({"records.sav": options}, sides["good"]) == sides["good"] | {
        "options.sav": options
    }


def test_a_friends_best_replay_is_kept_to_watch_and_takes_no_place(sides, merged):
    theirs = sides["good"][BEST]
    after = merged({BEST: theirs}, sides["poor"])
    assert after == sides["poor"] | {"added-marathon.replay": theirs}


def test_boards_whose_names_differ_only_in_signs_are_two_boards(merged):
    after = merged({"c.board": board("C#", "T")}, {"c.board": board("C++", "I")})
    assert after == {"c.board": board("C++", "I"), "c-2.board": board("C#", "T")}


def test_two_boards_of_one_name_are_both_kept(merged):
    after = merged({"c.board": board("C", "T")}, {"c.board": board("C", "I")})
    assert after == {"c.board": board("C", "I"), "c-2.board": board("C 2", "T")}


def test_restore_merges_into_a_simulators_folder(sides, tmp_path, capsys):
    Folder(tmp_path / "from").write(sides["good"])
    Folder(tmp_path / "to").write(sides["poor"])
    assert main(["restore", str(tmp_path / "from"), "--data", str(tmp_path / "to")]) == 0
    after = Folder(tmp_path / "to").read(["records.sav"])
    assert scores(after) == scores(sides["good"]) + scores(sides["poor"])
    assert "records, 1 history file, 2 replays" in capsys.readouterr().out
    assert main(["restore", str(tmp_path / "to"), "--data", str(tmp_path / "to")]) == 1
    assert "SOURCE itself" in capsys.readouterr().err


@pytest.mark.parametrize("source", ["loose", "loose/records (1).sav"])
def test_restore_takes_loose_files(sides, tmp_path, source):
    (tmp_path / "loose").mkdir()
    (tmp_path / "loose/records (1).sav").write_bytes(sides["good"]["records.sav"])
    (tmp_path / "loose/letter.txt").write_text("not a save")
    assert main(["restore", str(tmp_path / source), "--data", str(tmp_path / "to")]) == 0
    assert Folder(tmp_path / "to").names() == ["records.sav"]
