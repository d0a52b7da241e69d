"""What an install or uninstall decides to do, with no device."""

import dataclasses
from pathlib import PurePosixPath

import pytest

from stackwell_host.boards import load_board
from stackwell_host.build import layout
from stackwell_host.build.game import device_files
from stackwell_host.errors import UserError
from stackwell_host.install.board_files import sha256
from stackwell_host.install.device import Contents, Stored
from stackwell_host.install.plan import Plan, plan_install, plan_uninstall

PICO_BLOCKS, SAVES_AND_FOLDERS = 352, 30
GAME = {"lib/stackwell/a.mpy": b"a" * 20_000, layout.MAIN: layout.MAIN_SOURCE}


def holding(files, free_blocks=300):
    return Contents(
        block_size=4096,
        free_blocks=free_blocks,
        top=frozenset(path.partition("/")[0] for path in files),
        files={path: Stored(len(data), sha256(data)) for path, data in files.items()},
        folders=frozenset(str(f) for path in files for f in PurePosixPath(path).parents[:-1]),
    )


def test_no_backup_is_ever_overwritten():
    there = dict.fromkeys(
        ["main.py", "main_before_stackwell.py", "main_before_stackwell_9.py"], b""
    )
    assert plan_install(GAME, holding(there)).rename == ("main.py", "main_before_stackwell_10.py")


def test_an_edited_copy_of_our_main_is_backed_up():
    edited = GAME | {layout.MAIN: layout.MAIN_SOURCE + b"# mine\n"}
    assert plan_install(GAME, holding(edited)).rename == ("main.py", "main_before_stackwell.py")


def test_uninstall_restores_the_newest_backup():
    there = GAME | {"main_before_stackwell_2.py": b"", "main_before_stackwell_10.py": b""}
    assert plan_uninstall(holding(there)).rename == ("main_before_stackwell_10.py", "main.py")


def test_uninstall_never_puts_back_an_edited_launcher():
    first, second = "main_before_stackwell.py", "main_before_stackwell_2.py"
    there = holding(GAME | {first: b"", second: b""})
    assert plan_uninstall(there, [second]).rename == (first, "main.py")
    assert plan_uninstall(there, [first, second]).rename is None


def test_uninstall_spares_a_main_written_since():
    there = GAME | {"main.py": b"newer", "main_before_stackwell.py": b"older"}
    assert plan_uninstall(holding(there)) == Plan(["lib/stackwell/a.mpy"], ["lib/stackwell"])


def test_uninstall_after_a_cut_off_copy_restores_main():
    there = {layout.PARTIAL: b"", "main_before_stackwell.py": b""}
    expected = Plan([layout.PARTIAL], rename=("main_before_stackwell.py", "main.py"))
    assert plan_uninstall(holding(there)) == expected


def test_uninstall_leaves_a_board_without_the_game_alone():
    assert plan_uninstall(holding({"main.py": b"theirs"})) == Plan()


def test_stale_files_count_as_free_space():
    with pytest.raises(UserError, match="too full"):
        plan_install(GAME, holding({}, free_blocks=4))
    assert plan_install(GAME, holding({"lib/stackwell/old.mpy": bytes(80_000)}, 4)).copy == GAME


@pytest.mark.parametrize("path", ["stackwell/notes.txt", "stackwell_board.py", "stackwell_fw.mpy"])
def test_a_name_in_the_root_that_would_hide_the_game_is_reported(path):
    with pytest.raises(UserError, match="would hide"):
        plan_install(GAME, holding({path: b""}))


def test_the_largest_screen_s_game_can_be_upgraded_on_a_pico():
    board = dataclasses.replace(load_board("picopad"), width=480, height=320)
    files = device_files(board)
    older = {path: data + b"older" for path, data in files.items()} | {
        layout.MAIN: GAME[layout.MAIN]
    }
    used = sum(len(data) // 4080 + 1 for data in older.values())
    plan = plan_install(files, holding(older, free_blocks=PICO_BLOCKS - SAVES_AND_FOLDERS - used))
    assert plan.copy == files and layout.BOARD_FILES[0] not in plan.remove


MENU = {layout.MAIN: b"the maker's menu", "Games/Other/main.py": b"another game"}
IN_THE_MENU = {
    "lib/stackwell/a.mpy": b"a",
    layout.MENU_ICON: b"BM",
    layout.MENU_MAIN: layout.MAIN_SOURCE,
}


def test_an_install_in_a_menu_leaves_main_alone_and_uninstall_takes_only_its_folder():
    plan = plan_install(IN_THE_MENU, holding(MENU))
    assert (plan.remove, plan.rename, list(plan.copy)[-1]) == ([], None, layout.MENU_MAIN)
    plan = plan_uninstall(holding(MENU | IN_THE_MENU))
    assert set(plan.remove) == set(IN_THE_MENU)
    assert plan.remove_folders == ["lib/stackwell", layout.MENU_FOLDER]


def test_someone_s_own_game_of_our_name_is_neither_replaced_nor_removed():
    theirs = holding(MENU | {layout.MENU_MAIN: b"theirs", layout.MENU_ICON: b"BM"})
    with pytest.raises(UserError, match="not Stackwell's"):
        plan_install(IN_THE_MENU, theirs)
    assert plan_uninstall(theirs) == Plan()
