"""Good data is replaced only by better data or at the player's word."""

import shutil

import pytest

from stackwell.engine import keys
from stackwell.formats import history_file, replay_file
from stackwell.profile.records import results_in
from stackwell_host.user_data import Folder
from tests.lifecycle.pocket import Pocket
from tests.saves.games import sealed

BEST = "best-marathon.replay"


def scores(device):
    return [result.score for result in results_in(device.shell.profile.tables.get(0, b""))]


def score_of(replay):
    return replay_file.unpack(replay).score


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    """The files of a player with options, one good game and an interrupted one."""
    with Pocket(tmp_path_factory.mktemp("good"), "sprig") as device:
        device.set_options({"das": 7})
        device.start()
        device.play(12)
        device.lose()
        device.choose("RETRY")
        device.await_play()
        device.do(keys.HARD_DROP)
        device.pause()
        return device.files()


@pytest.fixture
def holding(good, tmp_path, switch_on):
    def holding(changes=(), **options):
        files = good | dict(changes)
        Folder(tmp_path).write({name: files[name] for name in files if files[name] is not None})
        return switch_on("sprig", **options)

    return holding


def lose_the_interrupted_game(device):
    device.go_on()
    device.await_play()
    return device.lose().score.total


@pytest.mark.parametrize(
    "records", [None, b"rubbish", sealed(b"SWRC", 99, b"")], ids=["missing", "damaged", "newer"]
)
def test_a_poor_game_does_not_replace_the_best_replay_of_lost_records(good, holding, records):
    device = holding({"records.sav": records})
    score = lose_the_interrupted_game(device)
    files = device.files()
    assert files[BEST] == good[BEST] and score_of(files["last.replay"]) == score
    assert device.shows("RANK 2") and scores(device) == [score_of(good[BEST]), score]
    assert "game0.sav" not in files


def test_a_damaged_best_replay_is_no_record(good, holding):
    spoilt = good[BEST][:24] + b"\1" + good[BEST][25:]  # a far higher score
    device = holding({"records.sav": None, BEST: spoilt})
    score = lose_the_interrupted_game(device)
    assert scores(device) == [score] and device.files()[BEST + ".bad"] == spoilt


def failing(device, method, error, times):
    """Make a call of the storage fail so many times, or until the list returned is emptied."""
    storage, left = device.module("stackwell_fw.drivers.storage").Storage, [error] * times
    works = getattr(storage, method)

    def call(*arguments):
        if left:
            raise left.pop()
        return works(*arguments)

    setattr(storage, method, call)
    return left


@pytest.mark.parametrize("method", ["names", "open"])
@pytest.mark.parametrize("until", ["once", "the game", "the results"])
def test_what_could_not_be_read_is_not_overwritten(good, holding, switch_on, method, until):
    error = OSError(5)
    error.errno = 5
    device = holding({"game0.sav": None}, boot=False)
    left = failing(device, method, error, 1 if until == "once" else 999)
    device.run(1000)
    device.start("marathon", level=2)
    if until == "the game":
        left.clear()
    score = device.lose().score.total
    if until == "the results":
        assert device.files()["records.sav"] == good["records.sav"]
        left.clear()
        device.leave_alone(6)
    device = switch_on("sprig")
    profile = device.shell.profile
    assert scores(device) == [score_of(good[BEST]), score] and profile.totals[0] == 2
    assert (profile.options["das"], profile.mode_options) == (7, {15: 2})
    assert device.files()[BEST] == good[BEST]


def test_an_interrupted_game_that_could_not_be_read_is_set_aside_for_a_new_one(good, holding):
    device = holding(boot=False)
    left = failing(device, "names", OSError(5), 999)
    device.run(1000)
    device.start()
    left.clear()
    device.pause()
    assert device.files()["game0.sav.bad"] == good["game0.sav"]


@pytest.mark.parametrize("games_later", [0, 1])
def test_a_game_that_ends_on_a_full_flash_is_stored_when_there_is_room(
    good, holding, switch_on, games_later
):
    device = holding({"records.sav": None, BEST: None}, faults={"full": True})
    before = device.files()
    device.go_on()
    device.await_play()
    device.play(6)
    best = device.lose().score.total
    for _ in range(games_later):
        device.choose("RETRY")
        device.await_play()
        device.lose()
    device.choose("TITLE")
    assert device.files() == before and device.line.label == "PLAY MARATHON"
    device.flash_faults.full = False
    device.leave_alone(6)
    device = switch_on("sprig")
    files = device.files()
    assert scores(device)[0] == score_of(files[BEST]) == best and "game0.sav" not in files
    assert device.shell.profile.totals[0] == 1 + games_later


def test_a_pause_that_was_not_saved_is_saved_again_or_asks(holding, switch_on):
    device = holding(faults={"full": True})
    device.go_on()
    device.await_play()
    device.do(keys.HARD_DROP)
    device.quit()
    assert device.screen == "confirm" and device.shows("NOT SAVED")
    device.flash_faults.full = False
    device.choose("NO", "QUIT TO TITLE")
    assert switch_on("sprig").go_on().score.pieces == 2


def test_after_a_cut_at_any_write_of_an_ending_all_files_agree(good, holding, tmp_path_factory):
    device = holding()
    game = device.go_on()
    device.await_play()
    device.play(25)
    device.pause()
    device.choose("RESUME")
    cuts = []

    def keep_flash():
        cuts.append(shutil.copytree(device.data_dir, tmp_path_factory.mktemp("cut") / "flash"))

    device.flash_faults.on_write = keep_flash
    device.lose()
    keep_flash()
    old, ends = score_of(good[BEST]), []
    assert game.score.total > old
    for flash in cuts:
        with Pocket(flash, "sprig") as after:
            files = after.files()
            files.pop("saving.tmp", None)
            ended = "game0.sav" not in files
            best = game.score.total if ended else old
            assert scores(after) == [game.score.total] * ended + [old]
            assert after.shell.profile.totals[0] == 1 + ended
            history = history_file.unpack(files["marathon.history"]).rows
            assert [row[history_file.SCORE] for row in history] == [old] + [best] * ended
            assert score_of(files[BEST]) == score_of(files["last.replay"]) == best
            assert set(files) | {"game0.sav"} == set(good)
            ends.append(ended)
    assert ends == sorted(ends) and ends.count(False) > 1 and ends.count(True) > 2


def test_a_theme_that_is_not_installed_stays_chosen(holding, switch_on):
    device = holding()
    device.shell.profile.set_theme("elsewhere")
    device.leave_alone(1)
    device = switch_on("sprig")
    device.choose("OPTIONS")
    assert device.line.value == "ELSEWHERE"
    device.choose("GHOST")
    device.click("b")
    profile = switch_on("sprig").shell.profile
    assert (profile.theme, profile.options["ghost"]) == ("elsewhere", 0)
