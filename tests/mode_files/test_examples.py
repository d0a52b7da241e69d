"""The three examples do what they say."""

import pytest

from stackwell.engine import keys
from stackwell.engine.game import OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell_host.commands.bot import play_seed
from stackwell_host.mode_files.adding import added
from tests.device.handheld import SMALL, Handheld
from tests.mode_files.kit import EXAMPLES


@pytest.fixture(scope="module", autouse=True)
def examples():
    with added(sorted(EXAMPLES.glob("*.py"))):
        yield


def test_nobody_tops_out_in_calm():
    game = Game(MODES["calm"](), Handling(), 1)
    for _ in range(300):
        game.press(keys.HARD_DROP)
    assert game.score.pieces == 300 and game.phase != OVER and game.mechanic.sweeps > 20


def test_rush_lasts_a_minute_and_twenty_seconds_a_level():
    game = play_seed("rush", 1, pieces=40)
    assert game.score.level == 2
    game.stop_time(True)  # so that no piece falls
    while game.phase != OVER:
        game.tick()
    assert (game.ticks, game.won) == (80 * 60, True)


def test_the_invisible_stack_shows_only_after_a_clear():
    with Handheld(SMALL) as handheld:
        handheld.start("invisible")
        handheld.set_well("XX......../XXX....XXX", "IT")
        handheld.ticks(5)
        assert handheld.drawn_cells() == handheld.piece_cells()
        handheld.do(keys.HARD_DROP)
        handheld.ticks(40)
        assert handheld.drawn_cells() == handheld.piece_cells() | {(0, 0), (1, 0)}
        handheld.ticks(30)
        assert handheld.drawn_cells() == handheld.piece_cells()
