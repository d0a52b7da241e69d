"""The desktop's keys in the real game: the presets, rebinding, and the card that follows."""

import json
import random

import pygame
import pytest

from stackwell.controls import pad
from stackwell.controls.actions import PAUSE
from stackwell.controls.gestures import CHORD
from stackwell.controls.keymap import Keymap
from stackwell.engine import keys
from stackwell_host.boards import board_names, load_board
from stackwell_host.errors import UserError
from stackwell_host.sim import key_file
from stackwell_host.sim.circuit import with_extras
from stackwell_host.sim.desktop import legend
from stackwell_host.sim.desktop.inputs import Inputs
from stackwell_host.sim.device import Device
from stackwell_host.sim.key_bindings import KINDS, KeyBindings, names_of
from stackwell_host.sim.key_codes import CODES, KEYS
from stackwell_host.sim.key_editor import KeyEditor
from stackwell_host.sim.key_presets import GAMEPAD_BUTTONS, PRESET_NAMES, presets
from tests.device.handheld import Handheld
from tests.sim.key_events import down, pad_taps, taps, unplug

ENGINE_KEYS = {
    "left": keys.LEFT,
    "right": keys.RIGHT,
    "soft_drop": keys.SOFT_DROP,
    "hard_drop": keys.HARD_DROP,
    "rotate_right": keys.CLOCKWISE,
    "rotate_left": keys.ANTICLOCKWISE,
    "rotate_180": keys.HALF_TURN,
    "hold": keys.HOLD,
}


@pytest.fixture(autouse=True)
def _display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    yield
    pygame.quit()


class Desk:
    """A device under the desktop's inputs, in virtual time."""

    def __init__(self, device):
        self.device = device
        self.path = device.data_dir / key_file.NAME
        self.reopen()

    def reopen(self):
        self.inputs = Inputs(self.device, self.path)

    def send(self, events):
        for event in events:
            self.inputs.handle(event)
            self.device.run(10)
            self.device.settle()
            self.inputs.follow_game()
        self.device.ready()

    def type(self, codes):
        self.send(taps(codes))

    def start_game(self):
        """Returns a list that gains each key that the engine is then sent."""
        self.type("Enter")
        self.device.run(2500)
        game, pressed = self.device.game, []
        press = type(game).press
        type(game).press = lambda game, key: (pressed.append(key), press(game, key))[1]
        return pressed

    def caps(self, action):
        card = legend.card_for(self.device.board, self.inputs)
        return next(list(row.caps) for row in card.rows + card.window_keys if row.action == action)


@pytest.fixture
def game():
    with Handheld("sprig", extras=True) as device:
        yield Desk(device)


@pytest.fixture
def desk():
    with Device(extras=True, main="") as device:
        yield Desk(device)


def clashes(rows):
    return [
        (one.action, other.action)
        for index, one in enumerate(rows)
        for other in rows[:index]
        for kind in KINDS
        if set(names_of(one, kind)) & set(names_of(other, kind))
        and {one.scope, other.scope} != {"play", "menus"}
    ]


def menus_work(bindings):
    """On a board with a D-pad: whether keys and gamepad can each move, select and go back."""
    roles = pad.menu_roles(True)

    def role(kind, name):
        pressed = bindings.buttons(kind, name, "menus")
        return roles[pad.NAMES.index(pressed[0])] if pressed else None

    ways = {"Up": pad.UP, "Down": pad.DOWN, "Left": pad.LEFT, "Right": pad.RIGHT}
    arrows = all(role("keys", f"Arrow{it}") == role("gamepad", it) == ways[it] for it in ways)
    every = {"keys": KEYS, "gamepad": (*GAMEPAD_BUTTONS, "#15")}
    reached = [{role(kind, name) for name in every[kind]} for kind in KINDS]
    return arrows and all({pad.SELECT, pad.BACK} <= each for each in reached)


