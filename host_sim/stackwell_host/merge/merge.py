"""What a place should hold once other sets of files have come in.

Good data is replaced only by better data, or at the player's word. Merging the same files a second
time changes nothing.
"""

from stackwell.formats import envelope, history_file, input_file
from stackwell.formats.replay_head import ReplayHead
from stackwell.profile.profile import Profile
from stackwell_host.merge import games, replays
from stackwell_host.merge.boards import Boards
from stackwell_host.merge.games import INTERRUPTED, SavedGame
from stackwell_host.merge.kinds import (
    ASIDE,
    DAMAGED,
    GOOD,
    JOINED,
    LACKS_MODE,
    NEWER,
    RECORDS,
    health,
    is_half_filed,
    kind_by_name,
    kind_of,
)
from stackwell_host.merge.records import disowned, records_in, with_game_unfinished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from stackwell.modes.declarations import Table

    Files = dict[str, bytes]


_READABLE = (GOOD, LACKS_MODE)


class _Offer:
    """A file that comes in. `with_saves` says that it came among a player's .sav files."""

    def __init__(self, name: str, content: bytes, with_saves: bool) -> None:
        self.name = name
        self.content = content
        self.with_saves = with_saves
        self.kind = kind_of(name, content)
        self.health = health(self.kind, content)
        self.was_set_aside = False


