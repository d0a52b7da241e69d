"""Practice and the finesse trainer, through the pins."""

import pytest

from stackwell.controls.actions import RESET, UNDO
from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, FALLING
from stackwell.engine.text import summary
from stackwell.practice.boards import DRILLS
from stackwell_host.cli import main
from tests.lifecycle.pocket import first_quick
from tests.practice.test_drills import PLAYS

KEYS = {"left": keys.LEFT, "right": keys.RIGHT, "hold": keys.HOLD, "flip": keys.HALF_TURN}
KEYS |= {"cw": keys.CLOCKWISE, "ccw": keys.ANTICLOCKWISE}
FUMEN = "v115@HhD8FeC8CeH8AeE8JeAgH"


def practise(device, board="EMPTY WELL", **switches):
    device.choose("MODES", "PRACTICE")
    device.adjust("BOARD", board)
    for label, value in switches.items():
        device.adjust(label.upper(), value)
    device.choose("START")
    return device.game


def play(device, script):
    for piece in script.split(","):
        device.wait_for(lambda: device.game.phase == FALLING)
        for key in piece.split():
            device.sink() if key == "sink" else device.do(KEYS[key])
        device.do(keys.HARD_DROP)


def verdict(device):
    device.wait_for(lambda: device.screen == "practice_pause", step_ms=50)
    device.ready()
    [word] = [word for word in ("SOLVED", "MISSED") if device.shows(word)]
    return word


def position(game):
    return {key: summary(game)[key] for key in ("field", "piece", "hold", "next", "score", "cells")}


@pytest.mark.long
def test_every_drill_gives_its_verdict(device):
    device.choose("MODES", "PRACTICE")
    for drill in DRILLS:
        device.adjust("BOARD", drill.name)
        assert device.shows(drill.hint)
        device.choose("START")
        solution, miss = PLAYS[drill.name]
        play(device, miss)
        assert verdict(device) == "MISSED", drill.name
        device.choose("RESET")
        play(device, solution)
        assert verdict(device) == "SOLVED", drill.name
        device.choose("BOARDS")
    assert not device.files()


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
    device.choose("UNDO")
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
    assert device.files() == files and device.shows("CONTINUE MARATHON")


def test_the_hint_outlines_a_good_place(switch_on, tmp_path):
    board = "--queue", "IO", "--data", str(tmp_path)
    assert main(["practice", "add", "well", "v115@9gI8AeI8AeI8AeI8KeAgH", *board]) == 0
    pictures = []
    for hint in "OFF", "ON":
        device = switch_on()
        game = practise(device, "WELL", hint=hint)
        device.ticks(30)
        pictures.append(device.picture())
    ys, xs = (pictures[0] != pictures[1])[:, 60:180].nonzero()  # the well, in cells of 12
    outlined = {(x // 12, 19 - y // 12) for x, y in zip(xs, ys, strict=True)}
    assert outlined == {(9, row) for row in range(4)}

    device.aim(1, 9)
    device.do(keys.HARD_DROP)
    well = device.shell.screen.view.well
    while game.phase == BETWEEN_PIECES:  # no piece is in play, so nothing is outlined
        assert not well.hint
        device.run(4)
    device.wait_for(lambda: well.hint == game.piece.pose.cells)
    for change in lambda: device.do(keys.HOLD), lambda: device.do(UNDO):
        change()
        device.ticks(30)
        assert well.hint in [pose.cells for pose in game.piece.shape.poses]
    shown = device.picture()[:, 60:180]
    device.fresh_redraw()  # as a change of theme does
    device.ticks(3)
    assert (device.picture()[:, 60:180] == shown).all()


@pytest.mark.long
def test_the_hint_rests_once_a_drill_has_no_piece_left(device):
    practise(device, "SPIN DOUBLE", hint="ON")
    play(device, PLAYS["SPIN DOUBLE"][0])
    well = device.shell.screen.view.well
    assert verdict(device) == "SOLVED" and not well.hint
    device.choose("UNDO")
    device.wait_for(lambda: well.hint)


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
    [(x, y)] = device.find("FINESSE")
    assert [at for at in device.find("18") if at[0] > x and at[1] == y]


@pytest.mark.long
def test_classic_counts_no_faults(device):
    device.start("classic", level=19)
    device.lose()
    assert not device.shows("FINESSE")