@pytest.mark.parametrize("board", ["sprig", "display_pack_2"])
def test_the_genre_s_keys_play_the_game(board):
    with Handheld(board, extras=True) as device:
        desk = Desk(device)
        pressed = desk.start_game()
        desk.type("ArrowLeft ArrowRight ArrowDown Space ArrowUp KeyX KeyZ KeyA KeyC ShiftLeft")
        desk.type("Enter Backspace KeyQ")
        expected = "left right soft_drop hard_drop rotate_right rotate_right rotate_left"
        assert pressed == [ENGINE_KEYS[it] for it in f"{expected} rotate_180 hold hold".split()]
        desk.type("Escape")
        assert device.screen == "pause"


def test_arrows_enter_and_both_back_keys_work_the_menus(game):
    for back in "Escape", "Backspace":
        start = game.device.shell.screen.menu.cursor
        game.type("ArrowDown ArrowDown ArrowUp Space KeyX KeyZ")
        assert game.device.shell.screen.menu.cursor == start + 1
        game.type("Enter")
        assert game.device.screen != "title"
        game.type(back)
        assert game.device.screen == "title"


def test_unplugging_pauses_and_the_press_that_continues_does_not_rotate(game):
    pressed = game.start_game()
    for leave in "A", "B":
        game.send([*pad_taps("DPAD_LEFT"), unplug()])
        game.device.ready()
        assert game.device.screen == "pause"
        game.send(pad_taps(leave))
        game.device.run(2500)
        assert game.device.screen == "play"
    assert pressed == [keys.LEFT, keys.LEFT]


@pytest.mark.parametrize("preset", PRESET_NAMES)
@pytest.mark.parametrize("name", board_names())
def test_every_action_has_a_key_of_its_own_on_every_board(name, preset):
    board = with_extras(load_board(name))
    rows = presets(board)[preset]
    wanted = {*ENGINE_KEYS, "freeze", "retry", "undo", "redo", "reset", "pause", "select"}
    assert wanted <= {row.action for row in rows}
    assert not clashes(rows)
    for row in rows:
        assert row.keys and set(row.keys) <= set(KEYS)
        assert set(row.gamepad) <= set(GAMEPAD_BUTTONS)
        assert set(row.buttons) <= set(board.button_names)


@pytest.mark.parametrize("name", board_names())
def test_the_handheld_preset_names_what_the_game_does_by_default(name):
    board = with_extras(load_board(name))
    keymap = Keymap({button: button for button in board.button_names})
    actions = ENGINE_KEYS | {"pause_button": PAUSE}
    for row in presets(board)["handheld"]:
        if row.action in actions and row.buttons != (f"key_{row.action}",):
            buttons = tuple(map(pad.NAMES.index, row.buttons))
            [gesture] = [CHORD] if buttons == keymap.pair else buttons
            assert keymap.actions()[gesture] == actions[row.action]


def test_positions_are_sdl_s_scancodes():
    assert len(CODES) == len(KEYS)
    names = {"Enter": "RETURN", "Backquote": "GRAVE", "Quote": "APOSTROPHE", "Numpad0": "KP_0"}
    names |= {"ArrowUp": "UP", "ArrowLeft": "LEFT", "NumpadAdd": "KP_PLUS", "KeyZ": "Z"}
    names |= {"IntlBackslash": "NONUSBACKSLASH", "ShiftRight": "RSHIFT", "MetaRight": "RGUI"}
    names |= {code: code.upper() for code in ("Tab", "Backslash", "CapsLock", "F12", "End")}
    for code, name in names.items():
        assert CODES[getattr(pygame, f"KSCAN_{name}")] == code


def test_a_rebound_key_plays_is_kept_and_is_on_the_card(game):
    game.type("F1 Enter KeyJ ArrowRight Enter Numpad4 Escape")
    game.reopen()
    assert game.caps("MOVE LEFT") == ["J", "NUM 4"]
    pressed = game.start_game()
    game.type("ArrowLeft KeyJ Numpad4")
    assert pressed == [keys.LEFT, keys.LEFT]


def test_a_gamepad_rebinds_itself_and_the_card_shows_its_buttons(desk):
    desk.type("F1")
    desk.send(pad_taps("DPAD_LEFT A LEFTSTICK B"))
    desk.reopen()
    desk.send(pad_taps("LEFTSTICK")[:1])
    assert list(desk.inputs.controls.held.values()) == [("key_left",)]
    assert desk.caps("MOVE LEFT")[1:] == ["LS"]


