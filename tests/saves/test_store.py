"""What the store does with good, bad and newer files."""

import subprocess
import sys

import pytest

from stackwell.controls import pad
from stackwell.controls.keymap import PAUSE
from stackwell.engine.game import MAX_TICKS
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE
from stackwell.formats.envelope import Damaged, Newer, counted, seal, unseal
from stackwell.profile.options import OPTIONS
from stackwell.profile.profile import MAX_TOTAL
from stackwell.profile.records import Result
from tests.saves.games import new_profile, played_session, state_of, used_profile
from tests.saves.test_samples import samples

GOOD = samples()
FAULTS = {
    "empty": lambda data: b"",
    "truncated": lambda data: data[:-9],
    "flipped": lambda data: data[:20] + bytes([data[20] ^ 4]) + data[21:],
    "flipped version": lambda data: data[:4] + b"\x03" + data[5:],
    "oversized": lambda data: data + bytes(100_000),
    "impossible": lambda data: seal(data[:4], 1, b"\xff" * 200),
    "of another kind": lambda data: seal(b"SWRP", 1, data[6:-4]),
}
NAMES = {"options.sav": "OPTIONS", "records.sav": "RECORDS", "game0.sav": "GAME"}


def fill(shelf, files):
    for name, content in files.items():
        shelf.put(name, content)


def start(shelf, profile=None):
    """What the game does at power-on."""
    store, profile = shelf.boot(), profile or new_profile()
    store.load_profile(profile)
    store.summary(0)
    return store, profile


def test_a_profile_comes_back(shelf):
    for seed in range(20):
        profile = used_profile(seed)
        profile.totals[0] = MAX_TOTAL
        profile.records.enter(0, Result(MAX_SCORE, MAX_TICKS, MAX_COUNT), True)
        assert shelf.boot().save_profile(profile)
        assert state_of(start(shelf)[1]) == state_of(profile)


def test_only_what_changed_is_written(shelf):
    store, profile = start(shelf)
    assert store.save_profile(profile) and store.delete_game(0)
    assert not shelf.folder.exists()
    profile.totals[0] = 1
    store.save_profile(profile)
    assert list(shelf.files()) == ["records.sav"]
    profile.options["das"] = 3
    session = played_session("dig", 1)
    for _ in range(2):
        assert store.save_profile(profile) and store.save_game(1, session)
        assert store.write_blob("a.board", b"text")
    store, profile = start(shelf)
    assert store.save_profile(profile) and store.save_game(1, store.load_game(1))
    assert shelf.writes == 4


def test_options_put_back_to_their_defaults_are_saved(shelf):
    fill(shelf, GOOD)
    assert start(shelf)[0].save_profile(new_profile())
    assert state_of(start(shelf)[1]) == state_of(new_profile())


def with_values(values):
    rest = bytes(unseal(GOOD["options.sav"], b"SWOP", 1)[1])
    return seal(b"SWOP", 1, counted("H", values) + rest[1 + 2 * rest[0] :])


def test_options_that_an_earlier_release_lacked_take_their_defaults(shelf):
    shelf.put("options.sav", with_values([3]))
    store, profile = start(shelf)
    assert profile.options == new_profile().options | {"das": 3}
    assert store.save_profile(profile) and not shelf.writes
    profile.options["practice.hint"] = 1
    store.save_profile(profile)
    assert start(shelf)[1].options == profile.options


def test_what_a_later_release_added_survives_a_rewrite(shelf):
    defaults = [option[1] for option in OPTIONS]
    shelf.put("options.sav", with_values([*defaults, 777]))
    later = used_profile(1)
    later.totals.append(5)
    later.records.tables.append([Result(1, 2, 3, "NEW")])
    shelf.boot().save_profile(later)
    records = shelf.files()["records.sav"]
    shelf.put("options.sav", with_values([*defaults, 777]))
    store, profile = start(shelf)
    profile.options["das"] = 4
    for change in (1, -1):
        profile.totals[0] += change
        store.save_profile(profile)
    assert shelf.files() == {
        "options.sav": with_values([4, *defaults[1:], 777]),
        "records.sav": records,
    }


def test_another_boards_keymap_is_passed_over_and_kept(shelf):
    fill(shelf, GOOD)
    remapped = start(shelf)[1].keymap.gestures
    store, profile = start(shelf, new_profile("abxy"))
    assert (profile.keymap.gestures, store.notices) == (profile.keymap.defaults(), [])
    profile.options["das"] = 2
    store.save_profile(profile)
    assert start(shelf)[1].keymap.gestures == remapped


