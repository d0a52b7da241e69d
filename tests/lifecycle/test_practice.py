"""Practice and the finesse trainer, through the pins."""

import pytest

from stackwell.controls.actions import REDO, RESET, UNDO
from stackwell.engine import keys
from stackwell.engine.game import FALLING, OVER
from stackwell.engine.text import summary
from stackwell.formats import replay_file
from stackwell.practice.drills import DRILLS
from stackwell_host.cli import main
from stackwell_host.drills.solver import QUARTER_TURNS, next_keys
from stackwell_host.replays.files import rerun
from tests.lifecycle.pocket import first_quick
from tests.practice.test_drills import PLAYS

KEYS = {"left": keys.LEFT, "right": keys.RIGHT, "hold": keys.HOLD, "flip": keys.HALF_TURN}
KEYS |= {"cw": keys.CLOCKWISE, "ccw": keys.ANTICLOCKWISE}
FUMEN = "v115@HhD8FeC8CeH8AeE8JeAgH"


def practise(device, drill="EMPTY WELL", **switches):
    device.choose("MODES", "PRACTICE")
    device.adjust("DRILL", drill)
    for label, value in switches.items():
        device.adjust(label.upper(), value)
    device.choose("START")
    return device.game


def play(device, script):
    for piece in script.split(","):
        device.wait_for(lambda: device.game.phase in (FALLING, OVER))
        if device.game.phase == OVER:  # a miss can be plain before the last piece
            return
        for key in piece.split():
            device.sink() if key == "sink" else device.do(KEYS[key])
        device.do(keys.HARD_DROP)


def verdict(device):
    device.wait_for(lambda: device.game.phase == OVER, step_ms=50)
    device.ticks(25)
    [word] = [word for word in ("SOLVED!", "MISSED") if device.shows(word)]
    return word.rstrip("!")


def outlined(device):
    """The empty cells on which something is drawn, but for the piece and its ghost."""
    device.ticks(30)
    device.picture()
    layout, game = device.layout, device.game
    size, pixels = layout.cell, device.panel.pixels()
    well = pixels[layout.well_y :, layout.well_x :][: layout.well_height, : layout.well_width]
    tiles = {
        (x, y): well[(19 - y) * size :, x * size :][:size, :size].tobytes()
        for x in range(10)
        for y in range(16)
        if not game.grid.blocked(x, y)
    }
    found = {cell for cell, tile in tiles.items() if tile != tiles[0, 15]}
    return found - (device.piece_cells(ghost=True) if game.phase == FALLING else set())


def position(game):
    return {key: summary(game)[key] for key in ("field", "piece", "hold", "next", "score", "cells")}


@pytest.mark.long
def test_every_drill_gives_its_verdict(device):
    device.choose("MODES", "PRACTICE")
    for drill in [drill for drill in DRILLS if drill.name in PLAYS]:
        device.adjust("DRILL", drill.name)
        assert device.shows(drill.hint)
        device.choose("START")
        solution, miss = PLAYS[drill.name]
        play(device, miss)
        assert verdict(device) == "MISSED", drill.name
        device.do(keys.HARD_DROP)
        play(device, solution)
        assert verdict(device) == "SOLVED", drill.name
        device.pause()
        device.choose("DRILLS")
    assert set(device.files()) == {"options.sav", "practice.sav", "finesse.sav"}  # no record


def test_undo_and_reset_by_buttons(device):
    game = practise(device)
    positions = []
    for script in "left left left", "hold right right right", "cw":
        positions.append(position(game))
        play(device, script)
    device.do(UNDO)
    assert position(game) == positions[2]
    device.assert_fresh()
    device.do(RESET)
    assert position(game) == positions[0]
    device.assert_fresh()
    for action, expected in (UNDO, 2), (UNDO, 1), (REDO, 2), (REDO, 0):
        device.do(action)
        assert position(game) == positions[expected]
    device.assert_fresh()


@pytest.mark.parametrize("board", first_quick("pico_game_boy display_pack_2"))
def test_undo_and_reset_by_menu_on_boards_with_few_buttons(switch_on, board):
    device = switch_on(board)
    game = practise(device)
    play(device, "left left left")
    second = position(game)
    play(device, "right right right")
    device.pause()
    device.choose("UNDO")
    assert position(game) == second
    device.pause()
    device.choose("RESET")
    assert not game.grid.count
    device.assert_fresh()


@pytest.mark.long
def test_a_top_out_can_be_undone(device):
    game = practise(device)
    device.top_out()
    pieces = game.score.pieces
    assert verdict(device) == "MISSED"
    device.do(UNDO)
    device.ticks(40)
    assert (device.screen, game.phase, game.score.pieces) == ("practice", FALLING, pieces - 1)
    device.assert_fresh()


@pytest.mark.parametrize(("gravity", "falls"), [("OFF", False), ("ON", True)])
@pytest.mark.long
def test_gravity_is_optional(device, gravity, falls):
    game = practise(device, gravity=gravity)
    y = game.piece.y
    device.ticks(70)
    assert (game.piece.y < y) == falls


@pytest.mark.long
def test_practice_leaves_the_interrupted_game_alone(device):
    device.start()
    device.quit()
    files = device.files()
    practise(device)
    play(device, "left, right")
    device.quit()
    assert device.files()["game0.sav"] == files["game0.sav"] and device.shows("CONTINUE MARATHON")


