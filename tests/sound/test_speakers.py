"""The speakers on the simulator's virtual machine, heard at its pins."""

import numpy as np
import pytest

from stackwell_host.assets.rtttl import compile_tune
from stackwell_host.sim.device import Device

# Notes of half a second, which is a whole number of ticks.
TUNE = compile_tune("d=4,o=5,b=120:a,c7,p,e6")
HZ = (880, 2093, 0, 1319)
I2S_RATE = 16000

LOOP = """
import time
import stackwell_board
from stackwell.sound import effects
from stackwell.sound.sequencer import Sequencer
from stackwell_fw.drivers.speaker import open_speaker

speaker = open_speaker(stackwell_board)
player = Sequencer(speaker)
player.start_music({tune!r})
start = time.ticks_us()
tick = 0
try:
    while True:
        {each_tick}
        before = time.ticks_us()
        player.tick()
        speaker.feed()
        assert time.ticks_diff(time.ticks_us(), before) < 1000, "the speaker made the loop wait"
        tick += 1
        while time.ticks_diff(time.ticks_us(), start) < tick * 1_000_000 // 60:
            time.sleep_ms(1)
finally:
    speaker.close()
"""


def playing(board, each_tick="pass"):
    return Device(board, main=LOOP.format(tune=TUNE, each_tick=each_tick))


def test_the_pwm_trace_matches_the_notes_and_keeps_time_through_an_effect():
    with playing("pico_game_boy", "if tick == 25: player.play(effects.QUAD)") as device:
        device.run(3900)
        trace = list(device.pwm_trace)
    during = [tone for tone in trace if 400 < tone.ms < 1400]
    around = [tone for tone in trace if tone not in during]
    assert len(during) > 10
    beats = (0, 3, 4, 5, 6, 7)
    assert [tone.hz for tone in around] == [HZ[beat % 4] for beat in beats]
    assert [tone.ms for tone in around] == pytest.approx([500 * beat for beat in beats], abs=2)


@pytest.mark.parametrize(("volume", "duty"), [(100, 0.5), (50, 0.125)])
def test_volume_sets_the_duty(volume, duty):
    with playing("pico_game_boy", f"player.set_volumes({volume}, 0)") as device:
        device.run(100)
        assert device.pwm_trace[-1].duty / 65535 == pytest.approx(duty, abs=0.005)


def test_closing_in_a_note_leaves_the_piezo_off_and_low():
    with playing("pico_game_boy") as device:
        device.run(100)
        assert device.active_pwms() == [device.board.buzzer]
        device.interrupt()
        assert not device.running
        assert device.active_pwms() == []
        assert device.pwm_trace[-1].hz == 0
        assert device.module("machine").Pin(device.board.buzzer).value() == 0


def test_a_board_without_a_speaker_plays_in_silence():
    with playing("waveshare_lcd_1_3") as device:
        device.run(600)
        assert device.running
        assert device.active_pwms() == device.active_i2s() == []
        assert "stackwell_fw.drivers.i2s_speaker" not in device.module("sys").modules


def test_i2s_plays_the_notes_without_a_gap_and_stops_on_one_ctrl_c():
    with playing("sprig") as device:
        device.run(2000)
        clips = list(device.i2s_trace)
        device.interrupt()
        assert not device.running
        assert device.active_i2s() == []
    samples = np.frombuffer(b"".join(clip.samples for clip in clips), "<i2")
    queued_ms = 1000 * (len(samples) - len(clips[-1].samples) // 2) / I2S_RATE
    assert clips[-1].ms - clips[0].ms == pytest.approx(queued_ms, abs=2)
    for beat, hz in enumerate(HZ):
        middle = samples[beat * I2S_RATE // 2 + 1600 :][: I2S_RATE // 4]
        assert np.abs(middle).max() == (255 * 32 if hz else 0)
        assert 4 * np.abs(np.fft.rfft(middle)).argmax() == pytest.approx(hz, abs=4)
