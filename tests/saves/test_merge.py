"""`backup` and `restore` with play on both sides."""

import pytest

from stackwell.engine import keys
from stackwell.formats import replay_file
from stackwell.profile.records import results_in
from stackwell_host.user_data import Folder
from stackwell_host.user_data.copy import copy
from stackwell_host.user_data.health import game_in, records_in
from tests.lifecycle.pocket import Pocket
from tests.saves.games import sealed
from tests.saves.test_samples import samples

BEST = "best-marathon.replay"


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
    def merged(files, into, set_aside=None):
        """What the target holds afterwards. A second run must change nothing."""
        target = Folder(tmp_path / "target")
        target.write(into)
        copy(files, target, tmp_path, set_aside)
        after, kept = target.read(target.names()), list(tmp_path.glob("stackwell-replaced/*"))
        copy(files, target, tmp_path, set_aside)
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
    assert records_in(after["records.sav"]).totals[0] == 12


def test_newer_records_do_not_replace_readable_ones(sides, merged):
    assert merged({"records.sav": sealed(b"SWRC", 99, b"")}, sides["good"]) == sides["good"]


def test_sound_files_that_were_set_aside_are_taken_back(sides, merged):
    good, game = sides["good"], samples()["game1.sav"]
    there = sides["poor"] | {"records.sav.bad": good["records.sav"], "game2.sav": game}
    aside = {BEST + ".2.bad": good[BEST], "game1.sav.bad": game, "game3.sav.bad": game[:-1]}
    after = merged({}, there, aside | {"game2.sav.bad": samples()["game2.sav"]})
    assert scores(after) == scores(good) + scores(sides["poor"]) and after[BEST] == good[BEST]
    assert after["game1.sav"] == after["game2.sav"] == game and "game3.sav" not in after
