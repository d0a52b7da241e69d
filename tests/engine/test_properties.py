"""What must hold after every action, in every mode, whatever is pressed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stackwell.engine.game import FALLING
from stackwell.engine.grid import ROWS, Grid
from stackwell.engine.rng import MAX_SEED
from stackwell.engine.shapes import EXTRA, STANDARD, shapes_of
from tests.engine import inputs, model, rerun
from tests.engine.kit import cells, filled, letter_of, over, pose_cells

FLAG = st.integers(0, 1)
CUSTOM = st.tuples(
    st.integers(6, 13),
    st.integers(13, 20),
    FLAG,
    FLAG,
    FLAG,
    st.integers(0, 5),
    FLAG,
    st.sampled_from([0, 50, 500]),
    FLAG,
)
HANDLING = st.fixed_dictionaries(
    {
        "das": st.integers(1, 20),
        "arr": st.integers(0, 5),
        "soft_drop": st.sampled_from([0, 5, 20, 40]),
        "drop_guard": st.integers(0, 10),
        "keep_charge": st.booleans(),
        "slip_filter": st.booleans(),
    }
)
SEEDS = st.integers(0, MAX_SEED)
NOISE = st.sampled_from([0.01, 0.1, 1.0])
EVERY_SETUP = pytest.mark.parametrize(("mode", "arguments"), inputs.SETUPS, ids=str)


def is_free(spots, stack, width):
    return all(0 <= x < width and 0 <= y < ROWS and (x, y) not in stack for x, y in spots)


def check_mirrors(game, stack):
    grid = game.grid
    assert grid.count == len(stack)
    for x in range(grid.width):
        column = [(x, y) in stack for y in range(ROWS)]
        assert [bool(grid.blocked(x, y)) for y in range(ROWS)] == column
        assert grid.heights[x] == max((y + 1 for y in range(ROWS) if column[y]), default=0)


def check_joins(stack):
    opposite = {(-dx, -dy): join for join, (dx, dy) in model.SIDES.items()}
    for (x, y), cell in stack.items():
        for join, (dx, dy) in model.SIDES.items():
            if cell & join:
                neighbour = stack.get((x + dx, y + dy), 0)
                assert neighbour & opposite[dx, dy]
                assert letter_of(neighbour) == letter_of(cell)


def check_piece(game, stack):
    spots, width = cells(game), game.grid.width
    assert is_free(spots, stack, width)
    drop = 0
    while is_free({(x, y - drop - 1) for x, y in spots}, stack, width):
        drop += 1
    assert game.piece.floor == game.piece.y - drop


class Referee:
    """Follows a game lock by lock. Dig's garbage is counted, and all else is modelled."""

    def __init__(self, game):
        self.game = game
        self.well = model.Well(game.grid.width, squares=hasattr(game.mechanic, "gold"))
        self.garbage = getattr(game.mechanic, "left", 0)
        self.letters = {pose: letter_of(s.kind) for s in game.rules.shapes for pose in s.poses}
        self.pieces = self.placed = self.score = 0
        self.stack = self.bytes = None

    def check(self):
        game = self.game
        assert game.score.total >= max(self.score, game.score.points)
        self.score = game.score.total
        if game.score.pieces != self.pieces:
            self._follow_lock()
        if game.grid.cells != self.bytes:
            self.bytes, self.stack = bytes(game.grid.cells), filled(game)
            self._check_stack()
        if game.phase == FALLING:
            check_piece(game, self.stack)

    def _follow_lock(self):
        game = self.game
        self.pieces += 1
        assert game.score.pieces == self.pieces
        spots = pose_cells(game.locked_pose, game.locked_x, game.locked_y)
        assert is_free(spots, self.stack, game.grid.width)
        assert not is_free({(x, y - 1) for x, y in spots}, self.stack, game.grid.width)
        self.placed += len(spots)
        locked_out = min(y for _, y in spots) >= game.rules.height
        assert over(game) or not locked_out
        if not self.garbage:
            self.well.lock(self.letters[game.locked_pose], spots, may_clear=not locked_out)

    def _check_stack(self):
        game, width = self.game, self.game.grid.width
        check_mirrors(game, self.stack)
        check_joins(self.stack)
        fed = 0
        if self.garbage:
            fed = self.garbage - game.mechanic.left + game.mechanic.in_well
        else:
            assert model.picture(game) == self.well.picture()
        assert len(self.stack) == self.placed + fed * (width - 1) - game.score.lines * width


def referee(setup, noise, count):
    game = rerun.start(*setup)
    watcher = Referee(game)
    watcher.check()
    for _ in inputs.actions(game, game.seed, noise, count):
        watcher.check()
    return game


@EVERY_SETUP
@settings(max_examples=6)
@given(handling=HANDLING, seed=SEEDS, noise=NOISE)
def test_the_well_stays_sound(mode, arguments, handling, seed, noise):
    referee((mode, arguments, handling, seed), noise, 600)


@settings(max_examples=30)
@given(arguments=CUSTOM, handling=HANDLING, seed=SEEDS, noise=NOISE)
def test_any_custom_well_stays_sound(arguments, handling, seed, noise):
    referee(("custom", arguments, handling, seed), noise, 500)


@pytest.mark.long
@EVERY_SETUP
@settings(max_examples=40)
@given(handling=HANDLING, seed=SEEDS, noise=NOISE)
def test_the_well_stays_sound_for_whole_games(mode, arguments, handling, seed, noise):
    referee((mode, arguments, handling, seed), noise, 6000)


@settings(max_examples=60)
@given(
    setup=st.sampled_from(inputs.SETUPS),
    handling=HANDLING,
    seed=SEEDS,
    actions=st.binary(min_size=100, max_size=400),
)
def test_the_same_input_gives_the_same_game_even_with_unpaired_presses(
    setup, handling, seed, actions
):
    first, second = (rerun.start(*setup, handling, seed) for _ in range(2))
    watcher = Referee(first)
    watcher.check()
    for action in actions:
        rerun.feed(first, min(action % 24, rerun.TICK))
        watcher.check()
    for action in actions:
        second.events = 0  # reading the events must not change the game
        rerun.feed(second, min(action % 24, rerun.TICK))
    assert rerun.state(first) == rerun.state(second)


@pytest.mark.parametrize("width", [6, 10, 13])
def test_bounds_hold_on_every_side(width):
    grid = Grid(width)
    columns = [-100, *range(-7, width + 7), 100]
    heights = [-100, *range(-7, 3), *range(ROWS - 6, ROWS + 7), 100]
    for pose in {pose for shape in shapes_of(STANDARD + EXTRA) for pose in shape.poses}:
        spots = pose_cells(pose, 0, 0)
        for x in columns:
            for y in heights:
                inside = is_free([(x + dx, y + dy) for dx, dy in spots], (), width)
                assert grid.fits(pose.frame, x, y) == inside
