"""The build cache gives what building would, or builds."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from stackwell_host.boards import load_board
from stackwell_host.build import cache, game

FILES = {"a": b"1" * 100_000, "b": b""}


@pytest.fixture
def builds(monkeypatch, tmp_path):
    """Calling it builds `FILES` through an empty cache. `builds.count` is how often for real."""
    monkeypatch.setenv("STACKWELL_BUILD_CACHE", str(tmp_path / "cache"))

    def build():
        builds.count += 1
        return dict(FILES)

    def builds(inputs=0):
        assert cache.cached(inputs, build) == FILES

    builds.count = 0
    return builds


@pytest.fixture
def package(monkeypatch, tmp_path):
    """Stands for all of Stackwell. `package(text)` changes a file, as before a new process."""
    (tmp_path / "package").mkdir()
    monkeypatch.setattr(cache.resources, "files", lambda _: tmp_path / "package")

    def change(text, restart=True):
        (tmp_path / "package" / "any.file").write_text(text)
        if restart:
            cache._fingerprint.cache_clear()
            cache._fingerprint()

    change("first")
    yield change
    cache._fingerprint.cache_clear()


def test_it_builds_again_only_when_an_input_a_file_or_a_tool_changes(builds, package, monkeypatch):
    builds(), builds()
    assert builds.count == 1
    builds("other")
    package("other")
    builds()
    monkeypatch.setattr(cache.metadata, "distributions", lambda name: [])
    package("other")
    builds(), builds()
    assert builds.count == 4


def test_what_was_built_during_an_edit_is_not_kept(builds, package):
    package("second", restart=False)
    builds()
    assert not cache.folder().exists()


@pytest.mark.parametrize(
    "damage", [lambda d: b"", lambda d: d[:-1], lambda d: d[:99] + b"?" + d[100:]]
)
def test_a_damaged_entry_is_replaced(builds, package, damage):
    builds()
    [entry] = cache.folder().iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    builds(), builds()
    assert builds.count == 2


def test_a_folder_that_cannot_be_made_only_costs_time(builds, package):
    cache.folder().write_text("a file")
    builds(), builds()
    assert builds.count == 2


def test_many_at_once_get_whole_answers_and_the_folder_stays_small(builds, package, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 3)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(builds, [number % 5 for number in range(100)]))
    builds("last")
    assert len(list(cache.folder().iterdir())) == 3


def test_the_game_from_the_cache_is_the_game_as_built(monkeypatch):
    boards = [load_board(name) for name in ("sprig", "picopad")]
    for board in boards:
        game.device_files(board)
    kept = [game.device_files(board) for board in boards]
    monkeypatch.setattr(cache, "cached", lambda _inputs, build: build())
    assert [list(files.items()) for files in kept] == [
        list(game.device_files(board).items()) for board in boards
    ]


def test_other_compiler_options_get_an_entry_of_their_own(builds, monkeypatch):
    monkeypatch.setattr(game, "_compile_all", lambda: {"a": game.MPY_CROSS_OPTIONS[0].encode()})
    for_the_chip = game.compiled_modules()
    monkeypatch.setattr(game, "MPY_CROSS_OPTIONS", ("-march=x64",))
    assert game.compiled_modules() != for_the_chip


def test_a_crash_log_s_names_come_from_the_cache_as_they_were_built(builds, monkeypatch):
    in_a_new_process = game.shrunk.__wrapped__
    built = in_a_new_process()
    monkeypatch.setattr(game, "shrink", lambda *_: pytest.fail("it was built again"))
    assert in_a_new_process() == built
