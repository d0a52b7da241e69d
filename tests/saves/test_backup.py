"""`backup` and `restore`, by real mpremote against the unix port."""

from pathlib import Path

import pytest

from stackwell.controls.actions import PAUSE
from stackwell.profile.remapping import bind
from stackwell_host import user_data
from stackwell_host.errors import UserError
from stackwell_host.merge.kinds import DAMAGED, health
from stackwell_host.merge.kinds import GOOD as SOUND
from tests.install.conftest import plug_in, stackwell, usb, wait_for  # noqa: F401
from tests.saves.games import new_profile, sealed
from tests.saves.test_samples import FOLDER, samples

# ruff: noqa: F811
GOOD = samples()
GAME = GOOD["game0.sav"]
ANOTHER_GAME = (FOLDER / "ultra.sav").read_bytes()


@pytest.fixture(autouse=True)
def simulator(monkeypatch, tmp_path):
    monkeypatch.setattr(user_data, "simulator_root", lambda: tmp_path / "simulator")
    return tmp_path / "simulator"


def in_data(files):
    return {f"stackwell-data/{name}": content for name, content in files.items()}


def files_under(root):
    paths = (path for path in Path(root).rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def only_kept(root):
    [kept] = (root / "stackwell-replaced").iterdir()
    return files_under(kept)


def test_backup_copies_everything_and_loses_nothing(plug_in, stackwell, simulator):
    odd = {"more/it's é\").txt": bytes(range(256)) * 20, "empty": b""}
    pico = plug_in(in_data(GOOD | odd | {"game2.sav": GAME[:-1], "saving.tmp": b"half"}))
    user_data.Folder().write({"game0.sav": ANOTHER_GAME, "mine": b"1"})
    out = stackwell("backup", "--port", pico.port)
    assert files_under(simulator / "stackwell-data") == GOOD | odd | {
        "game2.sav.bad": GAME[:-1],
        "mine": b"1",
        "game2.sav": ANOTHER_GAME,
    }
    assert only_kept(simulator) == in_data({"game0.sav": ANOTHER_GAME})
    assert "game2.sav is damaged" in out
    wait_for(lambda: b"<restart>" in pico.said)


def test_restore_keeps_what_it_replaces_and_spares_good_and_newer(plug_in, stackwell, tmp_path):
    there = {"game0.sav": ANOTHER_GAME, "game3.sav": sealed(b"SWGM", 99, b"?"), "empty": b"old"}
    pico = plug_in(in_data(there) | {"notes.txt": b"mine"})
    odd = {"more/it's é\").txt": bytes(range(256)) * 20, "empty": b""}
    spoilt = {"game2.sav": GAME[:-1], "a.replay": b"?", "old.bad": b"?", "crash.txt": b"?"}
    user_data.Folder(tmp_path / "b").write(GOOD | odd | spoilt)
    out = stackwell("restore", tmp_path / "b", "--port", pico.port)
    after = GOOD | there | odd | {"game2.sav": GAME, "game3.2.sav": GOOD["game3.sav"]}
    assert pico.files() == in_data(after) | {"notes.txt": b"mine"}
    assert only_kept(tmp_path / "b") == in_data({"empty": b"old"})
    assert "Left out game2.sav" in out and "one is now game2.sav" in out


@pytest.mark.long
def test_a_new_handheld_takes_a_restore_once(plug_in, stackwell, tmp_path):
    pico = plug_in({})
    assert "Nothing is saved" in stackwell("backup", "--port", pico.port)
    user_data.Folder(tmp_path).write(GOOD)
    stackwell("restore", "--data", tmp_path, "--port", pico.port)
    assert pico.files() == in_data(GOOD)
    again = stackwell("restore", tmp_path / "stackwell-data", "--port", pico.port)
    assert "Copied 0 files" in again and not (tmp_path / "stackwell-replaced").exists()


@pytest.mark.long
def test_a_full_handheld_keeps_its_save(plug_in, stackwell):
    before = in_data({"notes": b"old"}) | {"large": bytes(340 * 4096)}
    pico = plug_in(before)
    user_data.Folder().write({"notes": bytes(60_000)})
    assert "is full" in stackwell.fails("restore", "--port", pico.port)
    assert pico.files() == before


def test_a_folder_of_no_use_is_named(stackwell, tmp_path):
    assert "nothing to restore" in stackwell.fails("restore", tmp_path / "absent")
    (tmp_path / "file").touch()
    assert "Not a directory" in stackwell.fails("backup", tmp_path / "file")
    user_data.Folder().write({"film": bytes(2**20 + 1)})
    assert "over 1 MB" in stackwell.fails("restore")


@pytest.mark.parametrize("name", ["../up", "/top", "a\\b", ""])
def test_a_name_stays_inside_the_folder(name):
    with pytest.raises(UserError, match="cannot be the name"):
        user_data.Folder().write({name: b""})


@pytest.mark.parametrize(
    "buttons", ["a b x y", "up down left right a b", "up down left right a b x y"]
)
def test_a_keymap_is_judged_by_the_board_that_wrote_it(shelf, buttons):
    profile = new_profile(buttons.split())
    bind(profile.keymap, 0, 4)
    profile.keep_mapping()
    shelf.boot(profile).save_profile()
    assert health(b"SWOP", shelf.files()["options.sav"]) == SOUND
    profile.keymap.gestures[PAUSE] = 255
    profile.keep_mapping()
    shelf.boot(profile).save_profile()
    assert health(b"SWOP", shelf.files()["options.sav"]) == DAMAGED
