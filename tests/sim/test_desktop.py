import itertools
from contextlib import contextmanager

import pygame
import pytest
from pygame.event import Event

from stackwell_host.boards import board_names, load_board
from stackwell_host.sim import layout
from stackwell_host.sim.desktop import key_screen, legend
from stackwell_host.sim.desktop.canvas import ACCENT
from stackwell_host.sim.desktop.session import Session
from stackwell_host.sim.key_codes import KEYS
from tests.sim.key_events import axis, down, pad_button, taps, unplug, up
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


def send(session, *events):
    for event in (*events, Event(pygame.QUIT)):
        pygame.event.post(event)
    session._open = True
    session.run()


def timed_edges(*events, board="waveshare_lcd_1_3"):
    with opened(WATCH, board=board, mute=True) as (device, session):
        send(session, *events)
        device.run(100)
        return log_of(device)


def edges(*events, **options):
    return " ".join(name for name, _ in timed_edges(*events, **options))


TO_HANDHELD = taps("F1 ArrowUp ArrowRight Enter F1")


@pytest.mark.parametrize(
    ("board", "keys", "expected"),
    [
        ("waveshare_lcd_1_3", "ArrowLeft ArrowUp KeyZ KeyX KeyD", "left up b a press"),
        ("waveshare_lcd_1_3", "Space KeyP Escape KeyA Enter", "x y menu b a"),
        ("pico_game_boy", "Space KeyP KeyD", "a b menu key_rotate_180"),
        ("display_pack_2", "ArrowLeft ArrowRight KeyP KeyS Space", "b y menu a x"),
    ],
)
def test_the_handheld_preset_presses_the_board_s_buttons(board, keys, expected):
    pressed = edges(*TO_HANDHELD, *map(down, keys.split()), board=board)
    assert pressed.removeprefix("lid+ lid- ").replace("+", "") == expected


def test_two_keys_on_one_button_do_not_release_each_other():
    both = down("KeyC"), down("ShiftLeft"), up("KeyC")
    assert edges(*both) == "key_hold+"
    assert edges(*both, up("ShiftLeft")) == "key_hold+ key_hold-"


def test_taps_in_one_batch_keep_their_order_and_last_6_ms():
    names, times = zip(*timed_edges(*taps("ArrowLeft ArrowLeft"), down("Space")), strict=True)
    assert names == ("key_left+", "key_left-", "key_left+", "key_left-", "key_hard_drop+")
    assert all(later - earlier >= 6000 for earlier, later in itertools.pairwise(times[:4]))


@pytest.mark.parametrize("away", [Event(pygame.WINDOWFOCUSLOST), down("F1")])
def test_losing_focus_or_changing_keys_lets_go_and_taps_the_lid(away):
    assert edges(down("ArrowLeft"), away) == "key_left+ key_left- lid+ lid-"


def test_unplugging_pauses_only_for_the_gamepad_in_use():
    press = pad_button("X")
    assert edges(press, unplug()) == "key_freeze+ key_freeze- lid+ lid-"
    assert edges(press, unplug(pad=8)) == "key_freeze+"
    assert edges(press, down("KeyC"), unplug()) == "key_freeze+ key_hold+ key_freeze-"


def test_the_stick_neither_chatters_nor_slips_into_a_hard_drop():
    moves = (0, 0.7), (0, 0.55), (0, 0.65), (1, -0.7), (1, 0), (0, 0.1)
    assert edges(*(axis(*move) for move in moves)) == "key_right+ key_right-"


def test_a_trigger_is_a_button_that_does_not_chatter():
    moves = (axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, to) for to in (0.5, 0.7, 0.5, 0.7, 0))
    assert edges(*moves) == "key_undo+ key_undo-"


def test_a_plain_joystick_works_by_its_hat_and_numbered_buttons():
    moves = [Event(pygame.JOYHATMOTION, instance_id=7, value=to) for to in ((-1, 0), (0, -1))]
    start = Event(pygame.JOYBUTTONDOWN, instance_id=7, button=9)
    assert edges(*moves, start) == "key_left+ key_left- key_soft_drop+ menu+"


def test_ctrl_q_quits_and_no_bare_key_does():
    with opened(mute=True) as (_, session):
        for code in KEYS:
            session._handle(down(code))
        assert session._open
        session._handle(down("KeyQ", pygame.KMOD_LCTRL))
        assert not session._open


def test_a_click_on_the_card_opens_the_editor_and_the_game_comes_back_after():
    def click(x, y):
        return Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(x, y))

    with opened(DRIVER, TEST_CARD, mute=True, scale=2) as (_, session):
        send(session)
        surface = session._window._window.get_surface()
        before = pygame.surfarray.array3d(surface)
        send(session, click(100, 100))
        assert session._inputs.editor is None
        send(session, click(600, 100))
        area, box = key_screen._area(surface.get_size()), key_screen._box((3, 0))
        corner = area.x + 2 * (box.x + 3), area.y + 2 * (box.y + 3)
        send(session, click(*corner))
        assert (session._inputs.editor.row, session._inputs.editor.waiting) == (3, True)
        assert surface.get_at(corner)[:3] == ACCENT
        send(session, down("F1"))
        assert (pygame.surfarray.array3d(surface) == before).all()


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
    size = legend.SIZE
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
