import itertools
from contextlib import contextmanager

import pygame
import pytest
from pygame.event import Event

from stackwell.controls.keymap import ACTION_NAMES, Keymap
from stackwell_host.boards import board_names, load_board
from stackwell_host.sim import layout
from stackwell_host.sim.controls import bindings_for
from stackwell_host.sim.desktop.legend import Legend
from stackwell_host.sim.desktop.session import Session
from tests.sim.sketches import DRIVER, FOREVER, TEST_CARD, log_of, sketch

WATCH = """
for name, number in board.BUTTONS.items():
    def note(pin, name=name):
        log.append((name + "+-"[pin()], time.ticks_us()))
    Pin(number, Pin.IN, Pin.PULL_UP).irq(note, hard=True)
"""


@pytest.fixture(autouse=True)
def _unseen_and_unheard(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@contextmanager
def opened(*parts, board="waveshare_lcd_1_3", **options):
    with sketch(*parts, FOREVER, board=board, extras=True) as device:
        device.run(400)
        session = Session(device, **options)
        try:
            yield device, session
        finally:
            session.close()


def down(key):
    return Event(pygame.KEYDOWN, key=key)


def up(key):
    return Event(pygame.KEYUP, key=key)


def timed_edges(*events, board="waveshare_lcd_1_3"):
    with opened(WATCH, board=board, mute=True) as (device, session):
        for event in (*events, down(pygame.K_q)):
            pygame.event.post(event)
        session.run()
        device.run(100)
        return log_of(device)


def edges(*events, **options):
    return " ".join(name for name, _ in timed_edges(*events, **options))


@pytest.mark.parametrize(
    ("board", "keys", "expected"),
    [
        ("waveshare_lcd_1_3", "left up z x d space p escape", "left up b a press x y menu"),
        ("waveshare_lcd_1_3", "a return", "b a"),
        ("pico_game_boy", "space p d", "a b menu"),
        ("display_pack_2", "left right p s space", "b y menu a x"),
    ],
)
def test_keys_press_the_board_s_buttons(board, keys, expected):
    presses = [down(getattr(pygame, f"K_{k.upper() if k[1:] else k}")) for k in keys.split()]
    assert edges(*presses, board=board).replace("+", "") == expected


@pytest.mark.parametrize("name", board_names())
def test_the_card_names_what_the_game_does_by_default(name):
    board = load_board(name)
    keymap = Keymap({button: button for button in board.buttons})
    game = {title: keymap.describe(keymap.gestures[action]) for action, title in ACTION_NAMES}
    card = {}
    for binding in bindings_for(board):
        buttons = "+".join(binding.buttons).upper()
        card[binding.action.removeprefix("move ").upper()] = buttons
        for note in binding.notes:
            if note.startswith("long: "):
                card[note.removeprefix("long: ").upper()] = f"LONG {buttons}"
    card.pop("SELECT")
    if "PAUSE" not in card:
        del game["PAUSE"]  # the window pauses these boards through `menu`
    assert card == {title: gesture for title, gesture in game.items() if gesture != "-"}


def test_two_keys_on_one_button_do_not_release_each_other():
    both = down(pygame.K_s), down(pygame.K_x), up(pygame.K_s)
    assert edges(*both) == "a+"
    assert edges(*both, up(pygame.K_x)) == "a+ a-"


def test_taps_in_one_batch_keep_their_order_and_last_6_ms():
    tap = down(pygame.K_LEFT), up(pygame.K_LEFT)
    names, times = zip(*timed_edges(*tap, *tap, down(pygame.K_UP)), strict=True)
    assert names == ("left+", "left-", "left+", "left-", "up+")
    assert all(later - earlier >= 6000 for earlier, later in itertools.pairwise(times[:4]))


def test_losing_focus_lets_go_and_taps_the_lid():
    assert edges(down(pygame.K_LEFT), Event(pygame.WINDOWFOCUSLOST)) == "left+ left- lid+ lid-"


def test_an_unplugged_gamepad_lets_go():
    press = Event(pygame.CONTROLLERBUTTONDOWN, instance_id=7, button=pygame.CONTROLLER_BUTTON_B)
    gone = Event(pygame.JOYDEVICEREMOVED, instance_id=7)
    assert edges(down(pygame.K_LEFT), press, gone) == "left+ b+ b-"


def test_the_stick_neither_chatters_nor_slips_into_a_hard_drop():
    moves = (0, 0.7), (0, 0.55), (0, 0.65), (1, -0.7), (1, 0), (0, 0.1)
    events = [
        Event(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=axis, value=int(value * 32767))
        for axis, value in moves
    ]
    assert edges(*events) == "right+ right-"


def test_a_plain_joystick_works_by_its_hat():
    moves = [Event(pygame.JOYHATMOTION, instance_id=7, value=to) for to in ((-1, 0), (0, -1))]
    assert edges(*moves) == "left+ left- down+"


def test_power_off_ends_the_session():
    code = "time.sleep_ms(410); Pin(board.POWER_OFF, Pin.OUT, value=1)"
    with opened(code) as (device, session):
        session.run(until_ms=3000)
        assert device.ms < 3000
        assert not device.powered


@pytest.mark.parametrize(("duty", "level"), [(65535, 255), (14386, 128)])
def test_the_window_shows_the_panel_crisply_at_the_backlight_s_level(duty, level):
    light = f"PWM(Pin(board.BACKLIGHT), freq=1000, duty_u16={duty})"
    with opened(DRIVER, TEST_CARD, light, scale=3) as (device, session):
        session.run(until_ms=device.ms + 1)
        pixels = pygame.surfarray.array3d(session._window._window.get_surface())
    counts = [(pixels == colour).all(axis=2).sum() for colour in ((level, 0, 0), (level,) * 3)]
    assert counts == [6 * 9, (240 * 240 - 18) * 9]


def test_with_no_sound_device_it_says_so_and_plays_on(monkeypatch, capsys):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    with opened(WATCH) as (device, session):
        session.run(until_ms=430)
        assert device.ms >= 430
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize("name", board_names())
@pytest.mark.parametrize("window", [(640, 480), (1280, 720), (1920, 1080), (3840, 2160)])
def test_screen_and_keys_fit_side_by_side(name, window):
    board = load_board(name)
    size = Legend(board, bindings_for(board)).size
    screen, card = layout.arrange(window, (board.width, board.height), size)
    assert 0 <= screen.x < screen.x + board.width * screen.scale < card.x
    assert card.x + size[0] * card.scale <= window[0]
    assert min(screen.y, card.y) >= 0


@pytest.mark.parametrize("scale", [1, 2, 3, 5])
@pytest.mark.parametrize("screen", [(240, 240), (240, 135), (160, 128), (320, 240)])
def test_a_window_opens_at_the_scale_asked_for(screen, scale):
    card = (150, 239)
    placed, keys = layout.arrange(layout.window_size(screen, card, scale), screen, card)
    assert placed.scale == scale
    assert keys is not None
