"""One program at a time: what is loaded when, a suspended game, and running out of memory."""

import pytest

from stackwell import transient_name
from stackwell.controls.actions import UNDO
from stackwell.engine import keys
from stackwell.engine.text import summary
from stackwell.profile.records import totals_of
from stackwell.programs.solo.program import FOR_A_QUICK_PAUSE
from stackwell_host.build.programs import modules_of
from tests.lifecycle.pocket import QUAD_WELL, first_quick


def loaded(device):
    return set(device.module("sys").modules)


def program(device):
    return device.shell.navigation.running


def no_room(*_):
    raise MemoryError


def no_records(file, *_, **__):
    if file[0] == "records.sav":
        raise MemoryError


def test_the_title_preloads_what_a_would_start_and_any_other_choice_unloads_it(device):
    device.leave_alone(1)
    for_pause = set(map(transient_name, FOR_A_QUICK_PAUSE.split()))
    assert set(modules_of("solo")) - for_pause | {"stackwell.modes.marathon"} <= loaded(device)
    assert not for_pause & loaded(device)
    device.point_at("MODES")
    device.leave_alone(1)
    assert "stackwell.programs.home.modes" in loaded(device)
    device.point_at("OPTIONS")
    device.leave_alone(1)
    assert "stackwell.programs.home.options" in loaded(device)
    assert "stackwell.programs.home.modes" not in loaded(device)
    assert not {"stackwell.engine.game", "stackwell.view.view"} & loaded(device)
    device.point_at("PLAY")
    device.leave_alone(1)
    assert "stackwell.view.view" in loaded(device)
    assert "stackwell.programs.home.options" not in loaded(device)


@pytest.mark.parametrize("mode", ["marathon", "versus"])
def test_play_keeps_nothing_of_home(device, mode):
    device.start(mode)
    assert program(device) == ("versus" if mode == "versus" else "solo")
    assert not [name for name in loaded(device) if ".home." in name or ".store." in name]


def test_a_module_goes_with_the_screen_that_imported_it(device):
    device.choose("OPTIONS", "BUTTONS")
    assert "stackwell.profile.remapping" in loaded(device)
    device.click("b")
    assert "stackwell.profile.remapping" not in loaded(device)


@pytest.mark.parametrize("flash_is_full", [False, True])
@pytest.mark.parametrize("mode", first_quick("versus marathon freeze master"))
def test_a_game_is_suspended_for_a_deeper_menu_and_goes_on_as_it_was(
    switch_on, rerun, mode, flash_is_full
):
    device = switch_on()
    game = device.start(mode)
    device.do(keys.LEFT, keys.HARD_DROP, keys.SOFT_DROP)
    device.pause()
    before = summary(game)
    device.flash_faults.full = flash_is_full
    device.choose("OPTIONS")
    assert program(device) == "home" and device.shell.display.blur
    assert "stackwell.engine.game" not in loaded(device)
    device.adjust("THEME", "LANTERNS")
    assert device.shell.display.blur
    device.click("b")
    assert (device.screen, device.line.label) == ("pause", "OPTIONS")
    device.choose("RESUME")
    assert device.game is not game and summary(device.game) == before
    device.flash_faults.full = False
    game = device.await_play()
    device.top_out()
    device.wait_for(lambda: device.screen.endswith("results"), step_ms=50)
    assert rerun(device.folder / "last.replay")["field"] == summary(game)["field"]


def test_a_result_outlasts_a_power_cut_before_the_results(switch_on):
    device = switch_on()
    game = device.start()
    device.pause()
    device.choose("RESUME")
    device.top_out()
    device.ticks(3)
    for _ in range(2):
        device = switch_on()
        assert device.line.label == "PLAY MARATHON" and device.shell.profile.totals[0] == 1
    assert not {"ended.sav", "game0.sav"} & set(device.files())
    device.choose("RECORDS")
    assert [item.value for item in device.shell.screen.menu.items][2:4] == [
        str(game.score.total),
        "-",
    ]


