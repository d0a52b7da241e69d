"""`restore` from the zip that the web page downloads."""

import zipfile

import pytest

from tests.install.conftest import plug_in, stackwell, usb  # noqa: F401
from tests.saves.test_backup import GAME, OTHER_GAME, in_data, only_kept

# ruff: noqa: F811


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_restore_takes_a_zip_and_keeps_what_it_replaces_beside_it(plug_in, stackwell, tmp_path):
    pico = plug_in(in_data({"game0.sav": OTHER_GAME}))
    files = in_data({"game0.sav": GAME, "game1.sav": GAME[:-1], "crash.txt": b"?"})
    saves = zip_of(tmp_path / "stackwell-saves (1).zip", files | {"main.py": b"no"})
    assert "Left out game1.sav" in stackwell("restore", saves, "--port", pico.port)
    assert pico.files() == in_data({"game0.sav": GAME})
    assert only_kept(tmp_path) == in_data({"game0.sav": OTHER_GAME})


@pytest.mark.parametrize(
    ("files", "length", "complaint"),
    [
        (in_data({"game0.sav": GAME}), 50, "not a readable zip"),
        (in_data({"game0.sav": bytes(3 << 20)}), None, "holds too much"),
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
