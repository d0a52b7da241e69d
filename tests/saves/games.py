"""Seeded games, and their whole state as plain values. MicroPython runs this too."""

from binascii import crc32
from struct import pack

from stackwell.controls.actions import PAUSE
from stackwell.engine import keys
from stackwell.engine.game import FALLING, OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.rng import Random
from stackwell.formats import game_reader  # noqa: F401 (or the store loads it, as only a device can)
from stackwell.kernel.files import Files
from stackwell.modes import load
from stackwell.modes.shared.listing import all_modes
from stackwell.profile.options import OPTIONS
from stackwell.profile.profile import Profile
from stackwell.profile.records import Result, enter
from stackwell.profile.remapping import bind
from stackwell.replay.session import Session
from stackwell.store.store import Store

BUTTONS = ("up", "down", "left", "right", "a", "b", "x", "y", "press")
_GENERAL = {row[1]: row[3] for row in OPTIONS}
TABLES = {table.number: table for mode in all_modes() for table in mode.tables}


def sealed(magic, version, payload):
    """A file of any version, with a good checksum."""
    body = bytes(magic) + bytes((version, version ^ 0xFF)) + bytes(payload)
    return body + pack("<I", crc32(body))


def mode_option(key):
    """By a name such as "dig.rows"."""
    mode, name = key.split(".")
    return next(option for option in load(mode).MODE.options if option.key == name)


def allowed(key):
    return mode_option(key).values if key not in _GENERAL else _GENERAL[key]


def store_over(storage, profile=None):
    """A Store that shows its `profile` and its `notices`."""
    notices, profile = [], profile or new_profile()
    store = Store(Files(storage, lambda text: text in notices or notices.append(text)), profile)
    store.notices, store.profile = notices, profile
    return store


def new_profile(buttons=BUTTONS):
    return Profile({name: name for name in buttons})


def used_profile(seed):
    """One with every part changed."""
    random, profile = Random(seed), new_profile()
    for row in OPTIONS:
        profile.set_option(row[1], pick(random, row[3] or range(256)))
    for mode in all_modes():
        for option in mode.options:
            profile.set_mode_option(option.number, pick(random, option.values))
    profile.theme, profile.initials = "théme" + str(seed), "Z" + str(seed % 10) + " "
    for _ in range(5):
        action = pick(random, (0, 1, 2, 3, 4, 5, 6, 7, PAUSE))
        bind(profile.keymap, action, random.below(9) + 16 * random.below(2))
    profile.keep_mapping()
    profile.add_to_totals([random.below(30000) ** 2 for _ in profile.totals])
    for _ in range(40):
        details = [random.below(999) - 9 for _ in range(random.below(3))]
        score, ticks = random.below(9999) ** 2, random.below(30000)
        result = Result(score, ticks, random.below(200), "AB", details)
        enter(profile, TABLES[pick(random, sorted(TABLES))], result, True)
    return profile


def pick(random, values):
    return values[random.below(len(values))]


def new_session(mode, seed, countdown=90):
    random = Random(seed)
    arguments = [pick(random, option.values) for option in load(mode).MODE.options]
    names = ("das", "arr", "soft_drop", "drop_guard", "das_cut", "clear_delay")
    handling = Handling(**{name: pick(random, allowed(name)) for name in names})
    handling.keep_charge, handling.slip_filter = bool(seed & 1), seed % 5 == 0
    handling.early_input = seed % 3 != 0
    rules = MODES[mode](*arguments)
    given = [pick(random, rules.shapes) for _ in range(seed % 3 * 6)]
    game = Game(rules, handling, seed, countdown=countdown, first_shapes=given)
    session = Session(mode, arguments, game)
    session.ranked, session.faults = bool(seed & 2), seed % 1000
    session.recording = bytes([random.below(256) for _ in range(seed % 40)])
    return session


def step(game, random):
    """One input: now and then the careful placing that it takes to clear lines, else any."""
    roll = random.below(20)
    if game.phase == FALLING and roll < 7:
        place_well(game)
    elif roll < 10:
        key = random.below(keys.COUNT)
        if key != keys.HARD_DROP:
            game.press(key)
    elif roll < 13:
        game.release(random.below(3))
    else:
        for _ in range(1 + random.below(5)):
            game.tick()


def place_well(game):
    piece, grid, pieces = game.piece, game.grid, game.score.pieces
    places = []
    for state, pose in enumerate(piece.shape.poses):
        for x in range(-2, grid.width):
            if grid.fits(pose.frame, x, 30):
                y = grid.landing(pose, x, 30)
                gaps = sum(y + (c >> 2 & 3) - grid.heights[x + (c & 3)] for c in pose.underside)
                places.append((sum(y + (c >> 2 & 3) for c in pose.cells) + 9 * gaps, state, x))
    _, state, x = min(places) if places else (0, 0, 0)
    for _ in range(state - piece.state & 3):
        game.press(keys.CLOCKWISE)
    game.release(keys.LEFT)
    game.release(keys.RIGHT)
    for _ in range(abs(x - piece.x)):
        key = keys.RIGHT if x > piece.x else keys.LEFT
        game.press(key)
        game.release(key)
    game.press(keys.HARD_DROP)
    game.press(keys.SOFT_DROP)
    for _ in range(100):
        if game.score.pieces != pieces or game.phase != FALLING:
            break
        game.tick()
    game.release(keys.SOFT_DROP)


def play(game, seed, steps):
    random = Random(seed)
    for _ in range(steps):
        if game.phase != OVER:
            game.events = 0
            step(game, random)


def played_session(mode, seed, steps=120):
    """A game under way, with the first seed from this one that lasts."""
    while True:
        session = new_session(mode, seed)
        play(session.game, seed, steps)
        if session.game.phase != OVER:
            return session
        seed += 1


def state_of(thing, path=()):
    """Every attribute that can be reached, whatever it is called."""
    if isinstance(thing, (bytes, bytearray, memoryview)):
        return bytes(thing)
    if isinstance(thing, list):
        return [state_of(item, path) for item in thing]
    if isinstance(thing, bool):
        return str(thing)  # or True would pass for 1
    if isinstance(thing, type):
        return thing.__name__
    if type(thing).__name__ == "Shape":
        return thing.kind
    if type(thing).__name__ in ("module", "function", "closure"):  # code, which holds no state
        return "code"
    if not hasattr(thing, "__dict__") or isinstance(thing, dict):
        return thing
    if id(thing) in path:
        return "above"
    path += (id(thing),)
    kept = [name for name in thing.__dict__ if not name.endswith("_changed")]
    return {name: state_of(getattr(thing, name), path) for name in kept}
