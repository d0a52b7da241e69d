import json
import random
from pathlib import Path

import pytest

from stackwell.engine.modes import MODES
from stackwell.engine.text import summary
from stackwell.formats import replay_file
from stackwell.formats.envelope import Damaged, Newer, unseal
from stackwell.replay.playback import Playback
from stackwell_host.replays.files import difference, rerun
from tests.replay.player import Player
from tests.saves.games import sealed

SAMPLES = Path(__file__).parent / "samples"
RESULTS = json.loads((SAMPLES / "results.json").read_text())


def sample(mode):
    return (SAMPLES / f"{mode}.replay").read_bytes()


def payload_of(data):
    """As version 2 has it, with no size before the input, so that a test can add to that."""
    payload, size = bytearray(unseal(data, b"SWRP")[1]), replay_file.unpack(data).size
    del payload[-size - 4 : -size]
    return payload


@pytest.mark.parametrize("mode", RESULTS)
def test_the_samples_keep_playing(mode):
    """Never remake a sample to pass this: players' own replays would break with it."""
    replay = replay_file.unpack(sample(mode))
    game = rerun(replay)
    assert (replay.mode, summary(game)) == (mode, RESULTS[mode])
    assert difference(replay, game) is None


def test_every_flipped_byte_and_every_truncation_is_refused():
    data = Player("dig", [18]).play(5).pack()
    for at in range(len(data)):
        for broken in data[:at], data[:at] + bytes([data[at] ^ 0x40]) + data[at + 1 :]:
            with pytest.raises(Damaged):
                replay_file.unpack(broken)


def test_a_later_version_is_told_from_damage():
    with pytest.raises(Newer):
        replay_file.unpack(sealed(b"SWRP", 99, b"anything"))


@pytest.mark.parametrize(
    ("at", "put", "cause"),
    [
        (2, b"\4", "header"),
        (8, b"\x40", "header"),  # the seed
        (33, b"\0", "option"),  # level 0
        (40, b"\0", "handling"),  # DAS 0
        (9999, b"\xff\1\1", "stops short"),
        (9999, bytes(68_000), "length"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_nonsense_under_a_good_checksum_is_refused(at, put, cause):
    payload = payload_of(Player("marathon", [1, 150]).play(2).pack())
    payload[at : at + len(put)] = put
    with pytest.raises(Damaged, match=cause):
        replay_file.unpack(sealed(b"SWRP", 2, payload))


@pytest.mark.parametrize(
    ("at", "put"),
    [(0, b"\xf0"), (1, b"\x09"), (9999, b"\xff\xbf"), (9999, b"\xff\x7f\0")],
    ids=["mode", "option", "key", "setting"],
)
def test_what_a_later_release_may_add_is_not_damage(at, put):
    payload = payload_of(Player("marathon", [1, 150]).play(2).pack())
    payload[at : at + len(put)] = put
    with pytest.raises(Newer):
        replay_file.unpack(sealed(b"SWRP", 2, payload))


def test_whatever_the_reader_accepts_plays_to_an_end():
    chance = random.Random(8)
    sources = [payload_of(Player(mode).play(4).pack()) for mode in MODES]
    accepted = 0
    for _ in range(400):
        payload = chance.choice(sources).copy()
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(payload) + 1)
            size = chance.choice([1, 1, 1, 4])
            payload[at : at + chance.choice([size, size, 0, 99])] = chance.randbytes(size)
        try:
            replay = replay_file.unpack(sealed(b"SWRP", 2, payload))
        except (Damaged, Newer):
            continue
        playback = Playback(replay)
        assert any(playback.step() and playback.finished for _ in range(100_000))
        accepted += 1
    assert 50 < accepted < 350
