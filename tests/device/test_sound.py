"""What the buzzer's pin puts out, against the RTTTL that the tunes are written in."""

import bisect
import itertools
from pathlib import Path

import pytest

from stackwell.engine import keys
from stackwell_host.assets import rtttl
from tests.device.handheld import TICK_MS, Handheld

SOUND = Path(__file__).parents[2] / "assets/sound"
TUNES = [rtttl.parse(path.read_text()) for path in sorted(SOUND.glob("tunes/*.rtttl"))]
EFFECTS = {
    effect.name: effect
    for line in (SOUND / "effects.txt").read_text().splitlines()
    if line[:1].isdigit()
    for effect in [rtttl.parse(line.split(maxsplit=1)[1])]
}


@pytest.fixture
def buzzing(request):
    with Handheld(getattr(request, "param", "picosystem")) as handheld:
        yield handheld


def hertz(pitch):
    return pitch and 440 * 2 ** ((pitch - 57) / 12)


def tone_at(handheld, ms):
    trace = handheld.pwm_trace
    return trace[bisect.bisect(trace, ms, key=lambda tone: tone.ms) - 1]


def assert_plays(handheld, tune, start_ms, since_ms):
    """From `since_ms` until now, the middle of each note of a tune begun at `start_ms` is right."""
    at, checked = start_ms, 0
    for note in itertools.cycle(tune.notes):
        length = note.length / rtttl.WHOLE_NOTE * 240_000 / tune.tempo
        middle, at = at + length / 2, at + length
        if middle > handheld.ms:
            break
        if middle > since_ms:
            assert tone_at(handheld, middle).hz == pytest.approx(hertz(note.pitch), rel=0.004)
            checked += 1
    assert checked >= 5


def assert_heard(handheld, name, since_ms):
    """The effect's notes have sounded in order, with nothing between them."""
    pitches = [note.pitch for note in EFFECTS[name].notes if note.pitch]
    wanted = [hertz(pitch) for pitch, _ in itertools.groupby(pitches)]
    sounded = [tone.hz for tone in handheld.pwm_trace if tone.ms >= since_ms and tone.hz]
    heard = [hz for hz, _ in itertools.groupby(sounded)]
    runs = (heard[i : i + len(wanted)] for i in range(len(heard)))
    assert any(run == pytest.approx(wanted, rel=0.004) for run in runs), name


def start_a_tune(handheld, number=1):
    """Start a game with only the tune to be heard; return when its first note began."""
    handheld.set_options({"effects": 0, "tune": number})
    handheld.play("custom", fall_ms=2000)
    return next(tone.ms for tone in handheld.pwm_trace if tone.hz and tone.ms > handheld.ms - 100)


@pytest.mark.parametrize("number", range(1, len(TUNES) + 1))
@pytest.mark.long
def test_each_tune_plays_its_notes_and_loops(buzzing, number):
    tune, start = TUNES[number - 1], start_a_tune(buzzing, number)
    whole_notes = sum(note.length for note in tune.notes) / rtttl.WHOLE_NOTE
    buzzing.run(whole_notes * 240_000 / tune.tempo + 5000)
    assert_plays(buzzing, tune, start, start)


def test_a_tune_matches_its_notes_and_keeps_time_through_an_effect(buzzing):
    start = start_a_tune(buzzing)
    buzzing.run(3000)
    assert_plays(buzzing, TUNES[0], start, start)
    buzzing.set_options({"effects": 70})
    buzzing.set_well("X........./" + "/".join(["XXXXXXXXX."] * 4))
    dropped = buzzing.ms
    buzzing.place("I19")
    buzzing.run(4000)
    assert_heard(buzzing, "quad", dropped)
    assert_plays(buzzing, TUNES[0], start, dropped + 1500)


def test_pause_holds_the_tune_and_it_goes_on_from_there(buzzing):
    start = start_a_tune(buzzing)
    buzzing.run(1300)
    paused = buzzing.ms
    buzzing.pause()
    buzzing.run(2345)
    buzzing.click("a")
    resumed = buzzing.ms
    assert tone_at(buzzing, paused + 3 * TICK_MS) is tone_at(buzzing, resumed)
    assert tone_at(buzzing, resumed).duty == 0
    buzzing.run(4000)
    assert_plays(buzzing, TUNES[0], start + resumed - paused, resumed + 100)


def test_each_move_has_its_effect(buzzing):
    def hear(name, act, ms=200):
        since = buzzing.ms
        act()
        buzzing.run(ms)
        assert_heard(buzzing, name, since)

    buzzing.set_options({"music": 0})
    game = buzzing.play()
    buzzing.run(400)
    hear("move", lambda: buzzing.do(keys.LEFT))
    buzzing.set_well(pieces="T")
    hear("turn", lambda: buzzing.do(keys.CLOCKWISE))
    hear("hold", lambda: buzzing.do(keys.HOLD))
    for rows, name in enumerate(("single", "double", "triple"), 1):
        game.grid.__init__(game.grid.width)
        buzzing.set_well("/".join(["XXXXXXXXX."] * rows))
        game.score.combo = -1  # which would raise the pitch
        hear(name, lambda: buzzing.place("I19"), 600)
    hear("lock", buzzing.sink, 700)
    game.grid.__init__(game.grid.width)
    buzzing.set_well("/".join(["XXXXXXXXX."] * 4))
    hear("perfect", lambda: buzzing.place("I19"), 1500)
    hear("game_over", buzzing.top_out, 1900)


@pytest.mark.parametrize("buzzing", ["picopad"], indirect=True)  # its pulse has no limit
def test_the_volumes_set_the_duty_and_zero_is_silent(buzzing):
    def loudest(act):
        buzzing.run(300)
        since = buzzing.ms
        act()
        buzzing.run(300)
        later = [tone for tone in buzzing.pwm_trace if tone.ms > since]
        return max(tone.duty for tone in (tone_at(buzzing, since), *later))

    buzzing.choose("OPTIONS")
    buzzing.point_at("EFFECTS")
    click = loudest(lambda: buzzing.click("left"))
    assert 0 < loudest(lambda: buzzing.click("left")) < click
    buzzing.tap("left", 1600)
    assert buzzing.shows("OFF") and loudest(lambda: buzzing.click("up")) == 0

    music = loudest(lambda: buzzing.click("right"))  # the options play the tune, to judge it by
    buzzing.tap("right", 1300)
    assert 0 < music < loudest(lambda: None) == pytest.approx(0x8000, rel=0.01)
    buzzing.tap("left", 2200)
    assert loudest(lambda: None) == 0


@pytest.mark.long
def test_the_tune_option_chooses_and_the_title_is_silent(buzzing):
    buzzing.set_options({"effects": 0})
    buzzing.choose("OPTIONS")
    buzzing.adjust("TUNE", TUNES[1].name.upper())
    buzzing.click("b")
    buzzing.run(500)
    assert buzzing.pwm_trace[-1].duty == 0
    buzzing.play()
    start = next(tone.ms for tone in buzzing.pwm_trace if tone.hz and tone.ms > buzzing.ms - 100)
    buzzing.run(3000)
    assert_plays(buzzing, TUNES[1], start, start)


def test_the_sprig_plays_through_i2s_and_is_quiet_in_pause():
    def sounding():
        sprig.run(400)
        sprig.i2s_trace.clear()
        sprig.run(400)
        return any(any(clip.samples) for clip in sprig.i2s_trace)

    with Handheld("sprig") as sprig:
        sprig.play()
        assert sounding()
        sprig.pause()
        assert not sounding()
