"""Spoils payloads as if their checksums were good, and uses whatever the decoders let through.

MicroPython runs this too: its `struct` and its strings fail in other ways than CPython's.
"""

from stackwell.controls.actions import PAUSE
from stackwell.engine.game import OVER
from stackwell.engine.modes import MODES
from stackwell.engine.rng import Random
from stackwell.formats.envelope import Reader
from stackwell.formats.game_reader import read_game
from stackwell.formats.game_writer import write_game
from stackwell.formats.options_file import read_options, write_options
from stackwell.formats.records_file import read_records, write_records
from stackwell.formats.summary import Summary
from tests.saves.games import (
    allowed,
    new_profile,
    pick,
    play,
    played_session,
    state_of,
    used_profile,
)

EDGES = (0, 1, 2, 3, 4, 7, 9, 10, 13, 36, 39, 40, 41, 90, 127, 128, 252, 253, 255)


def spoil(payload, random):
    data = bytearray(payload)
    for _ in range(1 + random.below(3)):
        # The end of a game holds most of what there is to get wrong.
        back = random.below(min(len(data), 400) if random.below(2) else len(data))
        at, how = len(data) - 1 - back, random.below(12)
        if how < 5:
            data[at] = pick(random, EDGES)
        elif how < 8:
            data[at] ^= 1 << random.below(8)
        elif how < 10:
            data[at] = data[at] + 2 * random.below(2) - 1 & 255
        elif how == 10:
            data = data[: at + 1]
        else:
            data = data[:at] + bytes([random.below(256)]) + data[at:]
    return memoryview(bytes(data))


def spoilt_games(rounds, seed):
    """The sessions that got through."""
    random = Random(seed)
    for mode in sorted(MODES):
        for steps in (0, 61, 120):
            session = played_session(mode, seed + steps, steps)
            session.recording = b""
            payload = b"".join([bytes(part) for part in write_game(session)])
            for _ in range(rounds):
                spoilt = spoil(payload, random)
                try:
                    session = read_game(3, spoilt)
                except ValueError:
                    continue
                summary = Summary(Reader(spoilt[4:]))
                assert len(summary.cells) == summary.width * summary.height
                yield session


def fuzz_games(rounds, seed=1):
    """Returns how many got through, each of which was played on and saved again."""
    passed = 0
    for session in spoilt_games(rounds, seed):
        passed += 1
        game = session.game
        play(game, passed, 25)
        if game.phase != OVER:
            write_game(session)
        pieces = game.score.pieces
        for _ in range(5000 if passed % 50 == 0 else 0):
            game.tick()
            if game.score.pieces != pieces:
                break
        assert passed % 50 or game.phase == OVER or game.score.pieces != pieces or pieces > 999998
    return passed


def fuzz_profiles(rounds, seed=1):
    random, passed, blank = Random(seed), 0, state_of(new_profile())
    for read, write in (
        (read_options, write_options),
        (read_records, write_records),
    ):
        payload = write(used_profile(seed))
        for _ in range(rounds):
            spoilt, profile = spoil(payload, random), new_profile()
            try:
                read(3, spoilt, profile)
            except ValueError:
                assert state_of(profile) == blank
                continue
            passed += 1
            assert all(value in (allowed(key) or [value]) for key, value in profile.options.items())
            assert PAUSE in list(profile.keymap.actions()[:9] + profile.keymap.actions()[11:])
            assert all(profile.keymap.describe(gesture) for gesture in profile.keymap.gestures)
            again = new_profile()
            read(3, memoryview(write(profile)), again)
            assert state_of(again) == state_of(profile)
    return passed
