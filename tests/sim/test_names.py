"""Every word that names a button is true: press what it names, and that happens."""

import itertools
import re
from pathlib import Path

import pygame
import pytest

import stackwell
from stackwell.controls import actions, pad
from stackwell.engine import keys
from stackwell_host.sim.device import Device
from tests.device.tour import name_of, tour
from tests.link.peer import link_screens
from tests.sim.players import REBOUND, AtGamepad, AtKeyboard, Player

PLAYERS = {
    "keys": lambda: AtKeyboard("sprig"),
    "rebound keys": lambda: AtKeyboard("waveshare_lcd_1_44", keys=REBOUND),
    "gamepad": lambda: AtGamepad("sprig"),
    "handheld preset": lambda: AtKeyboard("sprig", "handheld"),
    "handheld preset, four buttons": lambda: AtKeyboard("waveshare_lcd_1_44", "handheld"),
    "handheld preset, gamepad": lambda: AtGamepad("pico_game_boy", "handheld"),
    "board": lambda: Player("sprig"),
    "board, four buttons": lambda: Player("waveshare_lcd_1_44"),
}
EVERY_PLAYER = pytest.mark.parametrize("player", PLAYERS, indirect=True)
ROLES = {"select": [pad.SELECT], "back": [pad.BACK], "up": [pad.UP], "down": [pad.DOWN]}
ROLES |= {"menu_left": [pad.LEFT, pad.DOWN], "menu_right": [pad.RIGHT, pad.UP]}
ROLES |= {"value_down": [pad.LEFT, pad.SELECT]}
# Each with a mode in which it acts.
ACTIONS = {
    "left": (keys.LEFT, "freeze"),
    "right": (keys.RIGHT, "freeze"),
    "soft_drop": (keys.SOFT_DROP, "freeze"),
    "hard_drop": (keys.HARD_DROP, "freeze"),
    "rotate_right": (keys.CLOCKWISE, "freeze"),
    "rotate_left": (keys.ANTICLOCKWISE, "freeze"),
    "rotate_180": (keys.HALF_TURN, "freeze"),
    "hold": (keys.HOLD, "freeze"),
    "pause": (actions.PAUSE, "freeze"),
    "freeze": (keys.MODE_KEY, "freeze"),
    "retry": (actions.RETRY, "sprint"),
    "undo": (actions.UNDO, "practice"),
    "redo": (actions.REDO, "practice"),
    "reset": (actions.RESET, "practice"),
}


