"""Commands that meet the user's other files keep them."""

from pathlib import Path

import pytest

from stackwell.practice import drill_file
from stackwell_host.build import layout
from stackwell_host.user_data import Folder
from tests.cli.conftest import EMPTY_FUMEN
from tests.saves.games import sealed

DATA = Folder(Path("d"))


@pytest.fixture
def practice(stackwell):
    return lambda *arguments, run=stackwell: run("practice", *arguments, "--data", "d")


def queues():
    stored = map(drill_file.unpack, DATA.read(DATA.names()).values())
    return {board.name: board.queue for board in stored}


def test_names_with_the_same_letters_are_two_boards(practice, stackwell):
    practice("add", "C++", EMPTY_FUMEN, "--queue", "T")
    assert "no board" in practice("remove", "C#", run=stackwell.fails)
    practice("add", "C#", EMPTY_FUMEN, "--replace")
    practice("add", "c#", EMPTY_FUMEN, "--replace", "--queue", "I")
    assert queues() == {"C++": "T", "C#": "I"}
    practice("remove", "C++")
    practice("add", "C#", EMPTY_FUMEN, "--replace", "--queue", "O")
    assert queues() == {"C#": "O"}


def test_a_newer_versions_board_goes_only_by_its_files_name(practice, stackwell):
    newer = {"mine.board": sealed(b"SWPB", 99, b"?")}
    DATA.write(newer)
    practice("add", "mine", EMPTY_FUMEN, "--replace")
    practice("remove", "mine")
    practice("remove", "mine", run=stackwell.fails)
    assert DATA.read(DATA.names()) == newer
    practice("remove", "mine.board")
    assert not DATA.names()


def test_a_name_needs_no_quotes(practice):
    practice("add", "my", "slot", EMPTY_FUMEN[:7], EMPTY_FUMEN[7:])
    practice("add", "other", "https://example.org/?", EMPTY_FUMEN)
    assert set(queues()) == {"MY SLOT", "OTHER"}
    practice("remove", "my", "slot")
    assert set(queues()) == {"OTHER"}


def test_backup_copies_oddly_named_files(stackwell, plug_in):
    names = {"a:b": "a%3Ab_", "a%3Ab": "a%3Ab", "c\\d/e\n": "c%5Cd/e%0A", "x" * 255: "x" * 200}
    files = {f"stackwell-data/{name}": name.encode() for name in names}
    latin_1 = b'open(b"stackwell-data/caf\\xe9", "w").close()'
    out = stackwell("backup", "d", "--port", plug_in(files | {"main.py": latin_1}).port)
    copies = {copy: name.encode() for name, copy in names.items()} | {"caf%E9": b""}
    assert DATA.read(DATA.names()) == copies
    assert "its copy is named c%5Cd/e%0A" in out


def test_restore_goes_on_past_an_oddly_named_file(stackwell, plug_in):
    DATA.write({"notes": b"1"})
    (DATA.path / "a\\b").touch()
    pico = plug_in({})
    assert "Left out" in stackwell("restore", "d", "--port", pico.port)
    assert pico.files() == {"stackwell-data/notes": b"1"}


def test_uninstall_puts_back_your_main_and_not_our_edited_one(stackwell, plug_in):
    yours, edited = b"print('mine')", b"#" * 1012 + b"\n" + layout.MAIN_SOURCE
    kept = {"main_before_stackwell_2.py": edited}
    pico = plug_in({"main.py": layout.MAIN_SOURCE, "main_before_stackwell.py": yours} | kept)
    out = stackwell("uninstall", "--port", pico.port)
    assert pico.files() == {"main.py": yours} | kept
    assert "Kept main_before_stackwell_2.py, which you edited" in out