def practise(device, pieces=12):
    device.choose("MODES", "PRACTICE", "START")
    for piece in range(pieces):
        device.do(*[(keys.LEFT, keys.RIGHT)[piece & 1]] * (piece % 5), keys.HARD_DROP)
    device.do(UNDO, keys.HOLD, keys.RIGHT, keys.CLOCKWISE)
    device.pause()
    return summary(device.shell.navigation.stack[0].game) | {"ticks": 0}


@pytest.mark.parametrize("way", ["options", "power cut"])
def test_practice_goes_on_as_it_was_with_its_undo(switch_on, way):
    device = switch_on()
    before = practise(device)
    if way == "options":
        device.choose("OPTIONS")
        device.click("b")
        device.choose("RESUME")
    else:
        device = switch_on()
        assert device.line.label == "CONTINUE PRACTICE"
        device.click("a")
    assert summary(device.game) | {"ticks": 0} == before
    assert device.game.redo() and device.game.score.pieces == 12
    assert all(device.game.undo() for _ in range(12)) and not device.game.grid.count


def test_a_continues_what_was_played_last_and_the_other_can_be_reached(switch_on):
    device = switch_on()
    seed = device.start().seed
    device.quit()
    field = practise(device)["field"]
    device = switch_on()
    assert device.labels[:2] == ["CONTINUE PRACTICE", "CONTINUE MARATHON"]
    device.choose("CONTINUE MARATHON")
    assert device.game.seed == seed
    device = switch_on()
    assert device.labels[:2] == ["CONTINUE MARATHON", "MODES"]
    device.choose("MODES", "PRACTICE", "CONTINUE")
    assert summary(device.game)["field"] == field


@pytest.mark.parametrize("place", ["play", "pause", "options"])
def test_running_out_of_memory_leads_to_the_title_and_keeps_what_is_stored(device, place):
    device.start()
    device.pause()
    files = device.files()
    device.choose(*{"play": ["RESUME"], "pause": [], "options": ["OPTIONS"]}[place])
    device.sabotage(MemoryError())
    device.wait_for(lambda: "NOT ENOUGH MEMORY" in device.text(), step_ms=50)
    assert device.line.label == "CONTINUE MARATHON" and device.files() == files
    device.go_on()


def test_a_save_that_finds_no_memory_is_not_blamed(device):
    device.start()
    device.quit()
    device.leave_alone(1)
    device.module("stackwell.formats.game_reader").read_game = no_room
    device.click("a")
    device.wait_for(lambda: "NOT ENOUGH MEMORY" in device.text(), step_ms=50)
    assert not device.shell.files.suspect
    device.go_on()


def test_records_that_never_find_memory_end_in_a_crash_log_and_not_in_a_loop(device):
    device.may_crash = True
    device.shell.profile.drop_records()
    device.module("stackwell.kernel.files").Files.load = property(lambda _: no_records)
    device.run(2000)
    assert b"MemoryError" in device.files()["crash.txt"]


def test_a_heap_that_is_too_small_is_explained_and_nothing_is_written(switch_on):
    device = switch_on(boot=False)
    device.module("gc").mem_free = lambda: 205_440
    device.run(1000)
    assert {"NEEDS MORE RAM", "stackwell flash"} <= set(device.text())
    assert not device.running and not device.files()


@pytest.mark.parametrize("mode", ["marathon", "versus"])
def test_an_abandoned_game_counts_in_the_totals(device, mode):
    game = device.start(mode)
    device.set_well(QUAD_WELL, "I")
    device.place("I19")
    device.ticks(70)
    game.score.spins, game.score.perfects = 3, 2
    device.quit()
    device.start("sprint")
    assert tuple(device.shell.profile.totals) == totals_of(game) == (1, 1, 1, 4, 1, 3, 2)