@pytest.fixture
def player(request, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    with PLAYERS[request.param]() as player:
        yield player
    pygame.quit()


def to_title(handheld):
    handheld.shell.navigation.switch("home.title.Title")
    handheld.ticks(2)
    handheld.ready()


def named(handheld, pattern):
    """The name that stands in the pattern's group, in a text on the screen."""
    handheld.ready()
    [name] = [found[1] for text in handheld.text() if (found := re.search(pattern, text))]
    return name


def assert_plays(player, names):
    """Press each of these, by its word, in a game where it acts."""
    handheld = player.handheld
    for mode in dict.fromkeys(ACTIONS[word][1] for word in names):
        to_title(handheld)
        handheld.shell.files.delete("game0.sav")
        if mode == "practice":
            handheld.choose("MODES", "PRACTICE", "START")
            handheld.await_play()
        else:
            handheld.start(mode)
        heard = []
        handheld.shell.screen.gestures.on_press = heard.append
        for word, name in names.items():
            if ACTIONS[word][1] == mode:
                heard.clear()
                player.press(name, names.get("pause"))
                assert heard[-1:] == [ACTIONS[word][0]], (word, name)


def overhear_names(handheld):
    """Returns a dict that gains the name of each word, as the screens ask for them."""
    names = {}

    def watch(module):
        name_buttons = module.name_buttons

        def overheard(keymap, text):
            for word in re.findall(r"\{(\w+)\}", text):
                names[word] = name_buttons(keymap, f"{{{word}}}")
            return name_buttons(keymap, text)

        module.name_buttons = overheard

    handheld._loader.on_load["stackwell.menus.action_names"] = watch
    handheld._loader.modules.pop("stackwell.menus.action_names", None)
    return names


def role_heard(player, name):
    """The screen is kept from acting, so that the tour can go on from it."""
    shell, heard = player.handheld.shell, []
    screen = shell.screen
    screen.press = heard.append
    player.press(name)
    del screen.press
    [button] = heard
    return shell.profile.keymap.menu_roles[button]


@pytest.mark.parametrize(
    "player",
    [pytest.param(it, marks=() if it == "rebound keys" else pytest.mark.long) for it in PLAYERS],
    indirect=True,
)
def test_what_any_screen_names_does_that(player):
    handheld = player.handheld
    handheld.frontend.has_editor = False  # so that the tour reaches BUTTONS
    names, in_play, screens = overhear_names(handheld), {}, set()
    for screen in tour(handheld):
        assert not re.search(r"[{}]|(PRESS|TAP|HOLD) [ABXY]\b", "\n".join(handheld.text()))
        for word, name in list(names.items()):
            if word in ACTIONS:
                in_play |= {word: name} if name != "-" else {}
            elif not getattr(screen, "gestures", None):
                screens.add(name_of(handheld))
                assert role_heard(player, name) in ROLES[word], (name_of(handheld), word, name)
        names.clear()
    assert screens >= {"Help", "Initials", "Lobby", "Replays", "Statistics"}
    assert set(in_play) >= set(ACTIONS) - {"rotate_180"}
    assert_plays(player, in_play)


def test_no_screen_names_a_button_by_itself():
    sources = Path(stackwell.__file__).parent.rglob("*.py")
    describers = {path.name for path in sources if ".describe(" in path.read_text("utf-8")}
    assert describers == {"keymap.py", "action_names.py", "buttons.py"}


@EVERY_PLAYER
def test_help_is_true(player):
    handheld = player.handheld
    handheld.choose("HELP")
    more, back = named(handheld, "^(.+): MORE"), named(handheld, "MORE +(.+): BACK")
    texts = handheld.text()
    player.press(more)
    assert handheld.shows("HELP 2/2")
    texts += handheld.text()
    player.press(back)
    assert handheld.screen == "title"
    labels = {word.replace("_", " ").upper(): word for word in ACTIONS}
    pairs = itertools.pairwise(texts[1:])
    names = {labels[label]: name for label, name in reversed(list(pairs)) if label in labels}
    # An arrow's name is also a label.
    names |= {"left": texts[2], "right": texts[4]}
    assert set(names) >= set(ACTIONS) - {"rotate_180"}
    assert_plays(player, names)


@EVERY_PLAYER
def test_a_replay_s_keys_are_true(player):
    handheld = player.handheld
    handheld.play()
    handheld.top_out()
    handheld.wait_for(lambda: name_of(handheld) == "Results", step_ms=50)
    to_title(handheld)
    handheld.choose("REPLAYS")
    pauses, faster = named(handheld, "^(.+) PAUSES"), named(handheld, ", (.+) SPEEDS UP")
    handheld.choose("LAST GAME")
    player.press(faster)
    assert handheld.shows("2X")
    player.press(pauses)
    lines = [line.decode() for line in handheld.shell.screen.view._call_out.label]
    assert lines[0] == "PAUSED" and all(map(handheld.shows, lines))
    forward, menu = re.fullmatch(r"PAUSED .*?(\S+) STEP (.+) MENU", " ".join(lines)).groups()
    seeker = handheld.shell.screen.seeker
    place = seeker.place
    player.press({">": "RIGHT" if handheld.frontend.can_type else faster}.get(forward, forward))
    handheld.wait_for(lambda: seeker.place > place)
    player.press(menu)
    handheld.choose("STATISTICS")
    player.press(named(handheld, "(.+) GOES BACK"))
    assert name_of(handheld) == "ReplayMenu"


@pytest.mark.parametrize("player", ["rebound keys", "gamepad"], indirect=True)
def test_the_link_s_ways_out_are_true(player):
    handheld = player.handheld
    handheld.choose("MODES", "VERSUS", "LINK")
    player.press(named(handheld, "(.+): CANCEL"))
    assert handheld.screen == "title"
    for scene in link_screens(handheld):
        if scene == "link-lost":
            player.press(named(handheld, "(.+): MENU"))
            assert name_of(handheld) == "LinkPause"
            return
    pytest.fail("the link was never lost")


@pytest.mark.parametrize("player", ["keys"], indirect=True)
def test_the_names_follow_what_was_last_used(player):
    handheld = player.handheld
    handheld.choose("HELP")
    assert handheld.shows("ENTER: MORE   ESC: BACK") and handheld.shows("SPACE")
    AtGamepad.switch(player, "LS", True)
    handheld.ticks(2)
    handheld.ready()
    assert handheld.shows("A: MORE   B: BACK") and not handheld.shows("SPACE")


def test_a_device_with_extras_has_the_standard_preset_s_names():
    with Device("sprig", extras=True) as device:
        device.choose("HELP")
        text = device.text()
        assert text[text.index("HARD DROP") + 1] == "SPACE"
        assert text[text.index("ROTATE RIGHT") + 1] == "UP"
