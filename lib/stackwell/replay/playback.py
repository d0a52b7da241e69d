"""Plays a replay back through the same calls that a player makes. Nothing here allocates."""

from stackwell.engine.game import OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.state import fields
from stackwell.modes import load
from stackwell.portable import const
from stackwell.replay.recorder import (
    ESCAPE,
    NOTHING,
    PRESS_KEY,
    RELEASE,
    RELEASE_KEY,
    SETTING,
    VERSION_1_HANDLING_SIZE,
    WAIT,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.replay.replay import Replay

_NEVER = const(0x3FFFFFFF)


class Playback:
    """`clock` counts the ticks played, out of `length`."""

    def __init__(self, replay: "Replay") -> None:
        rules = load(replay.mode).rules(*replay.arguments)
        handling = Handling(old_timing=True)  # until the input says otherwise
        self.game = Game(rules, handling, replay.seed, countdown=replay.countdown)
        self._settings = [field[1] for field in fields(self.game.handling, Handling.STATE)]
        self.press: Callable[[int], None] = self.game.press  # whoever counts presses replaces it
        self.length = replay.length
        self.clock = 0
        self.finished = False
        self._input = replay.input
        self.at = -1  # the byte of the next event
        self.due = 0  # the clock at that event
        self._find_event(0)
        self._check_end()

    def step(self) -> bool:
        """Feed one input if one is due, or else one tick, and say whether it was a tick.

        Once `finished` it changes nothing and says True, so `while not step()` always ends.
        """
        if self.finished:
            return True
        is_tick = self.due > self.clock
        if is_tick:
            self.clock += 1
            self.game.tick()
        else:
            self._feed()
        if self.clock == self.length or self.game.phase == OVER:
            self._check_end()
        return is_tick

    def _check_end(self) -> None:
        self.finished = self.game.phase == OVER or self.due > self.clock >= self.length

    def _feed(self) -> None:
        at = self.at
        byte = self._input[at]
        event = byte >> 4
        if self.game.rules.held_keys << 1 >> event & 1:
            self.game.release(event - 1)
        elif event < RELEASE:
            self.press(event)
        elif event < NOTHING:
            self.game.release(event - RELEASE)
        self._find_event(at + (self._feed_escape(at) if byte == ESCAPE else 1))

    def _find_event(self, at: int) -> None:
        keys = self._input
        while at < len(keys):
            byte = keys[at]
            if byte <= WAIT or byte == ESCAPE:
                self.at = at
                self.due += 0 if byte == ESCAPE else byte & 15
                return
            self.due += byte - WAIT << 4
            at += 1
        self.due = _NEVER

    def _feed_escape(self, at: int) -> int:
        """Returns how many bytes that took."""
        code = self._input[at + 1]
        if code >= RELEASE_KEY:
            self.game.release(code - RELEASE_KEY)
        elif code >= PRESS_KEY:
            self.press(code - PRESS_KEY)
        elif code >= SETTING:
            setattr(self.game.handling, self._settings[code - SETTING], self._input[at + 2])
            return 3
        else:
            self._set_version_1_handling(at)
            return VERSION_1_HANDLING_SIZE
        return 2

    def _set_version_1_handling(self, at: int) -> None:
        keys, handling = self._input, self.game.handling
        handling.das = keys[at + 1]
        handling.arr = keys[at + 2]
        handling.soft_drop = keys[at + 3]
        handling.drop_guard = keys[at + 4]
        handling.keep_charge = bool(keys[at + 5] & 1)
        handling.slip_filter = bool(keys[at + 5] & 2)
