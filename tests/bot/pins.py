"""The built-in player at a simulated handheld's buttons, for any mode and any board."""

from stackwell.bot.player import NO_KEY, SLICES_PER_TICK, Bot
from stackwell.controls.actions import PAUSE, RETRY
from stackwell.controls.gestures import CHORD, LONG, WITH_PAUSE
from stackwell.controls.pad import NAMES, NOTHING
from stackwell.engine.game import OVER

# A whole tap takes less than a tick, and leaves the contact open for longer than the debounce.
TAP_MS = 4
REST_MS = 6
LONG_MS = 230
LONG_CHORD_MS = 530
POLL_MS = 4


def shell_of(device):
    return device.module("stackwell_fw.app").shell


def game_of(device):
    """The game on the screen, or None in a menu."""
    return getattr(shell_of(device).screen, "game", None)


def perform(device, key):
    """Make the gesture that this handheld's keymap gives an engine key or another action."""
    keymap = shell_of(device).profile.keymap
    gesture, pause = keymap.gestures[key], keymap.gestures[PAUSE]
    if key == RETRY and gesture == NOTHING:
        buttons = _begin(device, keymap, pause)
        device.run(LONG_CHORD_MS)
    elif gesture & WITH_PAUSE:
        buttons = _begin(device, keymap, pause)
        _end(device, _begin(device, keymap, gesture ^ WITH_PAUSE))
    else:
        buttons = _begin(device, keymap, gesture)
    _end(device, buttons)


def deliver(device):
    """A keyboard hands a key over only after its next scan."""
    if keyboard := device.circuit.keyboard:
        device.run(1)
        while keyboard.has_news():
            device.run(1)


def _begin(device, keymap, gesture):
    chord = gesture & ~LONG == CHORD
    buttons = [NAMES[button] for button in (keymap.pair if chord else [gesture & ~LONG])]
    for name in buttons:
        device.press(name)
    deliver(device)
    device.run((LONG_CHORD_MS if chord else LONG_MS) if gesture & LONG else TAP_MS)
    return buttons


def _end(device, buttons):
    for name in buttons:
        device.release(name)
    deliver(device)
    device.run(REST_MS)


def play_at_pins(device, pieces=None, limit_ms=1_200_000):
    """Play the game on the screen to its end, or until it has that many pieces; return it.

    The bot only reads the game. It gets the slices a tick that it would get on the handheld.
    """
    game = game_of(device)
    assert game is not None, "no game is on the screen"
    bot = Bot(game)
    deadline = device.ms + limit_ms
    thought_at = None
    while game.phase != OVER and (pieces is None or game.score.pieces < pieces):
        assert device.ms < deadline, f"still playing after {limit_ms} ms"
        if game.ticks != thought_at:
            thought_at = game.ticks
            for _ in range(SLICES_PER_TICK):
                bot.think()
        key = bot.next_key()
        if key == NO_KEY:
            device.run(POLL_MS)
        else:
            perform(device, key)
    return game
