"""The profile and the saved games, as files. Each codec is unloaded after its use.

A game's end changes three files, and writing records.sav commits it. The replays are written first,
as drafts; once the records list the game as finished, its save goes and the drafts take their
places. `load_profile` completes or undoes that after a power cut.
"""

from stackwell.formats import envelope
from stackwell.formats.envelope import HEAD_SIZE, Reader, require_kind, unseal, wrap
from stackwell.kernel import memory
from stackwell.kernel.files import ENDING, INTERRUPTED_GAME
from stackwell.portable import const
from stackwell.store.chunks import CHUNK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from stackwell.formats.envelope import Bytes
    from stackwell.formats.summary import Summary
    from stackwell.kernel.files import Files
    from stackwell.profile.profile import Parts, Profile
    from stackwell.replay.session import Session
    from stackwell.store.filing import Outcome

    Totals = tuple[int, tuple[int, ...], int]  # see `game_reader.read_totals`

# In this order, so that no import lies deep within another.
GAME_READER = ("engine.game", "formats.game_state", "formats.summary", "formats.game_reader")
SUMMARY_SIZE = const(600)

DRAFT = ".new"
OPTIONS_FILE = ("options.sav", 4096, "OPTIONS")
RECORDS_FILE = ("records.sav", 16384, "RECORDS")
GAME_FILES = (
    (INTERRUPTED_GAME, 20480, "GAME"),
    ("game1.sav", 20480, "SLOT 1"),
    ("game2.sav", 20480, "SLOT 2"),
    ("game3.sav", 20480, "SLOT 3"),
)


