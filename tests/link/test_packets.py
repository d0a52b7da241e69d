"""The framing, and what the decoder makes of bytes that are not a friend's."""

import random
import re
from pathlib import Path

import pytest

from stackwell.engine.cells import GARBAGE
from stackwell.versus.link.connection import GOODBYE, HELLO, STATUS, Connection
from stackwell.versus.link.packets import LONGEST, VERSION, Reader
from tests.link.kit import TERMS, End, Pair, kinds, packet_of, symbols_of


def decode(data):
    end = End()
    end.inbox += data
    reader, found = Reader(end), []
    while reader.fill():
        if reader.scan():
            found.append([reader.take(1) for _ in range(reader.left)])
    return found


def test_the_crc_is_the_standard_one_inverted():
    message = int.from_bytes(b"123456789")
    packet = packet_of(*(message >> shift & 63 for shift in range(66, -1, -6)))
    assert [byte - 48 for byte in packet[-5:-1]] == [~0x21CF02 >> at & 63 for at in (18, 12, 6, 0)]


def test_the_manual_s_example_is_a_hello():
    page = (Path(__file__).parents[2] / "docs/formats.md").read_text()
    end = End()
    connection = Connection([end], 0x123455, (2, 0, 0, 0))
    connection.tick()
    connection.tick()
    assert f"`{end.written[0].decode()}`" in page


def test_every_length_comes_through_and_no_byte_is_a_control_character():
    dice = random.Random(1)
    bodies = [[dice.randrange(64) for _ in range(size)] for size in range(1, LONGEST - 3)]
    stream = b"".join(packet_of(*body) for body in bodies)
    assert decode(stream) == bodies
    assert re.fullmatch(rb"(#[0-o]+\$)+", stream)


def test_any_one_changed_lost_or_added_byte_spoils_only_its_packet():
    good, after = packet_of(*range(28)), packet_of(1, 2, 3)
    for at in range(len(good)):
        damaged = {good[:at] + good[at + 1 :]}
        damaged |= {good[:at] + bytes([byte]) + good[at + 1 :] for byte in range(256)}
        damaged |= {good[:at] + bytes([byte]) + good[at:] for byte in b"\0\n0Oo\xff" if at}
        for each in damaged - {good}:
            assert decode(each + after) == [[1, 2, 3]]


@pytest.mark.parametrize("size", [LONGEST + 1, LONGEST + 2, 100_000])
def test_an_oversized_packet_is_skipped(size):
    assert decode(b"#" + b"0" * size + b"$" + packet_of(7)) == [[7]]


def junk(dice):
    return dice.choice(
        [
            dice.randbytes(40),
            bytes(dice.choices(b"#$0123o", k=40)),
            b"$GPGGA,123519,4807.038,N*47\r\n",
            b"\x03\x01import os\r\n\x04>>> ",
            b"#" + b"A" * 70,
            packet_of(*dice.choices(range(64), k=dice.randint(1, 40))),
            packet_of(VERSION, dice.randrange(3), *dice.choices(range(64), k=dice.randint(0, 30))),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_match_goes_on_among_noise_and_a_stranger_s_packets(seed):
    dice, pair = random.Random(seed), Pair(seed).playing()
    for tick in range(600):
        pair.a.end.inbox += junk(dice)
        if tick % 100 == 0:
            pair.b.match.outgoing += 1
            pair.b.drop()
        pair.ticks(1)
        assert not pair.a.hold and not pair.a.connection.has_ended()
    assert pair.a.match.received == 6
    assert kinds(pair.a.remote.grid) == kinds(pair.b.game.grid)


@pytest.mark.parametrize("seed", range(20))
def test_impossible_values_under_a_true_crc_break_nothing(seed):
    dice, pair = random.Random(seed), Pair(seed, (3, 3)).playing()
    head = symbols_of(pair.b.end.written[-1])[:6]
    assert head[:2] == [VERSION, STATUS]
    victim = pair.a
    for _ in range(500):
        body = dice.choices(range(64), k=dice.choice([13, 24, 24, dice.randrange(50)]))
        if len(body) > 5 and dice.random() < 0.8:  # the same round, and playing
            body[4:6] = victim.remote._round, 32 | dice.choice([0] * 30 + [1, 2, 3, 4, 7])
        victim.end.inbox += packet_of(*head, *body)
        received = victim.match.received
        victim.tick()
        assert victim.match.received - received <= 255
        assert max(victim.remote.grid.cells) <= GARBAGE
        assert 0 <= victim.connection.status < 1 << 30
    assert any(victim.remote.grid.cells) and victim.game.ticks > 100


def test_a_flood_gets_a_fixed_share_of_each_tick():
    pair = Pair().playing()
    pair.a.end.inbox += bytes(10_000)
    pair.a.tick()
    assert 9900 <= len(pair.a.end.inbox) < 10_000


def listen(*packets):
    end = End()
    connection = Connection([end], 4, TERMS)  # its id is 5
    for packet in packets:
        end.inbox += packet
        connection.tick()
        connection.tick()
    return connection


def hello(sender=9, rounds=1, version=VERSION, rows=0):
    return packet_of(version, HELLO, 0, 0, 0, sender, 0, 0, 0, 5, rounds, rows, 0, 0, 0)


def test_a_busy_side_leaves_a_backlog_for_its_spare_time():
    end = End()
    connection = Connection([end], 1, TERMS)
    end.inbox += bytes(1000)
    connection.tick(True)
    connection.tick(True)
    assert len(end.inbox) == 1000 - 24
    while connection.work():
        pass
    assert len(end.inbox) == 1000 - 24 - 96


def test_only_a_sound_hello_of_this_version_connects():
    assert listen(hello()).connected
    for bad in (hello(rounds=0), hello(rounds=4), hello(rows=9), hello(sender=5), hello(sender=0)):
        assert not listen(bad).connected
    other = listen(hello(version=VERSION + 1))
    assert other.other_version and not other.connected
    assert not listen(hello(), packet_of(VERSION, GOODBYE, 0, 0, 0, 9)).has_ended()
    assert listen(hello(), packet_of(VERSION, GOODBYE, 0, 0, 0, 9 - 5)).has_ended()


def test_tx_wired_to_its_own_rx_finds_nobody():
    end = End()
    end.other = end
    connection = Connection([end], 1234, TERMS)
    for _ in range(100):
        end.tick()
        connection.tick()
    assert len(end.written) > 10 and not connection.connected
