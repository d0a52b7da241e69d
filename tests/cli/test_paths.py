"""Every path argument is read in one way."""

from pathlib import Path

import pytest

from tests.cli.conftest import EMPTY_FUMEN, posix_only

TAKE_A_PATH = [
    "play --headless --data={}",
    "play --headless --screenshot={}.png",
    "play --headless --board={}.py",
    "build --out={}",
    "build --image={}",
    "build --image=game.uf2 --uf2={}",
    "flash --uf2={}",
    "flash --drive={}",
    "boards {}.py",
    "bot --record={}",
    "replay {}",
    "replay last --data={}",
    "replay last --gif={}.gif",
    "practice list --data={}",
    "backup {}",
    "backup --data={}",
    "restore {}",
    "theme new {}",
    "theme check {}",
    "play --headless --theme={}",
    "build --out=b --theme={}",
    "flash --theme={}",
]


@pytest.mark.parametrize("command", TAKE_A_PATH)
@pytest.mark.parametrize(
    ("path", "cause"),
    [("~no-such-user/x", "nobody's home"), ("loop/x", "form a loop"), ("x" * 300, "too long")],
    ids=["user", "loop", "long"],
)
@posix_only
def test_a_path_of_no_use_gets_one_line(stackwell, command, path, cause):
    Path("loop").symlink_to("loop")
    assert cause in stackwell.fails(*command.format(path).split())
    assert [path.name for path in Path().iterdir()] == ["loop"]


def test_a_tilde_is_the_home_folder(stackwell, home):
    stackwell("practice", "add", "mine", EMPTY_FUMEN, "--data=~/saves")
    stackwell("bot", "--pieces=1", "--record=~/a.replay")
    assert '"pieces": 1' in stackwell("replay", "~/a.replay", "--json")
    assert (home / "saves/stackwell-data/mine.board").is_file()
    assert not list(Path().iterdir())


def test_a_file_may_start_with_a_tilde(stackwell):
    stackwell("bot", "--pieces=1", "--record=./~old.replay")
    assert '"pieces": 1' in stackwell("replay", "~old.replay", "--json")


def test_an_empty_path_is_not_the_current_folder(stackwell):
    assert "is not a path" in stackwell.fails("build", "--out=")


@pytest.mark.parametrize("data", ["d/stackwell-data", "d/stackwell-data/", "link"])
@posix_only
def test_data_may_name_the_folder_that_holds_the_files(stackwell, data):
    Path("d/stackwell-data").mkdir(parents=True)
    Path("link").symlink_to("d/stackwell-data")
    stackwell("practice", "add", "mine", EMPTY_FUMEN, "--data", data)
    assert [path.name for path in Path("d/stackwell-data").iterdir()] == ["mine.board"]


def test_saves_that_already_lie_in_a_nested_folder_are_still_found(stackwell):
    stackwell("practice", "add", "mine", EMPTY_FUMEN, "--data", "old")
    Path("old").rename("stackwell-data")
    assert "MINE" in stackwell("practice", "list", "--data", "stackwell-data")
