"""Saving and loading as the screens see it. Each call is a job, so its codec is unloaded after it.

A game's end changes three files, and writing records.sav commits it. The replays are written first,
as drafts; once the records list the game as finished, its save goes and the drafts take their
places. `recover` completes or undoes that after a power cut.
"""

from stackwell.formats import envelope
from stackwell.formats.envelope import HEAD_SIZE, Damaged, Newer, Reader, unseal, wrap
from stackwell.kernel import memory
from stackwell.kernel.files import Files
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.formats.envelope import Bytes
    from stackwell.formats.summary import Summary
    from stackwell.kernel.interfaces import Storage
    from stackwell.profile.profile import Profile
    from stackwell.replay.session import Session

_SUMMARY_SIZE = const(560)
_NO_MEMORY_TO_SAVE = "NOT SAVED: OUT OF MEMORY"

DRAFT = ".new"
OPTIONS_FILE = ("options.sav", 2048, "OPTIONS")
RECORDS_FILE = ("records.sav", 8192, "RECORDS")
GAME_FILES = (
    ("game0.sav", 20480, "GAME"),
    ("game1.sav", 20480, "SLOT 1"),
    ("game2.sav", 20480, "SLOT 2"),
    ("game3.sav", 20480, "SLOT 3"),
)


class Store(Files):
    """Slot 0 is the interrupted game.

    Short of memory, a save is tried again for as long as `make_room` gives something up.
    """

    def __init__(
        self,
        storage: "Storage",
        profile: "Profile",
        tell: "Callable[[str], None]",
        make_room: "Callable[[], bool]" = memory.drop_all_loaded_ahead,
    ) -> None:
        super().__init__(storage, tell)
        self._make_room = make_room
        self._profile = profile
        # Finished games' replays that are not yet stored: see `finish_game`.
        self._replays: dict[str, tuple[tuple[Bytes, ...], Callable[[], bool]]] = {}
        self._save_is_finished = False  # slot 0 holds a game that has ended
        self._failed = False

    # The profile

    def load_options(self, quiet: bool = False) -> None:
        def decode(data: "Bytes") -> None:
            from stackwell.formats.options_file import read_options

            version, payload = unseal(data, envelope.OPTIONS)
            read_options(version, payload, self._profile)

        self.load(OPTIONS_FILE, decode, quiet)

    def load_records(self, quiet: bool = False) -> None:
        def decode(data: "Bytes") -> None:
            from stackwell.formats.records_file import read_records

            version, payload = unseal(data, envelope.RECORDS)
            read_records(version, payload, self._profile)

        self.load(RECORDS_FILE, decode, quiet)

    def load_unread(self) -> None:
        """Try again for what a fault hid at power-on. The readers keep what was added since."""
        if self._list():
            if RECORDS_FILE[0] in self._unread:
                self.load_records(True)
            if OPTIONS_FILE[0] in self._unread:
                self.load_options(True)

    def save_profile(self, can_wait: bool = False) -> bool:
        """Write the options, the records and finished games' replays, as far as they are new.

        If it `can_wait`, a lack of memory is not reported: the next menu has more, and tries again.
        """
        self.load_unread()
        while self._is_unsaved():
            with memory.Job():
                self._write_records()
                self._write_options()
                break
            if not self._make_room():
                if can_wait:
                    return False
                self._tell(_NO_MEMORY_TO_SAVE)
                break
        self._failed = self._is_unsaved()
        return not self._failed

    def save_when_idle(self) -> None:
        """The same, but a failure that has been reported is not reported again."""
        tell = self._tell
        if self._failed:
            self._tell = lambda _: None
        self.save_profile()
        self._tell = tell

    def _is_unsaved(self) -> bool:
        profile = self._profile
        return bool(profile.records_changed or profile.options_changed or self._replays)

    def _write_records(self) -> None:
        profile = self._profile
        drafted = []
        for name, (replay, is_wanted) in list(self._replays.items()):
            if not is_wanted():
                self.delete(name + DRAFT)
                del self._replays[name]
            elif self.write(name + DRAFT, *replay):
                drafted.append(name)
        if profile.records_changed:
            from stackwell.formats.records_file import write_records

            payload = write_records(profile)
            profile.records_changed = not self._replace(RECORDS_FILE[0], envelope.RECORDS, payload)
        if not profile.records_changed:
            if self._save_is_finished:
                self._save_is_finished = not self.delete(GAME_FILES[0][0])
            for name in drafted:
                if self.rename(name + DRAFT, name):
                    del self._replays[name]

    def _write_options(self) -> None:
        profile, name = self._profile, OPTIONS_FILE[0]
        if profile.options_changed:
            from stackwell.formats.options_file import has_choices, write_options

            wanted = name in self._names or has_choices(profile)
            payload = write_options(profile)
            profile.options_changed = wanted and not self._replace(name, envelope.OPTIONS, payload)

    def _replace(self, name: str, magic: bytes, payload: bytes) -> bool:
        """Say whether there is no more to do: a newer file will never give way."""
        if name in self._unread or not self._listed:
            self._tell("NOT SAVED: FLASH ERROR")
            return False
        return self.write(name, *wrap(magic, payload)) or self._is_newer(name)

    # The end of a game

    def finish_game(
        self, replay: "tuple[Bytes, ...]", names: "dict[str, Callable[[], bool]]"
    ) -> None:
        """The profile has the result. What cannot be stored now is tried again with the profile.

        `names` are those to store the replay under, each for as long as its function says so.
        """
        save = GAME_FILES[0][0]
        self._save_is_finished = self._has(save) and save not in self._unread
        for name, is_wanted in names.items():
            if not self._is_newer(name):
                self._replays[name] = (replay, is_wanted)
        self.save_profile(True)
        left = [name for name in names if self._replays.pop(name, None)]
        copy = tuple([bytes(part) for part in replay if left])  # the next game reuses its buffer
        for name in left:
            self._replays[name] = (copy, names[name])

    def recover(self) -> None:
        """At power-on, once the records are loaded."""
        drafts = self.names(".replay" + DRAFT)
        if drafts and RECORDS_FILE[0] not in self._unread:
            self.load_game(0)  # which deletes it if it has finished
            with memory.Job():
                from stackwell.formats.replay_head import REPLAY_HEAD_SIZE, seed_in

                for draft in drafts:
                    if self._profile.has_finished(seed_in(self.head(draft, REPLAY_HEAD_SIZE))):
                        self.rename(draft, draft[: -len(DRAFT)])
                    else:
                        self.delete(draft)

    # Saved games

    def has_game(self, slot: int) -> bool:
        """Until `summary` or `load_game` has looked, a bad file counts as a game."""
        return self._has(GAME_FILES[slot][0]) and not (slot == 0 and self._save_is_finished)

    def summary(self, slot: int) -> "Summary | None":
        if not self.has_game(slot):
            return None
        name = GAME_FILES[slot][0]
        with memory.Job():
            from stackwell.formats.summary import Summary

            def decode(data: "Bytes") -> Summary:
                return Summary(Reader(unseal(data, envelope.GAME)[1]))

            summary = self.load(GAME_FILES[slot], decode, True)
            if summary or not self._has(name):
                return summary
            try:  # It may be too long for the memory left. Loading will check the rest.
                summary = Summary(Reader(memoryview(self.head(name, _SUMMARY_SIZE))[HEAD_SIZE:]))
                self._unread.remove(name)
                return summary
            except (Damaged, Newer):
                pass
        self._tell(GAME_FILES[slot][2] + ": CANNOT BE READ")
        return None

    def load_game(self, slot: int, buffer: "bytearray | None" = None) -> "Session | None":
        """Its recording may be left in `buffer`."""
        session = (
            self.load(GAME_FILES[slot], _decode_game, False, buffer)
            if self.has_game(slot)
            else None
        )
        if session and slot == 0 and self._profile.has_finished(session.game.seed):
            self._save_is_finished = not self.delete(GAME_FILES[0][0])
            return None
        return session

    def save_game(
        self, slot: int, session: "Session", free_memory: "Callable[[], bool] | None" = None
    ) -> bool:
        """`free_memory` is what else may be given up for it."""
        while True:
            with memory.Job():
                from stackwell.formats.game_writer import write_game

                name = GAME_FILES[slot][0]
                try:
                    saved = self.write(name, *wrap(envelope.GAME, *write_game(session)))
                except Damaged:
                    self._tell("THIS GAME CANNOT BE SAVED")
                    return False
                if saved and slot == 0:
                    self._save_is_finished = False
                return saved
            if not (self._make_room() or (free_memory and free_memory())):
                self._tell(_NO_MEMORY_TO_SAVE)
                return False

    def delete_game(self, slot: int) -> bool:
        """A finished game's save stays until its result is stored."""
        return (slot == 0 and self._save_is_finished) or self.delete(GAME_FILES[slot][0])


def _decode_game(data: "Bytes") -> "Session":
    memory.load(memory.ENGINE + " " + memory.GAME_READER)
    from stackwell.formats.game_reader import read_game

    version, payload = unseal(data, envelope.GAME)
    return read_game(version, payload)