def test_a_key_is_taken_from_its_old_action_but_shared_with_menus(desk):
    desk.type("F1 ArrowDown ArrowDown ArrowDown Enter ArrowUp")
    assert desk.inputs.editor.message == "taken from rotate right"
    desk.reopen()
    assert desk.inputs.bindings.buttons("keys", "ArrowUp", "play") == ("key_hard_drop",)
    assert desk.inputs.bindings.buttons("keys", "ArrowUp", "menus") == ("key_up",)
    assert desk.caps("ROTATE RIGHT") == ["X"]


@pytest.mark.parametrize("preset", PRESET_NAMES)
def test_swapped_drop_keys_play_swapped_and_leave_the_menus_alone(game, preset):
    swapped = {"soft_drop": ["ArrowUp"], "hard_drop": ["ArrowDown"], "menu_up": [], "select": []}
    game.path.write_text(json.dumps({"preset": preset, "keys": {preset: swapped}}))
    game.reopen()
    menu = game.device.shell.screen.menu
    game.type("ArrowDown ArrowDown ArrowUp")
    assert menu.cursor == 1
    game.type("ArrowUp")
    pressed = game.start_game()
    game.type("ArrowUp ArrowDown")
    assert pressed == [keys.SOFT_DROP, keys.HARD_DROP]


def test_select_and_back_change_places_and_neither_is_left_without_a_key(desk):
    desk.type("F1 ArrowUp ArrowUp Delete")
    assert desk.inputs.editor.message == "the menus need a key for back"
    desk.type("Enter ArrowLeft")
    assert desk.inputs.editor.message == "the arrows always move in menus"
    desk.send(pad_taps("DPAD_LEFT DPAD_LEFT DPAD_LEFT A A"))
    desk.reopen()
    assert desk.inputs.bindings.buttons("gamepad", "A", "menus") == ("key_back",)
    assert desk.inputs.bindings.buttons("gamepad", "B", "menus") == ("key_select",)


def test_start_begins_a_game_from_the_title_and_then_pauses_it(game):
    for screen in "play", "pause":
        game.send(pad_taps("START"))
        game.device.run(2500)
        assert game.device.screen == screen


def test_escape_cancels_except_for_pause(desk):
    desk.type("F1 Enter Escape")
    assert desk.inputs.editor and not desk.path.exists()
    desk.type("ArrowUp " * 5 + "Enter KeyP")
    assert desk.caps("PAUSE, BACK") == ["P"]
    desk.type("Enter Escape")
    assert desk.caps("PAUSE, BACK") == ["ESC"]


def test_each_preset_keeps_its_changes_until_its_defaults_are_asked_for_twice(desk):
    desk.type("F1 Enter KeyJ ArrowUp ArrowRight Enter ArrowDown Enter KeyK")
    desk.reopen()
    assert desk.caps("MOVE LEFT")[1:] == ["K"]
    desk.type("F1 ArrowUp ArrowRight ArrowRight Enter Escape")
    assert desk.caps("MOVE LEFT")[1:] == ["K"]
    desk.type("Enter Enter")
    assert desk.caps("MOVE LEFT")[1:] == []
    desk.type("ArrowLeft ArrowLeft Enter")
    assert desk.caps("MOVE LEFT") == ["J"]


@pytest.mark.parametrize("seed", range(4))
def test_any_editing_reloads_the_same_and_never_doubles_a_key(seed, tmp_path):
    chance, path = random.Random(seed), tmp_path / key_file.NAME
    board, other = (with_extras(load_board(name)) for name in ("sprig", "display_pack_2"))
    bindings = KeyBindings(board, key_file.Choices())
    editor = KeyEditor(bindings, lambda: None)
    for _ in range(60):
        editor.click((chance.randrange(-1, len(bindings.rows)), chance.randrange(4)))
        editor.press("keys", chance.choice(["ArrowUp", "KeyA", "KeyX", "Enter", "Space", "KeyJ"]))
        editor.press("gamepad", chance.choice(["A", "X", "Up", "#15"]))
        key_file.save(path, bindings.choices)
        assert KeyBindings(board, key_file.load(path)).rows == bindings.rows
        assert not clashes(bindings.rows)
        assert menus_work(bindings)
        assert not clashes(KeyBindings(other, key_file.load(path)).rows)


