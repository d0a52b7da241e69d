"""Every board, with only its own buttons. The gestures are the manual's, not read from a keymap."""

import pytest

from stackwell.engine import keys
from stackwell.engine.modes import MODES
from stackwell_host.boards import board_names
from tests.bot.pins import deliver, play_at_pins
from tests.device.handheld import ONE_OF_EACH_SIZE, Handheld

TAP, LONG, LONG_CHORD = 30, 250, 550  # milliseconds
EIGHT = {
    "LEFT": ("left", TAP),
    "RIGHT": ("right", TAP),
    "SOFT DROP": ("down", LONG),
    "HARD DROP": ("up", TAP),
    "ROTATE RIGHT": ("a", TAP),
    "ROTATE LEFT": ("b", TAP),
    "HOLD": ("x", TAP),
    "PAUSE": ("y", TAP),
}
SIX = EIGHT | {"HOLD": ("a+b", TAP), "PAUSE": ("a+b", LONG_CHORD)}
FOUR = {
    "LEFT": ("b", TAP),
    "RIGHT": ("y", TAP),
    "SOFT DROP": ("a", 2 * LONG),
    "HARD DROP": ("a", TAP),
    "ROTATE RIGHT": ("x", TAP),
    "ROTATE LEFT": ("x", LONG),
    "HOLD": ("a+x", TAP),
    "PAUSE": ("a+x", LONG_CHORD),
}

# The words on each mode's left and right cards. A large clock has no caption, only its time.
SCORE = ["SCORE", "99999999"]
LEVEL_CARDS = ["LEVEL", "LINES"], [*SCORE, "TIME"]
SIDE_CARDS = {
    "sprint": (["PIECES", "TO GO"], ["PPS", "0:00"]),
    "dig": (["PIECES", "TO GO"], ["PPS", "0:00"]),
    "ultra": (["PIECES", *SCORE], ["PPS", "1:59"]),
    "master": (["GRADE", "LEVEL"], [*SCORE, "0:00"]),
    "freeze": (["FREEZE", "LINES"], [*SCORE, "TIME"]),
    "combo": (["COMBO", "LINES"], [*SCORE, "TIME"]),
    "survival": (["LINES", "RISING"], [*SCORE, "0:00"]),
    "versus": (["SENT", "CANCEL"], ["APM", "TIME"]),
}


def scheme_of(handheld):
    buttons = handheld.board.button_names
    return FOUR if "left" not in buttons else EIGHT if "x" in buttons else SIX


def make(handheld, action):
    """As fingers do: the two buttons of a chord never land together."""
    buttons, ms = scheme_of(handheld)[action]
    for name in buttons.split("+"):
        handheld.press(name)
        handheld.run(20)
    handheld.run(ms)
    for name in buttons.split("+"):
        handheld.release(name)
        handheld.run(20)
    deliver(handheld)


@pytest.mark.parametrize("board", board_names())
def test_it_reaches_every_action_and_plays(board):
    with Handheld(board) as handheld:
        handheld.shell.hardware.new_seed = lambda: 1
        handheld.set_options({"soft_drop": 20})  # or the piece would land, and lock before pause
        handheld.click("a")
        game = handheld.await_play()
        handheld.set_well(pieces="T")
        piece = game.piece
        x, shape = piece.x, piece.shape

        for action, column in (("LEFT", x - 1), ("RIGHT", x)):
            button = scheme_of(handheld)[action][0]
            handheld.press(button)
            deliver(handheld)
            handheld.run(2)
            assert piece.x == column  # no scheme delays a shift
            handheld.release(button)
            deliver(handheld)
            handheld.run(10)
        for action, turns in (("ROTATE LEFT", 3), ("ROTATE RIGHT", 0)):
            make(handheld, action)
            assert piece.pose is shape.poses[turns]
        y = piece.y
        make(handheld, "SOFT DROP")
        assert piece.y <= y - 4 and not game.score.pieces

        pose = piece.pose
        make(handheld, "PAUSE")
        assert handheld.screen == "pause"
        assert (piece.pose, piece.x, game.held, game.score.pieces) == (pose, x, None, 0)
        handheld.ready()
        handheld.click("a")
        make(handheld, "HOLD")
        assert game.held is shape and piece.pose is piece.shape.poses[0]
        make(handheld, "HARD DROP")
        assert game.score.pieces == 1

        play_at_pins(handheld, 5)
        handheld.assert_fresh()


@pytest.mark.long
@pytest.mark.parametrize("board", board_names())
def test_it_finishes_a_game(board):
    with Handheld(board) as handheld:
        handheld.play("dig")
        assert play_at_pins(handheld).won
        handheld.wait_for(lambda: handheld.screen == "results")
        handheld.ready()
        handheld.choose("INITIALS")
        handheld.click("up", "a", "a", "a")
        handheld.choose("TITLE", "REPLAYS", "LAST GAME")
        assert handheld.screen == "watch"
        handheld.click("b")
        assert handheld.screen == "replays"


@pytest.mark.long
@pytest.mark.parametrize("board", board_names())
def test_it_reaches_every_menu_and_its_help_shows_its_buttons(board):
    with Handheld(board) as handheld:
        for screen, *path in (
            ("setup", "MODES", "MARATHON"),
            ("practice_setup", "MODES", "PRACTICE"),
            ("buttons", "OPTIONS", "BUTTONS"),
            ("records", "RECORDS"),
            ("replays", "REPLAYS"),
            ("files", "FILES"),
        ):
            handheld.choose(*path)
            assert handheld.screen == screen
            handheld.click(*["b"] * len(path))
        handheld.choose("HELP")
        labels, scheme = handheld.board.labels, scheme_of(handheld)
        for action, (buttons, ms) in scheme.items():
            words = "+".join(labels.get(name, name).upper() for name in buttons.split("+"))
            if ms != TAP and buttons != "down":
                words = "LONG " + words
            assert any(
                y == row and x > left
                for left, row in handheld.find(action)
                for x, y in handheld.find(words)
            ), action
        handheld.click("b")
        handheld.choose("EXIT")
        assert not handheld.panel.lit


@pytest.mark.long
@pytest.mark.parametrize("board", ["pico_game_boy", "display_pack_2"])
def test_a_board_with_few_buttons_can_be_given_the_half_turn(board):
    with Handheld(board) as handheld:
        handheld.choose("OPTIONS", "BUTTONS", "ROTATE 180")
        handheld.tap("b" if "left" in handheld.board.buttons else "x", LONG)
        handheld.click("b", "b")
        game = handheld.play()
        handheld.set_well(pieces="T")
        handheld.do(keys.HALF_TURN)
        assert game.piece.pose is game.piece.shape.poses[2]


@pytest.mark.long
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("board", ONE_OF_EACH_SIZE)
def test_every_mode_s_play_screen_is_complete_even_with_the_largest_figures(board, mode):
    with Handheld(board) as handheld:
        handheld.set_options({"meter": 1})
        game = handheld.start(mode, seed=1, **({"width": 13} if mode == "custom" else {}))
        game.score.total = 99_999_999
        handheld.fresh_redraw()
        left, right = SIDE_CARDS.get(mode, LEVEL_CARDS)
        words = ["NEXT", "FPS", *left] + ["HOLD"] * game.rules.hold
        words += right if handheld.layout.has_right_figures else []
        assert [word for word in words if not handheld.shows(word)] == []
        rows = game.rules.height + (not game.rules.spawn_inside)
        assert handheld.well().shape == (rows, game.rules.width)
