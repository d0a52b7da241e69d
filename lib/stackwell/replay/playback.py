"""Plays a replay back through the same calls that a player makes. Nothing here allocates."""

from stackwell.engine.game import OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.portable import const
from stackwell.replay.recorder import HANDLING, HANDLING_SIZE, NOTHING, RELEASE, WAIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.replay_file import Replay

_NEVER = const(0x3FFFFFFF)


class Playback:
    """`clock` counts the ticks played, out of `length`."""

    def __init__(self, replay: "Replay") -> None:
        rules = MODES[replay.mode](*replay.arguments)
        self.game = Game(rules, Handling(), replay.seed, countdown=replay.countdown)
        self.length = replay.length
        self.clock = 0
        self.finished = False
        self._input = replay.input
        self._at = -1  # the byte of the next event
        self._due = 0  # the clock at that event
        self._find_event(0)
        self._check_end()

    def step(self) -> bool:
        """Feed one input if one is due, or else one tick, and say whether it was a tick.

        Once `finished` it changes nothing and says True, so `while not step()` always ends.
        """
        if self.finished:
            return True
        is_tick = self._due > self.clock
        if is_tick:
            self.clock += 1
            self.game.tick()
        else:
            self._feed()
        if self.clock == self.length or self.game.phase == OVER:
            self._check_end()
        return is_tick

    def _check_end(self) -> None:
        self.finished = self.game.phase == OVER or self._due > self.clock >= self.length

    def _feed(self) -> None:
        at = self._at
        byte = self._input[at]
        event = byte >> 4
        if event < RELEASE:
            self.game.press(event)
        elif event < NOTHING:
            self.game.release(event - RELEASE)
        self._find_event(at + (self._set_handling(at) if byte == HANDLING else 1))

    def _find_event(self, at: int) -> None:
        keys = self._input
        while at < len(keys):
            byte = keys[at]
            if byte <= WAIT or byte == HANDLING:
                self._at = at
                self._due += 0 if byte == HANDLING else byte & 15
                return
            self._due += byte - WAIT << 4
            at += 1
        self._due = _NEVER

    def _set_handling(self, at: int) -> int:
        """Returns how many bytes that took."""
        keys, handling = self._input, self.game.handling
        handling.das = keys[at + 1]
        handling.arr = keys[at + 2]
        handling.soft_drop = keys[at + 3]
        handling.drop_guard = keys[at + 4]
        handling.keep_charge = bool(keys[at + 5] & 1)
        handling.slip_filter = bool(keys[at + 5] & 2)
        return HANDLING_SIZE