class Merge:
    """`files` is the result, and `remarks` says what was not simply copied.

    Of two saved games the receiving side's keeps its place, but in a backup the handheld's does.
    `guests` are the replays of other players, which are left to the caller: see `keep_guests`.
    """

    def __init__(self, ours: "Files", sources: "Iterable[Files]", is_backup: bool = False) -> None:
        self._before = ours
        self._is_backup = is_backup
        self.files = dict(ours)
        self.remarks: list[str] = []
        self.guests: list[tuple[str, bytes]] = []
        self.left_out = 0
        offers = [offer for source in sources for offer in self._offers_in(source)]
        if not is_backup:
            offers += _sound_set_aside(ours)
        self._known = _finished_in(ours)
        self._finished = set(self._known)
        self._boards = Boards(self.files)
        # The records come first, since they tell whose a replay is and which games are over.
        for offer in offers:
            if offer.kind in JOINED:
                self._join(offer)
        self._records = _records_of(self.files)
        self._finished.update(self._records.finished)
        for offer in offers:
            if offer.kind not in JOINED and offer.kind != envelope.GAME:
                self._take(offer)
        self._take_games([offer for offer in offers if offer.kind == envelope.GAME])
        self._keep_interrupted_game_alive()

    def keep_guests(self) -> None:
        for name, content in self.guests:
            if content not in self.files.values():
                kept = replays.keep(self.files, name, content)
                self.remarks.append("Kept %s as %s: the records do not list it" % (name, kept))

    def changed(self) -> "list[str]":
        """In the order to write them: a game that moves, before the one that takes its place."""
        names = [name for name in self.files if self._before.get(name) != self.files[name]]
        return sorted(names, key=lambda name: (name in self._before, name != RECORDS, name))

    def removed(self) -> "list[str]":
        return sorted([name for name in self._before if name not in self.files])

    def replaced(self) -> "Files":
        """What the receiving side had, and no longer has under that name."""
        return {name: old for name, old in self._before.items() if self.files.get(name) != old}

    def _offers_in(self, source: "Files") -> "list[_Offer]":
        with_saves = self._is_backup or any(".sav" in name for name in source)
        offers = [] if self._is_backup else _sound_set_aside(source)
        for name in sorted(source):
            if not is_half_filed(name) and (self._is_backup or not name.endswith(ASIDE)):
                offer = _Offer(name, source[name], with_saves)
                if offer.health == DAMAGED:
                    self._leave_out(offer, "it is damaged")
                else:
                    offers.append(offer)
        return offers

    def _leave_out(self, offer: _Offer, reason: str) -> None:
        self.left_out += 1
        self.remarks.append("Left out %s: %s" % (offer.name, reason))

    def _put(self, name: str, offer: _Offer, content: bytes) -> None:
        if offer.was_set_aside and self.files.get(name) != content:
            self.remarks.append("Took back %s: it is sound" % offer.name)
        self.files[name] = content

    def _meets_good_file(self, name: str, offer: _Offer) -> bool:
        """Whether it and ours can both be read. If not, this settles which of them stays."""
        old = self.files.get(name)
        state = DAMAGED if old is None else health(offer.kind, old)
        if old == offer.content:
            return False
        if state == DAMAGED or state == offer.health == NEWER:
            self._put(name, offer, offer.content)
        elif state == NEWER:
            self.remarks.append("Left %s as it was: it is %s" % (name, NEWER))
        elif offer.health == NEWER:
            self._leave_out(offer, "upgrade Stackwell to merge it")
        return state in _READABLE and offer.health in _READABLE

    def _join(self, offer: _Offer) -> None:
        name, join = JOINED[offer.kind]
        if offer.kind == envelope.OPTIONS and offer.was_set_aside and name in self.files:
            return  # they have been chosen again since
        if offer.kind == envelope.RECORDS and offer.health == GOOD and not self._is_backup:
            offer.content = disowned(offer.content)
        if self._meets_good_file(name, offer):
            joined = join(self.files[name], offer.content)
            if health(offer.kind, joined) == GOOD:
                self._put(name, offer, joined)
            else:
                self._leave_out(offer, "together they are too large for a handheld")

    def _take(self, offer: _Offer) -> None:
        kind = offer.kind if offer.health in _READABLE else b""
        if kind == envelope.BOARD:
            remark = self._boards.add(offer.name, offer.content)
            self.remarks += [remark] if remark else []
        elif kind == envelope.HISTORY:
            self._take_history(offer)
        elif kind == envelope.INPUT:
            number = input_file.number_after(*input_file.unpack_part(offer.content))
            self._put(input_file.name_of(number), offer, offer.content)
        elif kind == envelope.REPLAY:
            self._take_replay(offer)
        elif offer.kind == envelope.REPLAY and not offer.with_saves:
            self._leave_out(offer, "it is " + NEWER)
        elif not offer.kind or self._meets_good_file(offer.name, offer):
            self._put(offer.name, offer, offer.content)

    def _take_history(self, offer: _Offer) -> None:
        theirs = history_file.unpack(offer.content)
        name = theirs.name + history_file.SUFFIX
        if self._meets_good_file(name, offer):
            ours = history_file.unpack(self.files[name])
            ours.add(theirs.rows)
            self._put(name, offer, ours.pack())

    def _take_replay(self, offer: _Offer) -> None:
        content, name, seed = offer.content, offer.name.lower(), ReplayHead(offer.content).seed
        table = replays.table_played(content) or replays.table_named(self._records, name)
        if not (offer.with_saves or replays.is_listed(self._records, table, content)):
            if offer.health == GOOD:
                self.guests.append((offer.name, content))
            else:
                self._leave_out(offer, "it is " + LACKS_MODE)
        elif table and name.startswith(replays.BEST):
            self._finished.add(seed)
            self._take_best(table, offer)
        elif name.partition(".")[0].partition(" ")[0] == "last":
            self._finished.add(seed)
            # If we have seen that game end, then our own last game is the later one.
            is_later = seed not in self._known and not offer.was_set_aside
            if self._meets_good_file(replays.LAST, offer) and is_later:
                self._put(replays.LAST, offer, content)
        else:
            replays.keep(self.files, offer.name, content)

    def _take_best(self, table: "Table", offer: _Offer) -> None:
        name = table.replay_name()
        if not self._meets_good_file(name, offer):
            return
        ours = self.files[name]
        own = replays.table_played(ours) or table
        if own.number != table.number:  # version 2 had one table for matches of any length
            self._put(name, offer, offer.content)
            self._take_best(own, _Offer(name, ours, True))
        elif replays.is_better(table, offer.content, ours):
            self._put(name, offer, offer.content)

    def _take_games(self, offers: "list[_Offer]") -> None:
        ours = [
            SavedGame(name, self.files.pop(name), self.files)
            for name in sorted(self.files)
            if kind_by_name(name) == envelope.GAME
            and health(envelope.GAME, self.files[name]) != DAMAGED
        ]
        theirs = [SavedGame(offer.name, offer.content, self.files) for offer in offers]
        for game in ours + theirs:
            if game.is_over(self._finished):
                verb = "Took away" if game in ours else "Left out"
                self.remarks.append("%s %s: that game has been finished" % (verb, game.name))
        ours, theirs = [
            [game for game in side if not game.is_over(self._finished)] for side in (ours, theirs)
        ]
        placed: dict[str, SavedGame] = {}
        if self._is_backup:
            games.place(placed, theirs)
            moves = games.place(placed, ours)
        else:
            placed.update({game.name: game for game in ours})
            moves = games.place(placed, theirs)
        for old, new in moves:
            if old != new:
                self.remarks.append("Kept both games named %s: one is now %s" % (old, new))
        self.files.update({name: game.content for name, game in placed.items()})

    def _keep_interrupted_game_alive(self) -> None:
        """It may have been started again from a slot. The handheld deletes a finished game."""
        session = SavedGame(INTERRUPTED, self.files.get(INTERRUPTED, b""), {}).session
        if session and self._records.has_finished(session.game.seed):
            self.files[RECORDS] = with_game_unfinished(self.files[RECORDS], session.game.seed)


def _sound_set_aside(files: "Files") -> "list[_Offer]":
    """A fault of the flash can have a sound file set aside, as NAME.bad or NAME.2.bad."""
    offers = []
    for name in sorted(files):
        if name.endswith(ASIDE) and "/" not in name:
            parts = name.split(".")
            while len(parts) > 1 and (parts[-1] == ASIDE[1:] or parts[-1].isdigit()):
                parts.pop()
            offer = _Offer(".".join(parts), files[name], True)
            offer.was_set_aside = True
            if offer.kind and offer.health in _READABLE and not is_half_filed(offer.name):
                offers.append(offer)
    return offers


def _records_of(files: "Files") -> Profile:
    is_good = health(envelope.RECORDS, files.get(RECORDS, b"")) == GOOD
    return records_in(files[RECORDS]) if is_good else Profile({})


def _finished_in(files: "Files") -> "set[int]":
    """Seeds. Version 1's records list none, so there the replays must tell."""
    seeds = set(_records_of(files).finished)
    for name, content in files.items():
        is_own = name == replays.LAST or name.startswith(replays.BEST)
        if is_own and kind_by_name(name) and health(envelope.REPLAY, content) == GOOD:
            seeds.add(ReplayHead(content).seed)
    return seeds
