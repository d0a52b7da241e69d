"""A stand-in for a person: stacks soundly, but dithers and wastes presses. Runs on both Pythons."""

from stackwell.engine import keys
from stackwell.engine.game import FALLING, OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.rng import Random
from stackwell.formats import replay_file
from stackwell.replay.recorder import Recorder


class Player:
    def __init__(self, mode, arguments=(), seed=1, countdown=90):
        self.mode, self.arguments = mode, list(arguments)
        self.game = Game(MODES[mode](*arguments), Handling(), seed, countdown=countdown)
        self.recorder = Recorder(self.game)
        self.random = Random(seed + 1)

    def press(self, key):
        if self.game.phase != OVER:
            self.recorder.press(key)
            self.game.press(key)

    def release(self, key):
        self.recorder.release(key)
        self.game.release(key)

    def wait(self, ticks):
        for _ in range(ticks):
            if self.game.phase != OVER:
                self.recorder.clock += 1
                self.game.tick()

    def tap(self, key, hold=0):
        self.press(key)
        self.wait(hold)
        self.release(key)

    def pack(self):
        return replay_file.pack(self.mode, self.arguments, self.game, self.recorder)

    def mash(self, events):
        """Any input at all, with changes of handling."""
        below, handling = self.random.below, self.game.handling
        for _ in range(events):
            key = below(keys.COUNT)
            if key != keys.HARD_DROP or not below(4):
                (self.press if below(2) else self.release)(key)
            self.wait((0, 0, 1, 3, 15, 16, 40)[below(7)])
            if not below(30):
                handling.das, handling.arr = 1 + below(20), below(11)
                handling.soft_drop, handling.drop_guard = (5, 40, 0)[below(3)], below(21)
                handling.keep_charge, handling.slip_filter = bool(below(2)), bool(below(2))
                self.recorder.note_handling()

    def play(self, pieces):
        game = self.game
        while game.phase != OVER and game.score.pieces < pieces:
            if game.phase == FALLING:
                self._place()
            else:
                self.wait(1)
        return self

    def _place(self):
        game, piece = self.game, self.game.piece
        placed = game.score.pieces
        # Slow hands while gravity lets them be.
        pace = min(game.row_time // 30_000, 6)
        self.wait(self.random.below(8 * pace + 1))
        _, state, x = min(self._choices())
        for key in [keys.LEFT, keys.RIGHT] * self.random.below(2) + [keys.CLOCKWISE] * state:
            self.tap(key, pace)
        for _ in range(abs(x - piece.x)):
            self.tap(keys.LEFT if x < piece.x else keys.RIGHT, pace)
            self.wait(pace)
        self.tap(keys.HARD_DROP)
        while game.score.pieces == placed and game.phase != OVER:
            self.tap(keys.SOFT_DROP, 10)

    def _choices(self):
        grid, piece = self.game.grid, self.game.piece
        for state, pose in enumerate(piece.shape.poses):
            for x in range(-2, grid.width):
                if grid.fits(pose.frame, x, piece.y + 2):
                    yield _cost(grid, pose, x, grid.landing(pose, x, piece.y + 2)), state, x


def _cost(grid, pose, x, y):
    heights = list(grid.heights)
    holes = sum(y + (cell >> 2 & 3) - heights[x + (cell & 3)] for cell in pose.underside)
    for cell in pose.cells:
        heights[x + (cell & 3)] = max(heights[x + (cell & 3)], y + (cell >> 2 & 3) + 1)
    bumps = sum(abs(heights[i] - heights[i - 1]) for i in range(1, grid.width))
    return 14 * holes + bumps + 3 * (y + pose.bottom)