def test_with_no_solution_the_hint_outlines_a_good_place(switch_on, tmp_path):
    options = "--queue", "IO", "--data", str(tmp_path)
    assert main(["practice", "add", "well", "v115@9gI8AeI8AeI8AeI8KeAgH", *options]) == 0
    device = switch_on()
    practise(device, "WELL")
    assert not outlined(device)
    device.pause()
    device.choose("HINT: OFF", "RESUME")
    assert outlined(device) == {(9, row) for row in range(4)}
    device.do(keys.HOLD)
    assert outlined(device) != {(9, row) for row in range(4)}
    device.do(keys.HARD_DROP, UNDO)
    assert outlined(device) == {(9, row) for row in range(4)}
    device.assert_fresh()
    device.pause()
    device.choose("HINT: ON", "RESUME")
    assert not outlined(device)


def test_a_drill_shows_its_goal_and_solution_and_counts_successes(device):
    game = practise(device, "SPIN DOUBLE", hint="ON")
    assert outlined(device) == {(3, 1), (4, 1), (5, 1), (4, 0)}
    assert device.shows("GOAL:") and device.shows("T-SPIN") and device.shows("DOUBLE")
    stack = device.well()[:2, :3].copy()
    play(device, "left left left")
    device.do(keys.HARD_DROP)  # one too many
    assert verdict(device) == "MISSED"
    device.ticks(120)
    assert (device.well()[:2, :3] == stack).all() and len(outlined(device)) == 4
    practice = device.shell.screen
    for successes in 1, 2:
        device.do(keys.HARD_DROP)
        assert (game.phase, game.score.pieces) == (FALLING, 0)
        play(device, PLAYS["SPIN DOUBLE"][0])
        device.do(UNDO, REDO)
        assert verdict(device) == "SOLVED"
        assert (practice.successes, practice.tries) == (successes, successes + 1)
    device.assert_fresh()


@pytest.mark.parametrize("board", first_quick("waveshare_lcd_1_3 display_pack_2"))
def test_an_opener_is_built_on_its_outlines_from_a_shuffled_bag(switch_on, board):
    device = switch_on(board)
    game = practise(device, "TKI", bag="SHUFFLED")
    assert len(outlined(device)) >= 24
    while game.phase != OVER:
        presses = next_keys(game, QUARTER_TURNS)
        if not device.shell.screen._advice:
            assert device.shows("USE HOLD") == (presses == [keys.HOLD])
        device.do(*presses)
        device.ticks(25)
    assert verdict(device) == "SOLVED" and game.score.spins == 1


@pytest.mark.parametrize("practising", [True, False])
def test_a_faulty_piece_is_redone_and_then_the_game_sets_no_record(device, practising):
    device.set_options({"finesse": 2})
    game = practise(device) if practising else device.start(seed=1)
    screen = device.shell.screen
    play(device, "left")
    assert device.shows("FAULTS") and (practising or screen.session.ranked)
    shape = game.piece.shape
    play(device, "left right")
    assert (game.score.pieces, game.piece.shape, screen.finesse.faults) == (1, shape, 2)
    device.assert_fresh()
    if not practising:
        played = summary(device.lose())
        assert not device.shows("NEW BEST") and "best-marathon.replay" not in device.files()
        assert summary(rerun(replay_file.unpack(device.files()["last.replay"]))) == played


def test_the_live_count_can_be_switched_on_in_a_pause(device):
    device.start(seed=1)
    assert not device.shows("FAULTS")
    device.pause()
    device.choose("OPTIONS")
    device.adjust("FINESSE", "LIVE")
    device.click("b", "b")
    device.await_play()
    play(device, "left right " * 8 + "left")
    device.picture()
    [(x, y)] = device.find("FAULTS")
    assert [at for at in device.find("16") if 0 < at[1] - y < 15 and abs(at[0] - x) < 30]


@pytest.mark.parametrize("board", first_quick("waveshare_lcd_1_3 waveshare_lcd_1_14 sprig"))
def test_a_fault_shows_the_shortest_keys_until_a_clean_piece(switch_on, board):
    device = switch_on(board)
    practise(device)
    device.set_well(pieces="TO")
    play(device, "cw right right right right")
    device.ticks(5)
    assert device.shows("ROT R") and device.shows("DAS R")
    play(device, "left")
    device.ticks(5)
    assert not device.shows("ROT R") and not device.shows("DAS R")


def test_an_added_fumen_board_is_played(switch_on, tmp_path):
    options = "--queue", "T", "--goal", "spin:2", "--hint", "twist it", "--data", str(tmp_path)
    assert main(["practice", "add", "my slot", FUMEN, *options]) == 0
    device = switch_on()
    game = practise(device, "MY SLOT")
    assert summary(game)["field"] == ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]
    play(device, "cw sink cw")
    assert verdict(device) == "SOLVED"


@pytest.mark.parametrize("mode", first_quick("marathon sprint ultra dig squares custom"))
def test_results_show_the_faults_of_a_whole_game(device, switch_on, mode):
    device.start(mode)
    play(device, "left right left right left right left right left right")
    device.pause()
    device = switch_on()
    device.go_on()
    device.await_play()
    play(device, "left right left right left right left right")
    device.lose()
    if not device.shows("FAULTS"):
        device.choose("MORE")
    [(x, y)] = device.find("FAULTS")
    assert [at for at in device.find("18") if at[0] > x and at[1] == y]


@pytest.mark.long
def test_classic_counts_no_faults(device):
    device.start("classic", level=19)
    device.lose()
    assert not device.shows("FINESSE")


@pytest.mark.parametrize(("line", "screen"), [("DRILLS", "PRACTICE"), ("QUIT TO TITLE", "MODES")])
def test_practice_that_cannot_be_saved_is_left_only_after_a_question(device, line, screen):
    practise(device)
    device.do(keys.HARD_DROP)
    device.flash_faults.full = True
    device.pause()
    device.choose(line)
    assert device.shows("NOT SAVED") and device.labels[-1] == "QUIT ANYWAY"
    device.choose("QUIT ANYWAY")
    assert device.shows(screen)
