"""`stackwell play --mode` and `--seed`."""

import pytest

from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.text import summary
from stackwell_host.cli import main
from stackwell_host.commands import play
from tests.device.handheld import Handheld


@pytest.fixture
def played(monkeypatch):
    """Runs the command, and returns the top screen and its words as they were at the end."""
    seen = []
    monkeypatch.setattr(
        play,
        "_take_screenshot",
        lambda device, _: seen.append((device.shell.screen, device.text())),
    )

    def run(*arguments):
        assert main(["play", "--headless", "--board", "sprig", *arguments]) == 0
        return seen[-1]

    return run


@pytest.mark.parametrize("mode", ["sprint", "ULTRA"])
def test_the_pieces_are_those_of_the_seed(played, mode):
    screen, _ = played("--mode", mode, "--seed", "77", "--ticks", "130")
    expected = Game(MODES[mode.lower()](), Handling(), 77)
    assert screen.game.ticks and screen.game.rules.time_limit == expected.rules.time_limit
    assert [shape.kind for shape in screen.game.queue.coming] == [
        shape.kind for shape in expected.queue.coming
    ]
    assert summary(expected)["next"] != summary(Game(MODES["sprint"](), Handling(), 0))["next"]


def test_an_interrupted_game_is_not_replaced_unasked(played, tmp_path):
    with Handheld("sprig", data_dir=tmp_path) as handheld:
        handheld.start("marathon")
        handheld.pause()
    save = tmp_path / "stackwell-data/game0.sav"
    before = save.read_bytes()
    _, words = played("--mode", "sprint", "--data", str(tmp_path))
    assert "NEW GAME?" in words and save.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["--mode", "tide"], "unknown mode 'tide'"), (["--seed", "1", "--host"], "drop --mode")],
)
def test_what_cannot_be_started_is_refused(capsys, arguments, said):
    assert main(["play", "--headless", *arguments]) == 1
    assert said in capsys.readouterr().err
