"""Whatever is played where, and however it is merged, all end with what was played."""

import random
import shutil
from collections import Counter, defaultdict

import pytest

from stackwell.formats.replay_head import ReplayHead
from stackwell.modes.declarations import TICKS, Table
from stackwell.modes.shared.registry import FIRST_ADDED
from stackwell.profile.counters import MOST
from stackwell.profile.records import Result, enter
from stackwell_host.merge.records import records_in
from tests.merging.devices import Stored
from tests.merging.test_version_2 import played
from tests.saves.test_samples import samples

# A table's mode and arguments, and whether the least time wins.
TABLES = {
    "marathon": ("marathon", (), False),
    "sprint-20": ("sprint", (20,), True),
    "versus-1": ("versus", (1, 1), True),
    "versus-1-to-3": ("versus", (1, 3), True),
    "versus-2": ("versus", (2, 1), True),
}


class Truth:
    """What was played, kept without any of the game's code."""

    def __init__(self):
        self.results, self.games = defaultdict(list), defaultdict(list)
        self.totals, self.wins = Counter(), defaultdict(lambda: [0, 0])

    def play(self, device, chance):
        table = chance.choice(list(TABLES))
        mode, arguments, is_race = TABLES[table]
        score, ticks = chance.randrange(1, 10**6), chance.randrange(60, 10**6)
        lines, won = chance.randrange(40), chance.random() < 0.7
        device.finish(mode, arguments, score=score, ticks=ticks, lines=lines, won=won)
        self.totals.update(games=1, lines=lines, seconds=ticks // 60, pieces=3 * lines)
        self.games[table].append((score, ticks))
        if won or not is_race:
            self.results[table].append((score, ticks))
            self.results[table].sort(key=lambda each: each[1] if is_race else -each[0])
        if mode == "versus":
            self.wins[f"versus-{arguments[0]}"][not won] += 1

    def check(self, device):
        found, files = device.report(), device.files()
        tables = {name: figures(rows) for name, rows in found["tables"].items()}
        assert tables == {name: rows[:5] for name, rows in self.results.items()}
        assert self.totals.items() <= found["totals"].items() and found["wins"] == self.wins
        for name, rows in tables.items():
            best = ReplayHead(files[f"best-{name}.replay"]).result
            assert (best.score, best.ticks) == rows[0]
        for name, games in self.games.items():
            kept = figures(game for game in found["history"] if game["table"] == name)
            assert sorted(kept) == sorted(games)


def figures(rows):
    return [(row["score"], row["ticks"]) for row in rows]


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(3, 30))]
)
def test_all_end_with_every_best_and_with_what_was_played(tmp_path, seed):
    chance, truth = random.Random(seed), Truth()
    devices = [Stored(tmp_path / name) for name in "abc"]
    backups = []
    for _ in range(70):
        device, roll = chance.choice(devices), chance.random()
        if roll < 0.55:
            truth.play(device, chance)
        elif roll < 0.75:
            backups.append(chance.choice(devices).files())
            device.take(backups[-1], is_backup=chance.random() < 0.5)
        elif roll < 0.93 and backups:
            device.take(chance.choice(backups))
        else:  # its flash is erased, and the latest backup may not be the one that it gets
            backups.append(device.files())
            shutil.rmtree(device.folder.path, ignore_errors=True)
            device.take(chance.choice(backups))
    backups += [device.files() for device in devices]
    for device in devices:
        for files in chance.sample(backups, len(backups)):
            device.take(files)
        truth.check(device)
        assert not device.take(devices[0].files()).changed()
    assert devices[0].report() == devices[1].report() == devices[2].report()


def test_losses_that_two_backups_saw_come_back_on_a_new_handheld(tmp_path):
    handheld, backup, new = (Stored(tmp_path / name) for name in "abc")
    for losses in (1, 3):
        for _ in range(losses):
            handheld.finish("versus", (1,), won=False)
        backup.take(handheld.files(), is_backup=True)
    new.take(backup.files())
    assert new.report()["wins"] == {"versus-1": [0, 4]}


def test_a_folder_copied_by_hand_counts_its_own_games(tmp_path):
    one, other = Stored(tmp_path / "a"), Stored(tmp_path / "b")
    one.finish("marathon")
    other.folder.write(one.files())
    for device in (one, one, other):
        device.finish("marathon")
    one.take(other.files())
    assert one.report()["totals"]["games"] == 4


def test_files_of_an_earlier_release_take_the_larger_count_and_later_games_add(tmp_path):
    device = Stored(tmp_path)
    device.take(played())
    device.finish("versus", (1,), won=False)
    for files in (samples(), played(), samples()):
        device.take(files)
    found = device.report()
    assert found["totals"]["games"] == max(8, 12) + 1 and found["wins"]["versus-1"] == [2, 2]


def test_past_the_limit_of_devices_those_with_the_fewest_games_are_left_out(tmp_path):
    device = Stored(tmp_path)
    device.finish("ultra")
    device.finish("ultra")
    for _ in range(MOST + 2):
        device = Stored(tmp_path)
        device.finish("ultra")
    assert len(records_in(device.files()["records.sav"]).counters) == MOST
    assert device.report()["totals"]["games"] == MOST + 1


def test_the_history_is_bounded_and_the_same_whichever_way_it_is_merged(tmp_path):
    one, other = Stored(tmp_path / "a"), Stored(tmp_path / "b")
    for score in range(1, 41):
        one.finish("ultra", score=score)
    assert [game["score"] for game in one.report()["history"]] == list(range(9, 41))
    other.take(one.files())
    other.finish("ultra", score=100)
    one.finish("ultra", score=200)
    before = one.files()
    one.take(other.files())
    other.take(before)
    assert [game["score"] for game in one.report()["history"]] == [*range(11, 41), 100, 200]
    assert one.report()["history"] == other.report()["history"]


def test_the_records_of_an_added_mode_merge_where_it_is_not_installed(tmp_path):
    table, devices = Table(FIRST_ADDED + 1, "TIDE HARD", (-TICKS,)), []
    for ticks in (900, 600):
        devices.append(Stored(tmp_path / str(ticks)))
        store = devices[-1].boot()
        enter(store.profile, table, Result(1, ticks, 2, "ABC"), True)
        store.save_profile()
    devices[0].take(devices[1].files())
    devices[0].finish("ultra")
    assert figures(devices[0].report()["tables"]["tide-hard"]) == [(1, 600), (1, 900)]
