"""The few seconds of play that `stackwell doctor --report` times."""

import re

import pytest

from stackwell_host.sim.device import Device

MAIN = """
from stackwell_fw import timing
start, loops = timing._start_a_game, []
timing._start_a_game = lambda loop: (loops.append(loop), start(loop))
timing.main()
print("Pieces", loops[0].shell.screen.game.score.pieces)
"""


@pytest.mark.parametrize("board", ["picosystem", "waveshare_lcd_1_44"])
def test_it_plays_for_real_and_leaves_nothing_behind(board, tmp_path, capsys):
    with Device(board, main=MAIN, data_dir=tmp_path) as device:
        device.run(9000)
        assert not (device.running or device.active_irqs() or device.active_pwms())
    said = capsys.readouterr().out
    assert "Pieces 4\n" in said
    assert re.search(r"press to its pixels: median .* of 16\n", said)
    assert int(re.search(r"frame's work: .* of ([0-9]+)\n", said)[1]) > 150
    assert not list(tmp_path.rglob("*.sav"))
