"""What only real viper code and the real `idle` can get wrong about a move."""

import pytest

from bench.rig import TAP_MS, Setup, in_play

pytestmark = [pytest.mark.emulator, pytest.mark.long]
WELL = (60, 0, 180, 240)


@pytest.fixture(scope="module")
def rig():
    return in_play(Setup(), "half")


def test_a_shift_there_and_back_leaves_the_pixels_that_were_painted_whole(rig):
    pictures = [rig.panel.image().crop(WELL).tobytes()]
    for button in ("left", "right"):
        rig.tap(button, TAP_MS, 30)
        pictures.append(rig.panel.image().crop(WELL).tobytes())
    assert pictures[0] == pictures[2] != pictures[1]


def test_the_loop_sleeps_while_a_release_waits_for_quiet(rig):
    rig.tap("left", 40, 0.5)
    rig.core.awake.clear()
    rig.run(4.4)
    assert len(rig.core.awake) >= 2
