"""Seeded games, and their whole state as plain values. MicroPython runs this too."""

from stackwell.engine import keys
from stackwell.engine.game import FALLING, OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.rng import Random
from stackwell.profile.options import OPTIONS, allowed, keys_of
from stackwell.profile.profile import Profile
from stackwell.profile.records import TABLES, Result
from stackwell.replay.session import Session

BUTTONS = ("up", "down", "left", "right", "a", "b", "x", "y", "press")


def new_profile(buttons=BUTTONS):
    return Profile({name: name for name in buttons})


def used_profile(seed):
    """One with every part changed."""
    random, profile = Random(seed), new_profile()
    for key, _, values in OPTIONS:
        profile.options[key] = pick(random, values)
    profile.theme, profile.initials = "théme" + str(seed), "Z" + str(seed % 10) + " "
    for _ in range(5):
        profile.keymap.bind(random.below(9), random.below(9) + 16 * random.below(2))
    profile.totals = [random.below(30000) ** 2 for _ in profile.totals]
    for _ in range(40):
        result = Result(random.below(9999) ** 2, random.below(30000), random.below(200), "AB")
        profile.records.enter(random.below(len(TABLES)), result, True)
    return profile


def pick(random, values):
    return values[random.below(len(values))]


def new_session(mode, seed, countdown=90):
    random = Random(seed)
    arguments = [pick(random, allowed(key)) for key in keys_of(mode)]
    names = ("das", "arr", "soft_drop", "drop_guard")
    handling = Handling(**{name: pick(random, allowed(name)) for name in names})
    handling.keep_charge, handling.slip_filter = bool(seed & 1), seed % 5 == 0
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
    if type(thing).__name__ == "Records":  # folded or not
        return state_of(thing.tables)
    if not hasattr(thing, "__dict__") or isinstance(thing, dict):
        return thing
    if id(thing) in path:
        return "above"
    path += (id(thing),)
    return {name: state_of(value, path) for name, value in thing.__dict__.items()}
