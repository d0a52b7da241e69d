import math
from fractions import Fraction
from itertools import groupby, pairwise

import pytest

from stackwell.assets import tunes
from stackwell.sound import effects
from stackwell.sound.sequencer import Sequencer
from stackwell_host.assets.rtttl import compile_effect, compile_tune, parse
from tools.assets import ROOT

TUNE_FILES = sorted(ROOT.glob("assets/sound/tunes/*.rtttl"))
TUNE = tunes.TUNES[0]
EFFECTS = [name for name, value in vars(effects).items() if isinstance(value, bytes)]


class Rig:
    """A player, and a speaker that remembers what it was told."""

    def __init__(self, tune=None):
        self.calls = [(0, 0)]
        self.player = Sequencer(self)
        if tune:
            self.player.start_music(tune)

    def tone(self, hz, level):
        assert (hz, level) != self.calls[-1], "called without a change"
        self.calls.append((hz, level))

    def listen(self, ticks):
        """The frequency heard after each tick, or 0."""
        heard = []
        for _ in range(ticks):
            self.player.tick()
            hz, level = self.calls[-1]
            heard.append(hz if level else 0)
        return heard


def alone(effect):
    """All that an effect sounds like by itself."""
    rig = Rig()
    rig.player.play(effect)
    heard = rig.listen(200)
    while not heard[-1]:
        heard.pop()
    return heard


def equal_temperament(pitch):
    return 440 * 2 ** ((pitch - 57) / 12) if pitch else 0


@pytest.mark.parametrize("index", range(len(TUNE_FILES)), ids=tunes.NAMES)
def test_a_tune_matches_its_notes_for_three_loops(index):
    melody = parse(TUNE_FILES[index].read_text(encoding="utf-8"))
    notes = melody.notes * 3
    ticks_per_128th = Fraction(60 * 60, melody.tempo * 32)
    heard = Rig(tunes.TUNES[index]).listen(int(sum(n.length for n in notes) * ticks_per_128th) + 1)
    position = 0
    for note, following in pairwise(notes):
        start = math.ceil(position * ticks_per_128th)
        position += note.length
        span = heard[start : math.ceil(position * ticks_per_128th)]
        if following.pitch == note.pitch:
            assert span[-1] == 0
            span = span[:-2]
        assert span
        assert all(abs(hz - equal_temperament(note.pitch)) < 1 for hz in span)


def test_every_pitch_is_within_a_hertz():
    for pitch in range(12, 108):
        (hz,) = Rig(bytes((0, 60, 0, pitch, 31))).listen(1)
        assert abs(hz - equal_temperament(pitch)) < 1


@pytest.mark.parametrize("tempo", [25, 63, 140, 225, 450, 900])
def test_repeated_notes_are_heard_apart_even_across_the_loop(tempo):
    heard = Rig(compile_tune(f"b={tempo}:8a4,8a4,8a4")).listen(math.ceil(9 * 1800 / tempo))
    assert [hz for hz, _ in groupby(heard)] == [440, 0] * 9


def test_notes_shorter_than_a_tick_do_not_slow_the_tune():
    heard = Rig(compile_tune("d=64,o=4,b=900:" + "c,d," * 8 + "a4,4p")).listen(9)
    assert heard[4:] == [440, 0, 0, 0, 0]


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_borrows_the_voice_while_the_tune_keeps_time(name):
    effect = getattr(effects, name)
    sound, expected = alone(effect), Rig(TUNE).listen(400)
    assert 2 <= len(sound) <= 120
    expected[37 : 37 + len(sound)] = sound
    rig = Rig(TUNE)
    heard = rig.listen(37)
    rig.player.play(effect)
    assert heard + rig.listen(363) == expected


def test_an_effect_starts_on_the_next_tick_and_lasts_as_written():
    rig = Rig()
    rig.player.play(compile_effect("b=450:32a4,16a5", 0))
    assert rig.calls == [(0, 0)]
    assert rig.listen(5) == [440, 880, 880, 0, 0]


def test_a_hold_at_any_tick_loses_nothing():
    whole = Rig(TUNE).listen(150)
    for ticks in range(100):
        rig = Rig(TUNE)
        before = rig.listen(ticks)
        rig.player.hold_music()
        assert rig.listen(7) == [0] * 7
        rig.player.resume_music()
        assert before + rig.listen(150 - ticks) == whole


