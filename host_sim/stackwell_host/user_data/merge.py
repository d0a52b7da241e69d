"""What a place should hold once another's files have come in: see docs/saves.md."""

from collections.abc import Mapping
from itertools import zip_longest

from stackwell.formats import envelope, replay_file
from stackwell.formats.records_file import write_records
from stackwell.formats.replay_head import result_in, seed_in
from stackwell.kernel.store import DRAFT, GAME_FILES, RECORDS_FILE
from stackwell.modes.shared.listing import all_modes
from stackwell.profile.merge import merged_finished, merged_tables
from stackwell_host.user_data.health import (
    Health,
    game_in,
    health,
    name_before_set_aside,
    records_in,
)

_RECORDS = RECORDS_FILE[0]
_INTERRUPTED = GAME_FILES[0][0]
_TABLES = {table.replay_name(): table for mode in all_modes() for table in mode.tables}


class Merge:
    """`files` starts as the receiving side's. `remarks` says what was not simply copied."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = dict(files)
        self.remarks: list[str] = []
        self._finished = _finished_in(files)

    def take(self, incoming: Mapping[str, bytes]) -> None:
        self._finished |= _finished_in(incoming)
        for name, content in sorted(incoming.items()):
            if not name.endswith(replay_file.SUFFIX + DRAFT):  # only its own records can judge it
                self._offer(name, content)
        self._drop_finished_game()

    def take_back(self, set_aside: Mapping[str, bytes]) -> None:
        """Those that are sound, where they take the place of nothing better or more recent."""
        for aside, content in sorted(set_aside.items()):
            name = name_before_set_aside(aside)
            if name and health(name, content) is Health.GOOD:
                before = self.files.get(name)
                if before is None or name == _RECORDS or name in _TABLES:
                    self._offer(name, content)
                if self.files.get(name) != before:
                    self.remarks.append(f"Took back {aside}: it is sound")
        self._finished |= _finished_in(self.files)
        self._drop_finished_game()

    def _drop_finished_game(self) -> None:
        if self._is_finished(self.files.get(_INTERRUPTED, b"")):
            del self.files[_INTERRUPTED]
            self.remarks.append(f"Took away {_INTERRUPTED}: that game has been finished")

    def _offer(self, name: str, new: bytes) -> None:
        old = self.files.get(name)
        if old == new:
            return
        if name == _INTERRUPTED and self._is_finished(new):
            self.remarks.append(f"Left out {name}: that game has been finished")
        elif old is None or health(name, old) is Health.DAMAGED:
            self.files[name] = new
        elif health(name, old) is Health.NEWER is not health(name, new):
            self.remarks.append(f"Left {name} as it was: it is from a newer version of Stackwell")
        elif health(name, old) is Health.GOOD is health(name, new):
            self.files[name] = _better(name, old, new)
        elif health(name, old) is Health.GOOD and (name == _RECORDS or name in _TABLES):
            self.remarks.append(f"Left out {name}: upgrade Stackwell to merge it")
        else:
            self.files[name] = new

    def _is_finished(self, game: bytes) -> bool:
        """One that is not ranked may have been started again, from a slot."""
        session = game_in(game) if health(_INTERRUPTED, game) is Health.GOOD else None
        return session is not None and session.ranked and session.game.seed in self._finished


def _better(name: str, old: bytes, new: bytes) -> bytes:
    if name == _RECORDS:
        return _merged_records(old, new)
    if name in _TABLES:
        merits = [result.merit(_TABLES[name]) for result in map(result_in, (old, new)) if result]
        return new if merits[1] > merits[0] else old
    if name == _INTERRUPTED:
        ours, theirs = game_in(old).game, game_in(new).game
        return old if ours.seed == theirs.seed and ours.ticks > theirs.ticks else new
    return new


def _merged_records(old: bytes, new: bytes) -> bytes:
    ours, theirs = records_in(old), records_in(new)
    before = write_records(ours)
    ours.tables = merged_tables(ours.tables, theirs.tables)
    ours.finished = merged_finished(ours.finished, theirs.finished)
    # Games that both sides know of must not count twice, and a total does not say which those are.
    ours.totals = [max(pair) for pair in zip_longest(ours.totals, theirs.totals, fillvalue=0)]
    after = write_records(ours)
    return old if after == before else envelope.seal(envelope.RECORDS, after)


def _finished_in(files: Mapping[str, bytes]) -> set[int]:
    """Seeds. Version 1's records list none, so there the replays must tell."""
    good = {name: file for name, file in files.items() if health(name, file) is Health.GOOD}
    seeds = set(records_in(good[_RECORDS]).finished) if _RECORDS in good else set()
    replays = [file for name, file in good.items() if name == "last.replay" or name in _TABLES]
    return seeds | {seed_in(replay) for replay in replays}
