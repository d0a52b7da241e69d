"""All that is kept of a player between games."""

from stackwell.controls.keymap import Keymap
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Parts = tuple[bytes | bytearray | memoryview, ...]  # a file, in pieces
    Ending = tuple[bytes, Parts]  # see `formats.ending_file`

# Places in `totals`.
GAMES = const(0)
SECONDS = const(1)
PIECES = const(2)
TOTALS = const(7)
MAX_TOTAL = const(999_999_999)
FINISHED_KEPT = const(64)
PLACEMENTS = const(280)  # see `practice.placements`
DRILLED = const(128)  # in `new_faults`: the placement was also drilled cleanly


class Profile:
    """`button_labels` names the buttons that this handheld has.

    What a later release or another board stored is carried along, in the dicts that go by number.
    """

    def __init__(self, button_labels: "dict[str, str]") -> None:
        from stackwell.profile.options import defaults  # here, so that the table can be unloaded

        self.options = defaults()
        self.mode_options: dict[int, int] = {}  # only those that were set
        self.theme = ""  # the name of its file; empty for the default
        self.initials = "AAA"  # as last entered
        self.keymap = Keymap(button_labels)
        self.mappings: dict[int, bytes] = {}  # as stored, by layout of buttons
        self.options_changed = False

        # `device` names this handheld, and `counter` is the one that it raises: see `counters`.
        self.device = self.counter = 0
        self.totals = [0] * TOTALS
        self.records_changed = False
        self.drop_records()
        self.best_run: Sequence[int] = ()  # its splits, for the race in play
        self.history: list[tuple[str, str, tuple[int, ...]]] = []  # mode, name and row to store
        self.ending: Ending | None = None  # of a game whose result is not yet among the records
        # Finished games' replays that are not yet stored: see `store.filing`.
        self.replays: dict[str, tuple[Parts, int, int, bytes]] = {}
        # What is not yet in their files: see `store.learning`.
        self.new_stars: dict[int, int] = {}
        self.new_faults = bytearray(PLACEMENTS)

    def drop_records(self) -> None:
        """Play needs only the totals. `Store.need_records` reads the rest again."""
        if self.records_changed:
            return
        self.tables: dict[int, bytes] = {}  # see `records`
        self.labels: dict[int, bytes] = {}  # the rank and name of each table of an added mode
        self.counters: dict[int, bytes] = {}  # as they were read
        self.new_counts: dict[int, int] = {}  # what has been counted since
        self.finished: tuple[int, ...] = ()  # the seeds of the latest games to end
        self.last_table = 0  # one more than its number
        self.has_records = False

    def is_unsaved(self) -> bool:
        return bool(self.records_changed or self.options_changed or self.replays or self.history)

    def count_fault(self, placement: int) -> None:
        self.new_faults[placement] += self.new_faults[placement] % DRILLED < DRILLED - 1

    def count_drilled(self, placement: int) -> None:
        self.new_faults[placement] |= DRILLED

    def hand_in(self, ending: "Ending | None") -> None:
        self.ending = ending

    def set_option(self, key: str, value: int) -> None:
        self.options_changed |= self.options[key] != value
        self.options[key] = value

    def set_mode_option(self, number: int, value: int) -> None:
        self.mode_options[number] = value
        self.options_changed = True

    def set_theme(self, name: str) -> None:
        self.theme = name
        self.options_changed = True

    def set_initials(self, initials: str) -> None:
        self.initials = initials
        self.options_changed = True

    def keep_mapping(self) -> None:
        """Call it when `keymap` has changed."""
        self.mappings[self.keymap.layout] = self.keymap.stored()
        self.options_changed = True

    def set_table(self, number: int, rows: bytes) -> None:
        self.tables[number] = rows
        self.records_changed = True

    def has_finished(self, seed: int) -> bool:
        return seed in self.finished

    def set_finished(self, seed: int, finished: bool) -> None:
        """The save of a finished game is stale, unless the game is started again from a slot."""
        if finished != self.has_finished(seed):
            others = [each for each in self.finished if each != seed]
            self.finished = tuple(others + [seed] * finished)[-FINISHED_KEPT:]
            self.records_changed = True

    def set_best_run(self, splits: "Sequence[int]") -> None:
        self.best_run = splits

    def set_last_table(self, number: int) -> None:
        self.last_table = number + 1

    def add_to_totals(self, counts: "tuple[int, ...]") -> None:
        for i, count in enumerate(counts):
            self.totals[i] = min(self.totals[i] + count, MAX_TOTAL)
            self.count(i, count)

    def count(self, key: int, count: int) -> None:
        self.new_counts[key] = min(self.new_counts.get(key, 0) + count, MAX_TOTAL)
        self.records_changed = True
