"""Handhelds that are only their store, so that a game takes no time to play."""

import itertools
from pathlib import Path

from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.formats.ending_file import pack_notes
from stackwell.formats.replay_file import parts_of
from stackwell.modes import load
from stackwell.profile.records import totals_of
from stackwell.replay.recorder import Recorder
from stackwell_fw.drivers.storage import Storage
from stackwell_host.merge.merge import Merge
from stackwell_host.records import report
from stackwell_host.user_data import Folder
from tests.saves.games import store_over

_NUMBERS = itertools.count(1)


class Stored:
    def __init__(self, root: Path):
        self.folder = Folder(root)
        self.id = next(_NUMBERS)
        root.mkdir(exist_ok=True)

    def files(self):
        return self.folder.read(self.folder.names())

    def report(self):
        return report.read(self.folder)

    def boot(self):
        store = store_over(Storage(str(self.folder.path)))
        store.profile.device, store.profile.counter = self.id, next(_NUMBERS)
        store.load_profile()
        store.need_records()
        return store

    def finish(self, mode, arguments=(), *, score=1, ticks=600, lines=1, won=True, store=None):
        """File a game with those figures, as its screen and then home do."""
        mode_file = load(mode)
        arguments = [*arguments, *mode_file.MODE.arguments({})[len(arguments) :]]
        game = Game(mode_file.rules(*arguments), Handling(), next(_NUMBERS))
        recorder = Recorder(game)
        game.score.total, game.score.lines, game.ticks, game.won = score, lines, ticks, won
        game.score.pieces = 3 * lines
        rival = arguments[0] if mode == "versus" else 0
        notes = pack_notes((True, False, -1, rival, 80, 0), totals_of(game), ())
        store = store or self.boot()
        store.profile.hand_in((notes, parts_of(mode, arguments, game, recorder)))
        outcome = store.file_ending()
        assert not store.notices
        return outcome

    def take(self, files, is_backup=False):
        merge = Merge(self.files(), [files], is_backup)
        self.folder.path.mkdir(exist_ok=True)
        for name in merge.changed():
            (self.folder.path / name).write_bytes(merge.files[name])
        for name in merge.removed():
            self.folder.remove(name)
        return merge
