"""What the store does with good, bad and newer files."""

import pytest

from stackwell.controls import pad
from stackwell.controls.actions import PAUSE
from stackwell.engine.game import MAX_TICKS
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE
from stackwell.formats import replay_file
from stackwell.formats.envelope import Damaged, Newer, counted, seal
from stackwell.formats.records_file import write_records
from stackwell.profile.counters import with_new_counts
from stackwell.profile.options import defaults
from stackwell.profile.profile import MAX_TOTAL, TOTALS
from stackwell.profile.records import Result, enter
from stackwell.profile.remapping import bind
from stackwell.store.chunks import CHUNK, payload_of
from tests.saves.games import TABLES, new_profile, played_session, sealed, state_of, used_profile
from tests.saves.test_samples import samples

GOOD = samples()
FAULTS = {
    "empty": lambda data: b"",
    "truncated": lambda data: data[:-9],
    "flipped": lambda data: data[:20] + bytes([data[20] ^ 4]) + data[21:],
    "flipped version": lambda data: data[:4] + b"\x07" + data[5:],
    "oversized": lambda data: data + bytes(100_000),
    "impossible": lambda data: sealed(data[:4], 1, b"\xff" * 200),
    "of another kind": lambda data: sealed(b"SWRP", 1, data[6:-4]),
}
NAMES = {"records.sav": "RECORDS", "options.sav": "OPTIONS", "game0.sav": "GAME"}


def fill(shelf, files):
    for name, content in files.items():
        shelf.put(name, content)


def start(shelf, profile=None):
    """What the game does at power-on."""
    store = shelf.boot(profile)
    store.need_records()
    store.load_options()
    store.summary(0)
    return store, store.profile


def test_a_profile_comes_back(shelf):
    for seed in range(20):
        profile = used_profile(seed)
        profile.add_to_totals([MAX_TOTAL])
        enter(profile, TABLES[0], Result(MAX_SCORE, MAX_TICKS, MAX_COUNT), True)
        assert shelf.boot(profile).save_profile()
        back = start(shelf)[1]
        assert write_records(back) == write_records(profile) and back.totals[0] == MAX_TOTAL
        profile.counters, profile.new_counts = with_new_counts(profile), {}
        assert state_of(back) == state_of(profile)
        (shelf.folder / "records.sav").unlink()


def test_only_what_changed_is_written(shelf):
    store, profile = start(shelf)
    assert store.save_profile() and store.delete_game(0)
    assert not shelf.folder.exists()
    profile.add_to_totals([1])
    store.save_profile()
    assert list(shelf.files()) == ["records.sav"]
    session = played_session("dig", 1)
    for _ in range(2):
        profile.set_option("das", 4)
        profile.set_option("das", 3)
        assert store.save_profile() and store.save_game(1, session)
        assert store.files.write("a.board", b"text")
    store, profile = start(shelf)
    assert store.save_profile() and store.save_game(1, store.load_game(1))
    assert shelf.writes == 4


def test_options_put_back_to_their_defaults_are_saved(shelf):
    fill(shelf, GOOD)
    store, profile = start(shelf)
    for key, value in defaults().items():
        profile.set_option(key, value)
    assert store.save_profile()
    assert start(shelf)[1].options == defaults()


def test_options_that_an_earlier_release_lacked_take_their_defaults(shelf):
    shelf.put("options.sav", seal(b"SWOP", counted("I", [0]), counted("I", [3]), b"\0AAA"))
    store, profile = start(shelf)
    assert profile.options == defaults() | {"das": 3}
    assert store.save_profile() and not shelf.writes
    profile.set_option("practice.hint", 1)
    store.save_profile()
    assert start(shelf)[1].options == profile.options


def test_what_a_later_release_added_survives_a_rewrite(shelf):
    later = used_profile(1)
    later.count(TOTALS, 5)
    later.set_table(900, Result(1, 2, 3, "NEW", (4, 5)).row())
    later.set_mode_option(900, 777)
    shelf.boot(later).save_profile()
    files = shelf.files()
    store, profile = start(shelf)
    for change in (1, -1):
        profile.add_to_totals([change])
        profile.set_option("ghost", 1 - profile.options["ghost"])
        store.save_profile()
    assert shelf.files() == files and shelf.writes == 6


def test_another_boards_keymap_is_passed_over_and_kept(shelf):
    fill(shelf, GOOD)
    remapped = start(shelf)[1].keymap.gestures
    store, profile = start(shelf, new_profile("abxy"))
    assert (profile.keymap.gestures, store.notices) == (profile.keymap.defaults(), [])
    assert not bind(profile.keymap, 0, pad.Y)
    profile.keep_mapping()
    store.save_profile()
    assert start(shelf)[1].keymap.gestures == remapped


