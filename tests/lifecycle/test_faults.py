"""Files that cannot be read, and flash that cannot be written."""

import pytest

from stackwell.engine import keys
from stackwell_host.user_data import Folder
from tests.lifecycle.pocket import QUAD_WELL, Pocket, first_quick
from tests.saves.games import sealed

NOTICE_SECONDS = 3.1
KNOWN_AS = {"options.sav": "OPTIONS", "records.sav": "RECORDS", "game0.sav": "GAME"}
DAMAGE = {
    "empty": lambda data: b"",
    "truncated": lambda data: data[:-7],
    "flipped": lambda data: data[:9] + bytes([data[9] ^ 4]) + data[10:],
    "oversized": lambda data: data + bytes(200_000),
    "impossible": lambda data: sealed(data[:4], 1, b"\xff" * (len(data) - 10)),
}


def newer(data):
    return sealed(data[:4], 99, data[6:-4])


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    """One file of each kind, as the handheld writes them."""
    with Pocket(tmp_path_factory.mktemp("good"), entropy=1) as device:
        device.choose("OPTIONS")
        device.adjust("DAS", "11 F")
        device.click("b")
        device.start()
        device.lose()
        device.choose("RETRY")
        device.await_play()
        device.do(keys.HARD_DROP)
        device.pause()
        device.choose("FILES", "1")
        return device.files()


@pytest.fixture
def holding(good, tmp_path, switch_on):
    def holding(changes, **options):
        Folder(tmp_path).write(good | changes)
        return switch_on(**options)

    return holding


@pytest.mark.parametrize("damage", first_quick(DAMAGE))
@pytest.mark.parametrize("name", KNOWN_AS)
def test_a_damaged_file_is_told_once_and_set_aside(good, holding, switch_on, name, damage):
    bad, notice = DAMAGE[damage](good[name]), KNOWN_AS[name] + " DAMAGED, SET ASIDE"
    device = holding({name: bad})
    device.wait_for(lambda: device.shows(notice), 200, 20)
    assert device.screen == "title"
    assert device.files() == {name + ".bad": bad} | {n: good[n] for n in good if n != name}
    device.click("a")
    assert device.screen == "play" and not device.shows(notice)
    assert device.game.handling.das == (10 if name == "options.sav" else 11)
    assert device.game.score.pieces == (name != "game0.sav")

    device = switch_on()
    device.ticks(10)
    assert not device.shows(notice)


@pytest.mark.long
def test_several_damaged_files_are_told_in_turn(holding):
    device = holding(dict.fromkeys(KNOWN_AS, b""))
    told = []
    for _ in range(4):
        device.leave_alone(0.1)
        told += [what for what in KNOWN_AS.values() if device.shows(what + " DAMAGED")]
        device.leave_alone(NOTICE_SECONDS - 0.1)
    assert sorted(told) == sorted(KNOWN_AS.values())


def test_a_game_that_fails_only_on_loading_leads_back_to_the_title(good, holding):
    device = holding({"game0.sav": sealed(b"SWGM", 3, good["game0.sav"][6:94])})
    device.choose("CONTINUE")
    device.ticks(2)
    assert device.screen == "title" and device.shows("GAME DAMAGED, SET ASIDE")
    device.click("a")
    assert device.screen == "play"


@pytest.mark.parametrize(
    ("name", "path", "notice"),
    [
        ("game1.sav", ["FILES"], "SLOT 1"),
        ("last.replay", ["REPLAYS", "LAST GAME"], "REPLAY"),
        ("mine.board", ["MODES", "PRACTICE"], "BOARD"),
    ],
)
@pytest.mark.long
def test_other_files_are_told_where_they_are_wanted(holding, name, path, notice):
    device = holding({name: b"rubbish"})
    device.choose(*path)
    device.ticks(2)
    assert device.shows(notice + " DAMAGED, SET ASIDE") and name + ".bad" in device.files()


@pytest.mark.parametrize("name", first_quick(KNOWN_AS))
def test_a_newer_file_is_told_and_left_untouched(good, holding, name):
    device = holding({name: newer(good[name])})
    notice = KNOWN_AS[name] + ": FROM NEWER VERSION"
    device.wait_for(lambda: device.shows(notice), 200, 20)
    device.leave_alone(NOTICE_SECONDS)
    assert not device.shows(notice)
    device.click("a")
    device.await_play()
    device.pause()
    device.choose("OPTIONS")
    device.adjust("ARR", "3 F")
    device.click("b")
    device.ticks(2)
    told = device.shows("NOT SAVED: NEWER FILE KEPT")
    device.click("b")
    device.lose()
    device.ticks(2)
    assert told or device.shows("NOT SAVED: NEWER FILE KEPT")
    assert device.files()[name] == newer(good[name])


@pytest.mark.parametrize(
    ("fault", "cause"), [("full", "FLASH IS FULL"), ("read_only", "READ-ONLY")]
)
def test_play_goes_on_when_flash_takes_nothing(good, holding, fault, cause):
    device = holding({}, faults={fault: True})
    device.go_on()
    device.await_play()
    device.do(keys.HARD_DROP)
    device.pause()
    device.ticks(2)
    assert device.shows("NOT SAVED: " + cause)
    device.choose("FILES", "1", "SAVE OVER", "OVERWRITE")
    device.click("b", "b")
    game = device.await_play()
    device.do(keys.HARD_DROP)
    assert game.score.pieces == 3
    assert device.files() == good

    device.lose()
    device.choose("TITLE")
    assert device.shows("PLAY MARATHON")
    assert all(device.files()[name] == good[name] for name in good if name != "game0.sav")


def test_a_checkpoint_that_fails_says_so_beside_the_well(switch_on):
    device = switch_on(faults={"full": True})
    game = device.start()
    game.score.lines = 8
    device.set_well(QUAD_WELL, "I")
    device.aim(1, 9)
    device.do(keys.HARD_DROP)
    device.ticks(30)
    assert device.shows("NOT") and device.shows("SAVED")
    device.do(keys.HARD_DROP)
    assert game.score.pieces == 2
