"""A GIF that starts late skips to its start, and shows what playing up to there would."""

import numpy as np
import pytest

from stackwell_host.boards import load_board
from stackwell_host.cli import main
from stackwell_host.replays import film, theatre

TICK = 500


@pytest.mark.parametrize("mode", ["marathon", "dig", "squares", "versus"])
def test_after_a_skip_the_picture_is_that_of_an_unbroken_showing(mode, tmp_path, monkeypatch):
    replay = tmp_path / "a.replay"
    assert main(["bot", "--mode", mode, "--pieces", "60", "--record", str(replay)]) == 0

    def film_a_moment():
        """The tick at which the film ends, the time that it took, and the picture at TICK."""
        with theatre.show(replay.read_bytes(), load_board("sprig")) as showing:
            device = showing.device
            film.film(showing, film.Shot(8000, 8040, False, 1, 1), tmp_path / "a.gif")
            playback = device.shell.navigation.screen.playback
            ended = playback.clock, device.ms
            while playback.clock < TICK:
                device.run(1)
            device.settle()
            return *ended, device.panel.pixels()

    tick, ms, picture = film_a_moment()
    monkeypatch.setattr(film, "_LEAD_IN_MS", 10_000)
    unbroken_tick, unbroken_ms, unbroken = film_a_moment()
    assert abs(tick - unbroken_tick) <= 1 and ms < unbroken_ms - 4000
    assert np.array_equal(picture, unbroken)
