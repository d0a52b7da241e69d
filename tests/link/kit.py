"""Two sides of a match with no screens, and a cable that can be as bad as a test likes."""

import random
from collections import deque

from stackwell.engine import keys
from stackwell.engine.game import FALLING, OVER, Game
from stackwell.engine.handling import Handling
from stackwell.versus.link.connection import Connection
from stackwell.versus.link.packets import Writer
from stackwell.versus.link.remote import Remote
from stackwell.versus.rounds import Match
from stackwell.versus.side import match_rules

TERMS = (1, 0, 0, 0)


class End:
    """A carrier. What it writes reaches `other` after `delay` ticks, unless it is spoiled."""

    hint = ""

    def __init__(self, seed=0, spoiled=0.0, delay=0):
        self.random = random.Random(seed)
        self.spoiled, self.delay = spoiled, delay
        self.other = None
        self.plugged = True
        self.closed = False
        self.inbox = bytearray()
        self.written = []
        self.spoiled_count = 0
        self._on_the_way = deque()
        self._now = 0

    def read(self, into):
        count = min(len(into), len(self.inbox))
        into[:count] = self.inbox[:count]
        del self.inbox[:count]
        return count

    def write(self, text, length):
        packet = bytes(text[:length])
        self.written.append(packet)
        if self.random.random() < self.spoiled:
            self.spoiled_count += 1
            packet = spoil(packet, self.random)
        if self.plugged and self.other:
            self._on_the_way.append((self._now + self.delay, packet))

    def close(self):
        self.closed = True

    def tick(self):
        self._now += 1
        while self._on_the_way and self._on_the_way[0][0] <= self._now:
            self.other.inbox += self._on_the_way.popleft()[1]


def spoil(packet, random):
    at = random.randrange(len(packet))
    head, byte, tail = packet[:at], packet[at], packet[at + 1 :]
    flipped = bytes([byte ^ 1 << random.randrange(8)])
    return random.choice([b"", b"", head, head + tail, head + flipped + tail])


def cable(seed=0, **faults):
    a, b = End(2 * seed, **faults), End(2 * seed + 1, **faults)
    a.other, b.other = b, a
    return a, b


def packet_of(*symbols):
    """A packet with a true CRC. The first symbol is the version."""
    writer = Writer()
    writer.length = 1
    for symbol in symbols:
        writer.put(symbol, 1)
    writer.finish()
    return bytes(writer.text[: writer.length])


def symbols_of(packet):
    return [byte - 48 for byte in packet[1:-5]]


class Player:
    """Does what the screens do. `verdicts` has one for each round, and `holds` all it has had."""

    def __init__(self, end, random, rounds, terms=(0, 0, 0), tally=(0, 0)):
        self.end = end
        self.connection = Connection([end], random, (rounds, *terms), tally)
        self.game = self.hold = None
        self.verdicts, self.holds = [], set()

    def tick(self):
        self.end.tick()
        if not self.game:
            self.connection.tick()
            if self.connection.connected:
                self._start()
            return
        self.hold = self.remote.tick(self.match.incoming)
        self.holds.add(self.hold)
        if self.is_over:
            self.remote.report_totals(self.game.score.pieces, self.match.cancelled)
        if not self.hold and not self.remote.paused:
            self._noting_the_verdict(self.game.tick)

    def _start(self):
        connection = self.connection
        self.remote = Remote(connection)
        rules = match_rules(lambda game: Match(game, self.remote, connection.terms))
        self.game = Game(rules, Handling(), connection.seed(), countdown=5)
        self.match = self.game.mechanic
        connection.our_well.watch(self.game.grid)
        self.remote.loaded = True

    def _noting_the_verdict(self, step):
        before = self.match.verdict
        step()
        if self.match.verdict and not before:
            self.verdicts.append(self.match.verdict)

    @property
    def in_play(self):
        return bool(self.game) and self.game.phase == FALLING and not self.hold

    @property
    def is_over(self):
        return bool(self.game) and self.game.phase == OVER

    def drop(self):
        self._noting_the_verdict(lambda: self.game.press(keys.HARD_DROP))

    def top_out(self):
        self._noting_the_verdict(self.game.top_out)


class Pair:
    def __init__(self, seed=0, rounds=(1, 1), **faults):
        ids = random.Random(seed)
        self.a, self.b = self.players = [
            Player(end, ids.getrandbits(30), wish)
            for end, wish in zip(cable(seed, **faults), rounds, strict=True)
        ]

    def ticks(self, count):
        for _ in range(count):
            self.a.tick()
            self.b.tick()

    def until(self, done, limit=600):
        for _ in range(limit):
            if done():
                return self
            self.ticks(1)
        raise AssertionError(f"still waiting after {limit} ticks")

    def playing(self):
        return self.until(lambda: self.a.in_play and self.b.in_play)

    def plug(self, plugged):
        self.a.end.plugged = self.b.end.plugged = plugged


def kinds(grid):
    return bytes(cell & 15 for cell in grid.cells[:200])
