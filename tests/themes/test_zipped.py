"""A zipped theme is the same theme as its folder."""

import random
import zipfile

import pytest

from stackwell_host import zip_reader
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.cli import main
from stackwell_host.errors import UserError
from stackwell_host.themes import library
from stackwell_host.themes.reader import load_theme

FILES = {"theme.ini": "[music]\nair = Music\\Été.txt", "music/été.txt": "b=99:c,d"}
LAYOUTS = {
    "the files alone": ("mine.zip", "", "/"),
    "their folder": ("mine (1).ZIP", "mine/", "/"),
    "a repository": ("themes-main.zip", "themes-main/mine/", "/"),
    "backslashes": ("a.zip", "mine\\", "\\"),
}


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as file:
        for name, content in files.items():
            file.writestr(name, content)
    return path


@pytest.mark.parametrize("layout", LAYOUTS)
def test_it_installs_as_its_folder_does(make, tmp_path, layout):
    zip_name, top, slash = LAYOUTS[layout]
    files = {top + name.replace("/", slash): content for name, content in FILES.items()}
    path = zipped(tmp_path / zip_name, files | {"__MACOSX/._theme.ini": "", "../theme.ini": "?"})
    board = load_board(DEFAULT_BOARD)
    assert library.user_files([path], board) == library.user_files([make("", FILES)], board)


@pytest.mark.parametrize(
    ("word", "code_page"),
    [
        ("été", "utf-8"),
        ("été", "cp437"),
        ("São", "cp850"),
        ("été", "cp1252"),
        ("Łódź", "cp852"),
        ("ночь", "cp866"),
        ("ソラ", "cp932"),  # the second byte of ソ is a backslash
        ("夜空", "cp936"),
    ],
)
def test_names_may_be_in_any_code_page(tmp_path, word, code_page):
    stored = word.encode(code_page)
    blank = "X" * len(stored)
    files = {f"{blank}\\theme.ini": f"[music]\nair = {word}.txt", f"{blank}\\{blank}.txt": "c"}
    path = zipped(tmp_path / "a.zip", files)
    path.write_bytes(path.read_bytes().replace(blank.encode(), stored))
    assert list(load_theme(path).tunes) == ["air"]


def test_play_shows_it(tmp_path):
    path = zipped(tmp_path / "a.zip", FILES)
    assert main(["play", "--headless", "--ticks", "0", "--theme", str(path)]) == 0


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"notes.txt": ""}, "holds no theme.ini"),
        ({"a/theme.ini": "", "b/theme.ini": ""}, "holds 2 themes"),
        ({"a/theme.ini": "[music]\nx = ../x.txt", "x.txt": "c"}, "leads out"),
        ({"theme.ini": "[music]\nx = /x.txt", "/x.txt": "c"}, "leads out"),
        ({"theme.ini": "[music]\nx = ari.txt", "air.txt": "c"}, "did you mean air.txt"),
        ({"theme.ini": " " * 70_000}, "keep it to 64 KB"),
        ({"a/theme.ini": "[theme]\nnam = x"}, "a.zip/a/theme.ini, line 2"),
        (dict.fromkeys(map(str, range(2001)), ""), "2,000 files"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_named(tmp_path, files, cause):
    with pytest.raises(UserError, match=cause):
        load_theme(zipped(tmp_path / "a.zip", files))


def test_what_unpacks_too_large_is_not_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(zip_reader, "MAX_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(UserError, match="1 MB unpacked"):
        load_theme(zipped(tmp_path / "a.zip", FILES | {"zeros": bytes(1 << 20)}))
    with pytest.raises(UserError, match="unusual compression"):
        load_theme(zipped(tmp_path / "a.zip", FILES, zipfile.ZIP_BZIP2))


def test_a_damaged_one_is_the_theme_or_a_complaint(tmp_path):
    path = zipped(tmp_path / "a.zip", FILES)
    sound, chance, refused = path.read_bytes(), random.Random(1), 0
    for _ in range(300):
        content = bytearray(sound)
        content[chance.randrange(len(content))] = chance.randrange(256)
        path.write_bytes(content)
        try:
            assert load_theme(path).tunes["air"].melody.tempo == 99
        except UserError:
            refused += 1
    assert 0 < refused < 300
