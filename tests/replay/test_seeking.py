"""Stepping through a replay gives just what playing it gives, in every mode."""

from pathlib import Path

import pytest

from stackwell.engine.text import summary
from stackwell.formats import replay_file
from stackwell.programs.watch.seeker import NEXT_FAULT, NOWHERE, Seeker
from stackwell.replay.playback import Playback
from stackwell.replay.recorder import BUFFER_SIZE

SAMPLES = sorted((Path(__file__).parent / "samples").rglob("*.replay"))


def opened(path):
    replay = replay_file.unpack(path.read_bytes())
    playback = Playback(replay)
    return replay, playback, Seeker(playback, replay, bytearray(BUFFER_SIZE))


def go(seeker, target):
    seeker.go_to(target)
    while seeker.target != NOWHERE:
        seeker.seek()


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_place_is_the_same_however_it_is_reached(path):
    replay, playback, seeker = opened(path)
    game, places = playback.game, []

    def state():
        details = game.mechanic.details() if game.mechanic else ()
        finesse = seeker.finesse.faults, *seeker.finesse.counts
        return summary(game), details, playback.clock, finesse, seeker.marked

    while not playback.finished:
        go(seeker, len(places))
        places.append(state())
    at = len(places) - 1
    for distance in [-1, -1, -9, 3, -1, -75, -1, 12, -len(places), 23]:
        at = min(max(at + distance, 0), len(places) - 1)
        if distance < 0 and not seeker.can_go_back:  # the screen then opens the replay again
            replay, playback, seeker = opened(path)
            game = playback.game
        go(seeker, at)
        assert state() == places[at]
    go(seeker, NEXT_FAULT - 1)
    assert state() == places[-1] and replay_file.state_hash(game) == replay.state


def test_the_next_fault_is_found_and_marked():
    _, playback, seeker = opened(next(path for path in SAMPLES if path.stem == "sprint"))
    faults = 0
    for _ in range(3):
        go(seeker, NEXT_FAULT)
        place = seeker.place
        assert seeker.marked and seeker.finesse.faults > faults and not playback.finished
        go(seeker, place - 1)
        assert seeker.finesse.faults == faults
        go(seeker, place)
        faults = seeker.finesse.faults