class Store:
    """Slot 0 is the interrupted game."""

    def __init__(self, files: "Files", profile: "Profile") -> None:
        self.files = files
        self.profile = profile

    # The profile

    def load_profile(self) -> None:
        """At power-on. The records take long, and wait for `need_records`."""
        self.load_options()
        self._settle_drafts()

    def load_options(self, quiet: bool = False) -> None:
        def decode(data: "Bytes") -> None:
            from stackwell.formats.options_file import read_options

            version, payload = unseal(data, envelope.OPTIONS)
            read_options(version, payload, self.profile)

        self.files.load(OPTIONS_FILE, decode, quiet)

    def load_records(self, quiet: bool = False) -> None:
        def decode(data: "Bytes") -> None:
            from stackwell.formats.records_file import read_records
            from stackwell.store.chunks import payload_of

            require_kind(data, envelope.RECORDS)
            payload = payload_of(self.files, RECORDS_FILE[0], bytes(data))
            read_records(envelope.version_of(data), memoryview(b""), self.profile, payload)

        self.files.load(RECORDS_FILE, decode, quiet, head=CHUNK)
        self.profile.has_records = True

    def need_records(self) -> None:
        if not self.profile.has_records:
            self.load_records(RECORDS_FILE[0] in self.files.unread)

    def catch_up(self) -> None:
        """Read the records if they are missing, collecting meanwhile as when a screen loads."""
        if not self.profile.has_records:
            memory.prepare_to_load()
            self.need_records()
            memory.finish_loading()

    def load_unread(self) -> None:
        """Try again for what a fault hid at power-on. The readers keep what was added since."""
        if self.files.list_again():
            if RECORDS_FILE[0] in self.files.unread:
                self.load_records(True)
            if OPTIONS_FILE[0] in self.files.unread:
                self.load_options(True)

    def save_profile(self) -> bool:
        """Write the options, the records and finished games' replays, as far as they are new."""
        self.load_unread()
        if self.profile.is_unsaved():
            with memory.Job():
                self._write_records()
                self._write_options()
        self.files.has_failed = self.profile.is_unsaved()
        return not self.files.has_failed

    def save_when_idle(self) -> None:
        """The same, but a failure that has been reported is not reported again."""
        files, tell = self.files, self.files.tell
        if files.has_failed:
            files.tell = lambda _: None
        try:
            self.save_profile()
        finally:
            files.tell = tell

    def _write_records(self) -> None:
        files, profile = self.files, self.profile
        drafted = []
        if profile.records_changed or profile.replays:
            self.need_records()
        if profile.history:
            from stackwell.store.history import write_history

            write_history(files, profile)
        for name, (replay, part, table, figures) in list(profile.replays.items()):
            if not profile.tables.get(table, b"").startswith(figures):
                files.delete(name + DRAFT)
                del profile.replays[name]
            elif self._write_replay(name + DRAFT, replay, part):
                drafted.append(name)
        if profile.records_changed:
            from stackwell.formats.records_file import records_parts

            parts = records_parts(profile)
            profile.records_changed = not self._replace(RECORDS_FILE[0], envelope.RECORDS, *parts)
        if not profile.records_changed:
            self._delete_stale()
            for name in drafted:
                if files.rename(name + DRAFT, name):
                    del profile.replays[name]

    def _write_replay(self, name: str, replay: "Parts", part: int) -> bool:
        if not part:
            return self.files.write(name, *replay)
        from stackwell.store.long_replays import write_whole

        return write_whole(self.files, name, replay, part)

    def _delete_stale(self) -> None:
        self.files.stale = {name for name in self.files.stale if not self.files.delete(name)}

    def _write_options(self) -> None:
        profile, name = self.profile, OPTIONS_FILE[0]
        if profile.options_changed:
            from stackwell.formats.options_file import has_choices, write_options

            wanted = self.files.names(name) or has_choices(profile)
            payload = write_options(profile)
            profile.options_changed = bool(
                wanted and not self._replace(name, envelope.OPTIONS, payload)
            )

    def _replace(self, name: str, magic: bytes, *parts: bytes) -> bool:
        """Say whether there is no more to do: a newer file is never replaced."""
        if name in self.files.unread or not self.files.is_listed:
            self.files.tell("NOT SAVED: FLASH ERROR")
            return False
        if sum(map(len, parts)) + HEAD_SIZE + 4 > RECORDS_FILE[1]:  # it could not be read again
            self.files.tell("NOT SAVED: TOO MANY RECORDS")
            return False
        return self.files.write(name, *wrap(magic, *parts)) or self.files.is_newer(name)

    def save_learning(self) -> None:
        """Stars and finesse faults. Home does it, as a paused game has no room for that."""
        if self.profile.new_stars or any(self.profile.new_faults):
            with memory.Job():
                from stackwell.store.learning import save_learning

                save_learning(self.files, self.profile)

    # The end of a game

    def file_ending(self) -> "Outcome | None":
        """Enter the game that has just ended among the records, or one that a power cut hid."""
        if not (self.profile.ending or self.files.has(ENDING)):
            return None
        self.need_records()
        with memory.Job():
            from stackwell.store.filing import file_ending

            return file_ending(self)

    def _settle_drafts(self) -> None:
        files = self.files
        drafts = files.names(".replay" + DRAFT)
        if drafts:
            self.need_records()
        if drafts and RECORDS_FILE[0] not in files.unread:
            from stackwell.store.replays import head_of

            self.load_game(0)  # which deletes it if it has finished
            for draft in drafts:
                head = head_of(files, draft)
                if head and self.profile.has_finished(head.seed):
                    files.rename(draft, draft[: -len(DRAFT)])
                else:
                    files.delete(draft)

    # Saved games

    def has_game(self, slot: int) -> bool:
        """Until `summary` or `load_game` has looked, a bad file counts as a game."""
        return self.files.has(GAME_FILES[slot][0])

    def summary(self, slot: int) -> "Summary | None":
        name = GAME_FILES[slot][0]
        stem = name[:-3]
        if not self.files.has(name) and any(
            [each.startswith(stem) for each in self.files.names(".sav")]
        ):
            with memory.Job():
                from stackwell.store.waiting import bring_back

                bring_back(self.files, name)
        summary = self.files.load(GAME_FILES[slot], decode_summary, head=SUMMARY_SIZE)
        self._make_way(name)
        return summary

    def slot_summaries(self) -> "list[Summary | None]":
        slots = range(1, len(GAME_FILES))
        if any(map(self.has_game, slots)):
            memory.load("formats.summary")  # or each slot would load it again
        return list(map(self.summary, slots))

    def _make_way(self, name: str) -> None:
        """A game that this build cannot play must not keep others from being saved."""
        if name in self.files.newer:
            with memory.Job():
                from stackwell.store.waiting import put_by

                put_by(self.files, name)

    def load_game(
        self, slot: int, buffer: "bytearray | None" = None, is_large: bool = False
    ) -> "Session | None":
        """Its recording may be left in `buffer`. A large one needs the room of the records."""
        self.need_records()
        finished = self.profile.finished
        if is_large:
            self.profile.drop_records()
        session = self.files.load(GAME_FILES[slot], _decode_game, False, buffer)
        self._make_way(GAME_FILES[slot][0])
        if session and slot == 0 and session.game.seed in finished:
            self.files.stale.add(INTERRUPTED_GAME)
            self._delete_stale()
            return None
        return session

    def read_totals(self, buffer: bytearray) -> "Totals":
        """Those of the interrupted game."""
        found = self.files.load(GAME_FILES[0], decode_totals, False, buffer)
        self._make_way(INTERRUPTED_GAME)
        return found or (0, (), 0)

    def count_abandoned_game(self, found: "Totals") -> None:
        """Add it to the player's totals. A match that is given up counts as lost."""
        self.need_records()
        seed, totals, rival = found
        if totals and not self.profile.has_finished(seed):
            self.profile.add_to_totals(totals)
            if rival:
                from stackwell.profile.wins import count_match

                count_match(self.profile, rival, False)

    def save_game(self, slot: int, session: "Session") -> bool:
        def make() -> "Parts":
            from stackwell.formats.game_writer import write_game

            return wrap(envelope.GAME, *write_game(session))

        parts = self.files.encode(make)
        return bool(parts) and self.files.write(GAME_FILES[slot][0], *parts)

    def copy_game(self, slot: int, to_slot: int, buffer: bytearray) -> bool:
        def copy(data: "Bytes") -> bool:
            unseal(data, envelope.GAME)
            return self.files.write(GAME_FILES[to_slot][0], data)

        return bool(self.files.load(GAME_FILES[slot], copy, False, buffer))

    def delete_game(self, slot: int) -> bool:
        """A finished game's save stays until its result is stored."""
        name = GAME_FILES[slot][0]
        return name in self.files.stale or self.files.delete(name)


def game_reader() -> "Any":
    """The module that reads saved games."""
    for name in GAME_READER:
        module = memory.load(name)
    return module


def decode_summary(head: "Bytes") -> "Summary":
    from stackwell.formats.summary import Summary, read_part

    require_kind(head, envelope.GAME)
    reader = Reader(memoryview(head)[HEAD_SIZE:])
    read_part(envelope.version_of(head), reader)
    return Summary(reader)


def decode_totals(data: "Bytes") -> "Totals":
    version, payload = unseal(data, envelope.GAME)
    found: Totals = game_reader().read_totals(version, payload)
    return found


def _decode_game(data: "Bytes") -> "Session":
    version, payload = unseal(data, envelope.GAME)
    session: Session = game_reader().read_game(version, payload)
    return session