@pytest.mark.parametrize(
    ("typed", "rotate_left", "quit_key", "quit_label"),
    [
        ({"KeyZ": "w", "KeyA": "q", "KeyQ": "a"}, "W", "KeyA", "CTRL+Q"),
        ({"KeyZ": "ζ", "KeyQ": ";"}, "ζ".upper(), "KeyQ", "CTRL+;"),
        ({"KeyZ": "ז", "KeyQ": "/"}, "ז", "KeyQ", "CTRL+/"),
        ({"KeyZ": "ß", "KeyQ": "q"}, "ß", "KeyQ", "CTRL+Q"),
    ],
)
def test_the_card_follows_the_layout(desk, monkeypatch, typed, rotate_left, quit_key, quit_label):
    scancodes = [0] * 0x3000
    for code, character in typed.items():
        scancodes[ord(character)] = KEYS[code].usage
    monkeypatch.setattr(pygame.key, "ScancodeWrapper", lambda _: scancodes)
    desk.send([pygame.Event(pygame.KEYMAPCHANGED)])
    assert desk.caps("ROTATE LEFT") + desk.caps("QUIT") == [rotate_left, quit_label]
    assert desk.inputs.is_quit(down(quit_key, pygame.KMOD_LCTRL))
    assert legend.draw(legend.card_for(desk.device.board, desk.inputs), 1).size == legend.SIZE


def test_sdl_s_own_layout_is_read(desk):
    assert desk.inputs.keyboard.typed["KeyZ"] == "z"


def test_ctrl_and_q_do_not_quit_when_both_are_keys_of_the_game(desk):
    quit_event = down("KeyQ", pygame.KMOD_LCTRL)
    desk.type("F1 Enter ControlLeft F1")
    desk.send([down("ControlLeft")])
    assert desk.inputs.is_quit(quit_event)
    desk.type("F1 ArrowDown Enter KeyQ F1")
    desk.send([down("ControlLeft")])
    assert not desk.inputs.is_quit(quit_event)


def test_a_failed_save_is_shown_and_the_key_still_works(desk):
    desk.path.mkdir()
    desk.type("F1 Enter KeyJ")
    assert desk.inputs.editor.message.startswith("not saved")
    assert desk.caps("MOVE LEFT") == ["J"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"preset": ', "line 1"),
        ("[]", "not a JSON object"),
        ('{"version": 2}', "version is 2"),
        ('{"preset": "wasd"}', "standard or handheld"),
        ('{"key": {}}', "'key' is not a setting"),
        ('{"keys": {"standard": {"hold": "KeyC"}}}', "keys.standard.hold is not a list"),
        ('{"keys": {"standard": {"hold": ["c"]}}}', "cannot be 'c'"),
        ('{"keys": {"standard": {"hold": ["F1"]}}}', "cannot be 'F1'"),
        ('{"gamepad": {"standard": {"hold": [4]}}}', "cannot be 4"),
        pytest.param(" " * 70_000, "over 64 KB", id="large"),
    ],
)
def test_a_bad_file_is_refused_and_left_alone(desk, content, cause):
    desk.path.write_text(content)
    with pytest.raises(UserError, match=rf"keys\.json.*{cause}"):
        desk.reopen()
    assert desk.path.read_text() == content


def test_version_1_opens_and_an_action_of_a_later_release_survives_a_save(desk):
    stored = {"version": 1, "keys": {"standard": {"hold": ["Tab"], "later": ["KeyL"]}}}
    desk.path.write_text(json.dumps(stored), encoding="utf-8-sig")
    desk.reopen()
    desk.type("F1 Enter KeyJ")
    assert desk.caps("HOLD") == ["TAB"]
    assert json.loads(desk.path.read_text())["keys"]["standard"]["later"] == ["KeyL"]
