"""Plays a replay with its finesse counted, and goes to any piece of it. Allocates nothing.

Going back is putting a copy of the game back, and playing on from there unseen.
"""

from stackwell.engine import events
from stackwell.engine.finesse import Finesse
from stackwell.engine.game import FALLING
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.replay.playback import Playback
    from stackwell.replay.replay import Replay

NOWHERE = const(-1)
NEXT_FAULT = const(0x3FFFFFFF)

_STRIDE = const(10)  # pieces from one copy to the next
_COPIES = const(6)
_AT_THE_START = const(-1)  # one more copy, which is never taken again
_STEPS_IN_A_SLICE = const(12)


class Seeker:
    """Place n is the moment at which a piece enters with n locked, and `place` the latest passed.

    `marked` says whether the latest piece to lock had a finesse fault. Further back than its
    copies reach, it plays from the start.
    """

    def __init__(self, playback: "Playback", replay: "Replay", spare: memoryview) -> None:
        self._playback = playback
        self._game = game = playback.game
        self.finesse = Finesse(game)
        playback.press = self._press
        self.place = self.target = NOWHERE
        self.marked = False
        self._faults_before = 0
        if game.phase == FALLING:
            self.place = 0
        # No state table holds the computer's half-made thoughts, so a match has no copies.
        self.can_go_back = not (game.mechanic and game.mechanic.opponent)
        if self.can_go_back:
            self._make_copies(replay, spare)

    def _make_copies(self, replay: "Replay", spare: memoryview) -> None:
        # Imported here, as playing on needs none of these.
        from stackwell.formats.game_state import tables_of
        from stackwell.replay.session import Session
        from stackwell.replay.snapshot import Parts, Snapshot

        game, parts = self._game, Parts(spare)
        parts.add_well(game)
        for owner, table in tables_of(Session(replay.mode, replay.arguments, game), game)[1:]:
            parts.add_table(owner, table)
        parts.add(game, "ticks locked_pose")
        parts.add(game.piece, "shape pose")
        parts.add(self._playback, "clock at due finished")
        parts.add(self.finesse, "faults latest counts")
        parts.add(self, "place marked")
        self._copies = [Snapshot(parts) for _ in range(_COPIES + 1)]
        self._copied = [NOWHERE] * _COPIES

    def step(self) -> bool:
        """As `Playback.step`. The caller takes the game's events."""
        game, finesse = self._game, self.finesse
        ticked = self._playback.step()
        if game.events > events.MOVES:
            is_faulty = finesse.note(game.events)
            if game.events & events.LOCKED:
                self.marked = is_faulty
            if game.phase == FALLING and game.score.pieces > self.place:
                self._pass_place()
        return ticked

    def go_to(self, target: int) -> None:
        """Set off for a place, or NEXT_FAULT. Then call `seek` until `target` is NOWHERE again."""
        if target <= self.place and self.can_go_back:
            slot = target // _STRIDE % _COPIES
            is_copied = self._copied[slot] == target - target % _STRIDE
            self._copies[slot if is_copied else _AT_THE_START].put_back()
            self.finesse.note(events.SPAWNED)
        self.target = target
        self._faults_before = self.finesse.faults

    def seek(self) -> None:
        """Do a few milliseconds of that. It stops early at the end of the replay."""
        for _ in range(_STEPS_IN_A_SLICE):
            if self.target == NEXT_FAULT and self.finesse.faults > self._faults_before:
                self.target = self._game.score.pieces
            if self.place >= self.target or self._playback.finished:
                self.target = NOWHERE
                return
            self._game.events = 0
            self.step()

    def _press(self, key: int) -> None:
        self.finesse.press(key)
        self._game.press(key)

    def _pass_place(self) -> None:
        place = self.place = self._game.score.pieces
        slot = place // _STRIDE % _COPIES
        if self.can_go_back and not place % _STRIDE and self._copied[slot] != place:
            self._copied[slot] = place
            self._copies[slot].take()
