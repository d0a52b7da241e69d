"""The bench fails when it should, and its profiler blames the right code."""

from functools import partial

import pytest

from bench import profiler, table
from bench.games import GAMES
from bench.rig import Rig, Setup, in_play
from stackwell.engine.keys import HARD_DROP
from tests.support.heap_map import HeapMap


@pytest.mark.parametrize("row", table.ROWS, ids=lambda row: row.key)
def test_every_target_can_fail_the_run(row):
    limit = row.limit("default")
    assert table.report({"default": {row.key: limit}}, {}) == 0
    just_past = limit + (-0.01 if row.more_is_better else 0.01)
    assert table.report({"default": {row.key: just_past}}, {}) == 1


@pytest.mark.parametrize(
    ("key", "now", "failures"), [("resume", 109, 0), ("resume", 111, 1), ("bot pace", 89, 1)]
)
def test_a_figure_may_be_a_tenth_worse_than_an_earlier_run(key, now, failures):
    assert table.report({"default": {key: now}}, {"default": {key: 100}}) == failures


@pytest.mark.emulator
def test_the_profiler_charges_the_wire_to_the_panel_s_driver():
    rig = Rig(Setup(), stored=False)
    layout = profiler.layout_of(rig)
    rig.run_until(lambda: rig.panel.last_row > 0, step=1)
    before = rig.panel.bytes
    costs = profiler.profile(rig, layout, 30, partial(profiler.label, lines=False))
    wire_ms = (rig.panel.bytes - before) * 9.5 / rig.spi_hz * 1000
    sending = sum(cost.own for name, cost in costs.items() if name.startswith("drivers.panel "))
    assert 1 < 0.9 * wire_ms < sending < 1.5 * wire_ms
    assert costs["boot main"].total == pytest.approx(30, rel=0.01)


@pytest.mark.emulator
@pytest.mark.parametrize("setup", [Setup(), Setup("lanterns")], ids=["default", "lanterns"])
@pytest.mark.parametrize("game", ["empty", "versus full"])
def test_a_call_s_frame_finds_room_without_a_search_in_play(setup, game):
    rig = in_play(setup, game)
    for _ in range(2):
        rig.run_until(lambda: rig.mcu.core.waiting, step=0.3)
        assert HeapMap(rig.mcu).search_for(400) == 0
        rig.change_screen("y")
        rig.run(600)
        rig.change_screen("a")


@pytest.mark.parametrize(("name", "rows"), [("quad", 4), ("refill", 1), ("sixteen", 16)])
def test_a_prepared_drop_clears_what_its_row_says(name, rows):
    game = GAMES[name]().game
    game.press(HARD_DROP)
    assert game.rows_cleared == rows