def test_effects_play_while_the_music_is_held():
    rig = Rig(TUNE)
    rig.listen(5)
    rig.player.hold_music()
    rig.player.play(effects.SELECT)
    sound = alone(effects.SELECT)
    assert rig.listen(len(sound) + 30) == sound + [0] * 30


def test_stopped_music_does_not_resume_and_new_music_is_not_held():
    rig = Rig(TUNE)
    first = rig.listen(50)
    rig.player.stop_music()
    rig.player.resume_music()
    assert rig.listen(50) == [0] * 50
    rig.player.hold_music()
    rig.player.start_music(TUNE)
    assert rig.listen(50) == first


@pytest.mark.parametrize("delay", [0, 3])
def test_a_lesser_effect_is_dropped_until_the_greater_ends(delay):
    rig = Rig()
    rig.player.play(effects.QUAD)
    heard = rig.listen(delay)
    rig.player.play(effects.MOVE)
    rig.player.play(effects.LOCK)
    sound = alone(effects.QUAD)
    assert heard + rig.listen(len(sound) + 9 - delay) == sound + [0] * 9
    rig.player.play(effects.MOVE)
    assert rig.listen(2) == alone(effects.MOVE)


@pytest.mark.parametrize("delay", [0, 3])
@pytest.mark.parametrize("first", ["SINGLE", "QUAD"])
def test_a_greater_or_equal_effect_cuts_in(first, delay):
    rig = Rig()
    rig.player.play(getattr(effects, first))
    rig.listen(delay)
    rig.player.play(effects.QUAD)
    sound = alone(effects.QUAD)
    assert rig.listen(len(sound)) == sound


def test_volume_is_a_rising_curve_that_applies_within_a_note():
    rig = Rig(compile_tune("b=10:1a,1b"))
    levels = []
    for volume in range(101):
        rig.player.set_volumes(volume, 100)
        rig.player.tick()
        levels.append(rig.calls[-1][1])
    assert levels == sorted(levels)
    assert [levels[volume] for volume in (0, 1, 50, 100)] == [0, 1, 64, 255]


def test_effects_have_their_own_volume_and_at_0_leave_the_tune_alone():
    rig = Rig(TUNE)
    rig.player.set_volumes(100, 0)
    rig.player.play(effects.QUAD)
    assert rig.listen(60) == Rig(TUNE).listen(60)
    rig.player.set_volumes(0, 50)
    rig.player.play(effects.MOVE)
    rig.player.tick()
    assert rig.calls[-1] == (784, 64)


def test_silence_is_immediate_even_in_a_rest_and_costs_no_time():
    rig = Rig(TUNE)
    heard = []
    for _ in range(250):
        heard += rig.listen(1)
        rig.player.silence()
        assert rig.calls[-1] == (0, 0)
    assert 0 in heard
    assert heard == Rig(TUNE).listen(250)


def test_a_rest_does_not_drop_queued_sound():
    rig = Rig(compile_tune("b=450:32a4,p"))
    rig.listen(2)
    assert rig.calls[1:] == [(440, 255), (440, 0)]


WORKOUT = """
from stackwell.sound import effects
from stackwell.assets import tunes
from stackwell.sound.sequencer import Sequencer

class Checksum:
    total = 0
    def tone(self, hz, level):
        self.total = (self.total * 31 + hz + level) % 1000003

def workout(player):
    for tune in tunes.TUNES:
        player.start_music(tune)
        for tick in range(3600):
            if tick % 97 == 0:
                player.play(effects.CLEARS[tick % 4])
            if tick % 13 == 0:
                player.play(effects.MOVE)
            if tick % 500 == 0:
                player.hold_music()
                player.set_volumes(100 - tick // 50, 80)
            if tick % 500 == 20:
                player.resume_music()
                player.silence()
            player.tick()
        player.stop_music()

speaker = Checksum()
speaker.total = 0
player = Sequencer(speaker)
"""

LOCKED = """
import gc, micropython
def allocated():
    gc.disable()
    before = gc.mem_alloc()
    micropython.heap_lock()
    workout(player)
    micropython.heap_unlock()
    return gc.mem_alloc() - before
print(allocated(), speaker.total)
"""


def test_micropython_plays_the_same_without_allocating(micropython):
    names = {}
    exec(WORKOUT + "workout(player)", names)
    assert micropython(WORKOUT + LOCKED).split() == ["0", str(names["speaker"].total)]
