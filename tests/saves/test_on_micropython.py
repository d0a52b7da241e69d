"""The store under real MicroPython, and on real littlefs."""

from pathlib import Path

import pytest

from tests.saves.conftest import Shelf
from tests.saves.games import played_session, used_profile

ROOT = Path(__file__).parents[2]
PATHS = f"import sys\nsys.path.extend({[str(ROOT), str(ROOT / 'firmware')]!r})\n"
FAULTS = PATHS + "from tests.saves.littlefs_faults import *\n"


@pytest.mark.parametrize("rounds", [2, pytest.param(10, marks=pytest.mark.long)])
def test_a_power_cut_at_any_write_leaves_the_old_file_or_the_new(micropython, rounds):
    operations = int(micropython(FAULTS + f"print(cut_power({rounds}))", heap="4M", timeout=600))
    print(f"{operations} erases and page writes, {3 * operations} cuts")
    assert operations > 100 * rounds


def test_a_draft_left_by_a_power_cut_gives_its_room_to_the_next_save(micropython):
    assert micropython(FAULTS + "print(*write_over_a_stale_draft())") == "large\n"


def test_a_full_file_system_keeps_the_old_save(micropython):
    said = micropython(FAULTS + "print(*refuse_saves(False), sep='|')")
    assert said == "NOT SAVED: FLASH IS FULL\n"


def test_a_read_only_file_system_keeps_the_old_save(micropython):
    said = micropython(FAULTS + "print(*refuse_saves(True), sep='|')")
    assert said == "NOT SAVED: READ-ONLY|SLOT 1 DAMAGED|NOT DELETED: READ-ONLY\n"


@pytest.mark.parametrize("modes", ["marathon sprint ultra dig", "squares classic custom"])
def test_each_interpreter_reads_what_the_other_wrote(micropython, shelf, tmp_path, modes):
    sessions = [played_session(mode, 7) for mode in modes.split()]
    store, theirs = shelf.boot(used_profile(7)), Shelf(tmp_path / "theirs")
    store.save_profile()
    for slot, session in enumerate(sessions):
        store.save_game(slot, session)
    script = """
from stackwell_fw.drivers.storage import Storage
from stackwell.formats.options_file import write_options
from stackwell.formats.records_file import write_records
from tests.saves.games import *
source, target = store_over(Storage(sys.argv[1])), store_over(Storage(sys.argv[2]), used_profile(7))
source.load_options()
source.load_records()
assert write_records(source.profile) == write_records(used_profile(7))
assert write_options(source.profile) == write_options(used_profile(7))
target.save_profile()
for slot, mode in enumerate(sys.argv[3].split()):
    session = played_session(mode, 7)
    assert state_of(source.load_game(slot)) == state_of(session)
    target.save_game(slot, session)
"""
    micropython(PATHS + script, str(shelf.folder), str(theirs.folder), modes)
    assert theirs.files() == shelf.files()
