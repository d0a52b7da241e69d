"""`restore` from the zip that the web page downloads."""

import zipfile

import pytest

from stackwell_host.user_data.archive import read_archive
from tests.install.conftest import plug_in, stackwell, usb  # noqa: F401
from tests.saves.test_backup import ANOTHER_GAME, GAME, in_data, only_kept

# ruff: noqa: F811


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_restore_takes_a_zip_and_keeps_what_it_replaces_beside_it(plug_in, stackwell, tmp_path):
    pico = plug_in(in_data({"notes": b"old"}))
    files = in_data({"game0.sav": GAME, "notes": b"new", "game1.sav": GAME[:-1], "crash.txt": b"?"})
    saves = zip_of(tmp_path / "stackwell-saves (1).zip", files | {"main.py": b"no"})
    assert "Left out game1.sav" in stackwell("restore", saves, "--port", pico.port)
    assert pico.files() == in_data({"game0.sav": GAME, "notes": b"new"})
    assert only_kept(tmp_path) == in_data({"notes": b"old"})


@pytest.mark.parametrize(
    "folder",
    ["", "saves/", "stackwell-data/", "backup/stackwell-data/", "XXtXX\\stackwell-data\\"],
)
def test_saves_are_found_however_they_were_zipped(tmp_path, folder):
    saves = {"game0.sav": GAME, "mine.board": b"board"}
    clutter = ["notes.txt", f"__MACOSX/{folder}._game0.sav", f"{folder}.DS_Store", "../game1.sav"]
    files = {folder + name: content for name, content in saves.items()}
    path = zip_of(tmp_path / "a.zip", files | dict.fromkeys(clutter, b"?"))
    path.write_bytes(path.read_bytes().replace(b"XXtXX", "Grüße".encode("cp850")))
    assert read_archive(path) == saves


def test_what_a_backup_replaced_is_not_restored_with_it(tmp_path):
    replaced = {"backup/stackwell-replaced/2026-05-01-1/stackwell-data/game0.sav": ANOTHER_GAME}
    path = zip_of(tmp_path / "a.zip", replaced | {"backup/stackwell-data/game0.sav": GAME})
    assert read_archive(path) == {"game0.sav": GAME}
    assert read_archive(zip_of(path, replaced)) == {"game0.sav": ANOTHER_GAME}


@pytest.mark.parametrize(
    ("files", "length", "complaint"),
    [
        (in_data({"game0.sav": GAME}), 50, "not a readable zip"),
        (in_data({"game0.sav": bytes(3 << 20)}), None, "holds too much"),
        ({"a/game0.sav": GAME, "b/game0.sav": GAME}, None, "saves in 2 folders"),
        ({"photo.jpg": b"?"}, None, "nothing to restore in"),
    ],
)
def test_a_bad_zip_is_refused_before_the_handheld_is_touched(
    stackwell, tmp_path, files, length, complaint
):
    path = zip_of(tmp_path / "saves.zip", files)
    path.write_bytes(path.read_bytes()[:length])
    assert complaint in stackwell.fails("restore", path)


def test_a_missing_zip_is_named(stackwell, tmp_path):
    assert "gone.zip" in stackwell.fails("restore", tmp_path / "gone.zip")