@pytest.mark.parametrize("gesture", [pad.NOTHING, pad.MENU, pad.LID, pad.PRESS, pad.A, 12, 40])
def test_no_keymap_takes_pause_away(shelf, gesture):
    buttons = ("up", "down", "left", "right", "a", "b", "menu", "lid")
    profile = new_profile(buttons)
    profile.keymap.gestures[PAUSE] = gesture
    profile.keep_mapping()
    shelf.boot(profile).save_profile()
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
    newer = {name: sealed(content[:4], 99, bytes(size)) for name, content in GOOD.items()}
    newer["a.replay"] = sealed(b"SWRP", 99, bytes(size))
    fill(shelf, newer)
    store = (start(shelf, used_profile(1))[0]) if looked else shelf.boot(used_profile(1))
    if looked:
        assert store.notices == [f"{what}: FROM NEWER VERSION" for what in NAMES.values()]
        assert not store.has_game(0) and store.load_game(1) is None
        assert store.files.load(("a.replay", 99, "REPLAY"), replay_file.unpack) is None
    assert not (store.delete_game(0) or store.delete_game(1) or store.files.delete("a.replay"))
    store.save_profile()
    for slot in range(4):
        assert not store.save_game(slot, played_session("dig", 1, 5))
    assert not store.files.write("a.replay", sealed(b"SWRP", 1, b""))
    assert "NOT SAVED: NEWER FILE KEPT" in store.notices
    assert (shelf.files(), shelf.writes) == (newer, 0)


def test_slots_are_apart(shelf):
    fill(shelf, GOOD)
    store = shelf.boot()
    store.delete_game(1)
    store.files.load(("game0.sav", 9999, "GAME"), refusing(Damaged()))
    for each in store, shelf.boot():
        assert [each.has_game(slot) for slot in range(4)] == [False, False, True, True]
    assert shelf.files()["game0.sav.bad"] == GOOD["game0.sav"]


def refusing(error):
    def decode(_):
        raise error

    return decode


def test_other_files_are_listed_read_and_rejected(shelf):
    store = shelf.boot()
    for name in ("c.board", "b.board", "a.board", "a.replay"):
        assert store.files.write(name, name.encode())
    assert store.files.load(("a.board", 7, "BOARD"), bytes) == b"a.board"
    assert store.files.load(("absent.board", 7, "BOARD"), bytes) is None and not store.notices
    assert store.files.load(("a.replay", 7, "REPLAY"), bytes) is None
    store.files.load(("b.board", 7, "BOARD"), refusing(Damaged()))
    store.files.load(("c.board", 7, "BOARD"), refusing(Newer()))
    assert (store.files.names(".board"), store.files.names(".replay")) == (
        ["a.board", "c.board"],
        [],
    )
    assert store.notices == [
        "REPLAY DAMAGED, SET ASIDE",
        "BOARD DAMAGED, SET ASIDE",
        "BOARD: FROM NEWER VERSION",
    ]


def test_the_first_copy_set_aside_is_kept_and_they_never_pile_up(shelf):
    store = shelf.boot()
    for number in range(20):
        store.files.write("a.replay", b"%d" % number)
        store.files.load(("a.replay", 9, "REPLAY"), refusing(Damaged()))
    files = shelf.files()
    assert (len(files), files["a.replay.bad"], files["a.replay.9.bad"]) == (9, b"0", b"19")


def test_a_folder_for_a_file_and_a_file_for_the_folder(shelf):
    shelf.folder.write_bytes(b"mine")
    store, _ = start(shelf, used_profile(1))
    assert not store.save_profile()
    assert store.notices == ["SAVES CANNOT BE READ", "NOT SAVED: FLASH ERROR"]
    shelf.folder.unlink()
    (shelf.folder / "game0.sav").mkdir(parents=True)
    assert start(shelf)[0].notices == ["GAME DAMAGED, SET ASIDE"]


def test_the_names_of_a_hundred_replays_are_not_kept_in_the_heap(shelf):
    names = [f"best-{number:03}.replay" for number in range(100)]
    fill(shelf, dict.fromkeys(names, b"") | {"records.sav": GOOD["records.sav"]})
    files = shelf.boot().files
    assert files.names(".replay") == names and files.has(names[7]) and files.delete(names[7])
    assert files._names == {"records.sav"} and not files.has(names[7])


@pytest.mark.parametrize("size", [CHUNK - 1, CHUNK, CHUNK + 1, CHUNK + 4, 2 * CHUNK, 3 * CHUNK + 3])
def test_a_payload_read_in_chunks_is_whole_wherever_they_end(shelf, size):
    payload = bytes(i % 251 for i in range(size - 10))
    shelf.put("a", seal(b"SWRC", payload))
    files = shelf.boot().files
    assert b"".join(payload_of(files, "a", files.head("a", CHUNK))) == payload
    with pytest.raises(OSError, match="5"):
        list(payload_of(files, "gone", files.head("a", CHUNK - 2)))