@pytest.mark.parametrize("gesture", [pad.NOTHING, pad.MENU, pad.LID, pad.PRESS, pad.A, 12, 40])
def test_no_keymap_takes_pause_away(shelf, gesture):
    buttons = ("up", "down", "left", "right", "a", "b", "menu", "lid")
    profile = new_profile(buttons)
    profile.keymap.gestures[PAUSE] = gesture
    shelf.boot().save_profile(profile)
    store, profile = start(shelf, new_profile(buttons))
    assert profile.keymap.gestures == profile.keymap.defaults()
    assert store.notices == ["OPTIONS DAMAGED, SET ASIDE"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_file_is_set_aside_once_and_the_rest_is_kept(shelf, name, fault):
    rest = {other: content for other, content in GOOD.items() if other != name}
    fill(shelf, rest)
    expected = state_of(start(shelf)[1])
    bad = FAULTS[fault](GOOD[name])
    shelf.put(name, bad)
    store, profile = start(shelf)
    assert store.notices == [f"{NAMES[name]} DAMAGED, SET ASIDE"]
    assert (state_of(profile), store.has_game(0)) == (expected, name != "game0.sav")
    assert shelf.files() == rest | {f"{name}.bad": bad}
    assert start(shelf)[0].notices == []


@pytest.mark.parametrize("size", [10, 100_000])
@pytest.mark.parametrize("looked", [True, False])
def test_newer_files_outlive_everything(shelf, size, looked):
    newer = {name: seal(content[:4], 2, bytes(size)) for name, content in GOOD.items()}
    newer["a.replay"] = seal(b"SWRP", 2, bytes(size))
    fill(shelf, newer)
    store = start(shelf)[0] if looked else shelf.boot()
    if looked:
        assert store.notices == [f"{what}: FROM NEWER VERSION" for what in NAMES.values()]
        assert not store.has_game(0) and store.load_game(1) is None
        assert store.read_blob("a.replay", 99) in (None, newer["a.replay"])
    assert not (store.delete_game(0) or store.delete_game(1) or store.delete("a.replay"))
    assert not store.save_profile(used_profile(1))
    for slot in range(4):
        assert not store.save_game(slot, played_session("dig", 1, 5))
    assert not store.write_blob("a.replay", seal(b"SWRP", 1, b""))
    assert "NOT SAVED: NEWER FILE KEPT" in store.notices
    assert (shelf.files(), shelf.writes) == (newer, 0)


def test_slots_are_apart(shelf):
    fill(shelf, GOOD)
    store = shelf.boot()
    store.delete_game(1)
    store.reject("game0.sav", ValueError(), "GAME")
    for each in store, shelf.boot():
        assert [each.has_game(slot) for slot in range(4)] == [False, False, True, True]
    assert shelf.files()["game0.sav.bad"] == GOOD["game0.sav"]


def test_blobs_are_listed_read_and_rejected(shelf):
    store = shelf.boot()
    for name in ("c.board", "b.board", "a.board", "a.replay"):
        assert store.write_blob(name, name.encode())
    assert store.read_blob("a.board", 7) == b"a.board"
    assert store.read_blob("absent.board", 7) is None and not store.notices
    assert store.read_blob("a.replay", 7) is None
    store.reject("b.board", Damaged(), "BOARD")
    store.reject("c.board", Newer(), "BOARD")
    assert (store.names(".board"), store.names(".replay")) == (["a.board", "c.board"], [])
    assert store.notices == [
        "REPLAY DAMAGED, SET ASIDE",
        "BOARD DAMAGED, SET ASIDE",
        "BOARD: FROM NEWER VERSION",
    ]


def test_files_set_aside_never_pile_up(shelf):
    store = shelf.boot()
    for number in range(20):
        store.write_blob(f"{number}.replay", b"?")
        store.reject(f"{number}.replay", Damaged(), "REPLAY")
    assert len(shelf.files()) == 8 and "19.replay.bad" in shelf.files()


def test_a_folder_for_a_file_and_a_file_for_the_folder(shelf):
    shelf.folder.write_bytes(b"mine")
    store, _ = start(shelf)
    assert not store.save_profile(used_profile(1))
    assert store.notices == ["SAVES CANNOT BE READ", "NOT SAVED: FLASH ERROR"]
    shelf.folder.unlink()
    (shelf.folder / "game0.sav").mkdir(parents=True)
    assert start(shelf)[0].notices == ["GAME DAMAGED, SET ASIDE"]


def test_boot_does_without_the_engine(shelf):
    fill(shelf, GOOD)
    script = """
import sys
from stackwell.profile.profile import Profile
from stackwell.kernel.store import Store
from stackwell_fw.drivers.storage import Storage
store = Store(Storage(sys.argv[1]))
store.load_profile(Profile({}))
print(store.summary(0).mode, *(name for name in sys.modules if "stackwell.engine." in name))
"""
    said = subprocess.check_output([sys.executable, "-c", script, shelf.folder], text=True)
    assert said.split() == ["dig", "stackwell.engine.keys"]
