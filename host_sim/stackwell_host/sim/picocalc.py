"""The PicoCalc's keyboard controller, as its maker's firmware of March 2025 behaves.

It scans the keys, queues events, and also dims the backlight and measures the battery. Keys go by
the names in `picocalc_keys`, and "shift", "alt", "ctrl" and "caps_lock". Left out: the ghost keys
of its matrix, the symbols above the digits, and the locks that Alt with Shift sets.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from stackwell_host.boards.picocalc_keys import CODES
from stackwell_host.sim.clock import MS
from stackwell_host.sim.i2c import Answer

ADDRESS = 0x1F
SCAN_NS = 20 * MS  # a limit of 16 ms, looked at every 10
PRESSED, HELD, RELEASED = 1, 2, 3
_COUNT, _BACKLIGHT, _EVENT, _BATTERY, _WRITE = 0x04, 0x05, 0x09, 0x0B, 0x80
_QUEUE, _MOST_KEYS = 31, 10
_HOLD_NS, _REPEAT_NS = 300 * MS, 100 * MS

_MODIFIERS = {"alt": 0xA1, "shift": 0xA2, "ctrl": 0xA5}
_CAPS_LOCK, _INSERT = 0xC1, 0xD1
_SHIFTED = {"up": 0xD6, "down": 0xD7, "enter": _INSERT, "esc": 0xD0, "tab": 0xD2}  # others: nothing
_ALT_SHORTCUTS = ("space", "b")
_REPEAT_AS_PRESSES = {*CODES.values(), *range(32, 128)} - {CODES["esc"]}


@dataclass
class _Key:
    state: int
    since: int
    repeated: int = 0


class Keyboard:
    """`answer` makes it absent or hung. `battery` is a percentage, with bit 7 while charging."""

    def __init__(self, on_backlight: Callable[[], None] = lambda: None) -> None:
        self.answer = Answer.ACK
        self.backlight = 32
        self.battery = 75
        self.events: deque[tuple[int, int]] = deque()  # (state, code)
        self._on_backlight = on_backlight
        self._reply = bytes(2)
        self._scanned_ns = 0
        self._caps_lock = False
        self._closed: list[str] = []
        self._moves: deque[tuple[str, bool]] = deque()
        self._keys: dict[str, _Key] = {}

    def switch(self, ns: int, key: str, closed: bool) -> None:
        """No finger is quicker than a scan, so a quicker move waits for one."""
        self._advance(ns)
        self._moves.append((key, closed))

    def has_news(self) -> bool:
        """Whether it has a move of a key that is yet to be read, and will hand it over."""
        unread = self._moves or self.events or self._reply[0] in (PRESSED, RELEASED)
        return self.answer is Answer.ACK and bool(unread)

    def receive(self, ns: int, data: bytes) -> None:
        self._advance(ns)
        register = data[0] & ~_WRITE
        if register == _BACKLIGHT:  # even a read sets it, to whatever is in the buffer
            self.backlight = data[1] if len(data) > 1 else 0
            self._on_backlight()
        if register == _EVENT:
            self._reply = bytes(self.events.popleft() if self.events else (0, 0))
        else:
            replies = {
                _COUNT: (len(self.events), 0),
                _BACKLIGHT: (register, self.backlight),
                _BATTERY: (register, self.battery),
            }
            self._reply = bytes(replies.get(register, (0, 0)))

    def reply(self) -> bytes:
        return self._reply

    def _advance(self, ns: int) -> None:
        while self._scanned_ns + SCAN_NS <= ns:
            self._scanned_ns += SCAN_NS
            self._take_moves()
            # The modifiers are scanned after the letters.
            keys = dict.fromkeys([*self._keys, *self._closed])
            for key in sorted(keys, key=_MODIFIERS.__contains__):
                self._scan(key, self._scanned_ns)

    def _take_moves(self) -> None:
        busy = {key for key, held in self._keys.items() if held.state == RELEASED}
        while self._moves and self._moves[0][0] not in busy:
            key, closed = self._moves.popleft()
            self._closed = [each for each in self._closed if each != key] + [key] * closed
            busy.add(key)

    def _scan(self, key: str, now: int) -> None:
        held = self._keys.get(key)
        if held is None:
            if len(self._keys) < _MOST_KEYS:
                self._keys[key] = _Key(PRESSED, now)
                self._caps_lock = (self._caps_lock != (key == "caps_lock")) and key != "shift"
                self._report(key, PRESSED)
        elif held.state == RELEASED:  # only now does a modifier stop acting
            del self._keys[key]
        elif held.state == PRESSED and now - held.since > _HOLD_NS:
            self._report(key, HELD)
        elif key not in self._closed:
            self._report(key, RELEASED)
        elif held.state == HELD and now - held.repeated > _REPEAT_NS:
            held.repeated = now
            self._report(key, HELD)

    def _report(self, key: str, state: int) -> None:
        self._keys[key].state = state
        code = self._code(key, state)
        if code and len(self.events) < _QUEUE:
            self.events.append(
                (PRESSED if state == HELD and code in _REPEAT_AS_PRESSES else state, code)
            )

    def _code(self, key: str, state: int) -> int:
        """What a key sends now, or 0 for nothing."""
        if key in _MODIFIERS:
            return _MODIFIERS[key]
        is_letter = len(key) == 1 and key.isalpha()
        shift, alt = "shift" in self._keys, "alt" in self._keys
        if shift and not is_letter:
            return _SHIFTED.get(key, 0)
        if alt and state != HELD and not (is_letter and self._caps_lock):
            if key in _ALT_SHORTCUTS:
                return 0
            if key == "i":
                return _INSERT
        if is_letter and (shift or alt or self._caps_lock):
            return ord(key.upper())
        return CODES.get(key, _CAPS_LOCK)
