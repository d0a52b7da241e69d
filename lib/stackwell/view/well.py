"""The well: the stack, the piece and its ghost, and the animations that play among them."""

from stackwell.engine.cells import GARBAGE, SILVER
from stackwell.engine.game import FALLING
from stackwell.gfx.looks import BAR, DRAINED, FLASH, GHOST, GLOW, PLAIN
from stackwell.gfx.theme_format import SEE_THROUGH_WELL
from stackwell.portable import const
from stackwell.view import clips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from stackwell.engine.game import Game
    from stackwell.gfx.interfaces import TileMap, TileSet
    from stackwell.gfx.skins import Skins
    from stackwell.gfx.timeline import Timeline
    from stackwell.kernel.display import Display
    from stackwell.view.layout import Layout

    class Overlay(Protocol):
        """A hint or a mark, laid over the stack and under the piece."""

        def stamp(self, cells: TileMap) -> None: ...


_BY_BRIGHTNESS = (PLAIN, GLOW, FLASH)
_STAGGER = const(7)  # how far the sweep of one cleared row leads the row above


class Well:
    def __init__(
        self,
        display: "Display",
        game: "Game",
        layout: "Layout",
        tiles: "TileSet",
        skins: "Skins",
        timeline: "Timeline",
        highlight: bytearray,
    ) -> None:
        from stackwell.assets.look_data import DIGITS  # here, so that the rest can be unloaded

        self._digits = DIGITS
        rules = game.rules
        rows = rules.height + layout.sky // layout.cell
        x, y = layout.well_x, layout.well_y - layout.sky
        self.map = display.renderer.tile_map(tiles, x, y, rules.width, rows)
        if display.theme.flags & SEE_THROUGH_WELL:
            self.map.under = display.pen
        self.overlay: Overlay | None = None
        self._highlight = highlight  # x, y, width and height, in cells
        self._skins = skins
        self.ghost = rules.ghost
        self.lit_rows = 0  # on the floor of a tinted well
        self.reduced_motion = False
        self._game = game
        self._timeline = timeline
        self._width = rules.width
        self._height = rules.height
        # The piece as last shown, and as it was when it went into hold.
        self._pose = self._trail_pose = game.piece.pose
        self._ink = self._x = self._y = self._trail_x = self._trail_y = 0

    def start_trail(self) -> bool:
        """Start the held piece from where it was last shown; say whether it was shown at all."""
        self._trail_pose, self._trail_x, self._trail_y = self._pose, self._x, self._y
        held = self._game.held
        return held is not None and self._pose in held.poses

    def compose(self, whole: bool) -> None:
        """Work out the cells' looks. Unless `whole`, nothing but the piece has changed."""
        game, cells = self._game, self.map
        if game.phase != FALLING:
            self._animate()
            if self.overlay:
                self.overlay.stamp(cells)
            return
        piece = game.piece
        if self._timeline.playing & clips.IN_THE_WELL:
            self._animate()
        else:
            cells.load(game.grid, self._skins, whole, 0, 0)
            if self._timeline.values[clips.TINT]:
                self._tint()
        pose = self._pose = piece.pose
        x = self._x = piece.x
        y = self._y = piece.y
        if whole:
            self._ink = self._skins.ink(piece.shape.kind, game.mark)
        ink = self._ink
        if self.ghost:
            cells.stamp(pose.cells, x, piece.floor, ink | GHOST)
        if self.overlay:
            self.overlay.stamp(cells)
            if self.ghost:  # an outline keeps its shape, and takes the ghost's tone
                cells.stamp(pose.cells, x, piece.floor, GHOST)
        cells.stamp(pose.cells, x, y, ink)

    def _animate(self) -> None:
        game, values = self._game, self._timeline.values
        # The engine removed the full rows at once. Here those above follow one after the other.
        cleared = game.rows_cleared if values[clips.FALL] else 0
        fallen = game.grid.full_rows[0] + clips.FALL_ROWS - values[clips.FALL]
        self.map.load(game.grid, self._skins, True, cleared, fallen)
        if values[clips.TINT]:
            self._tint()
        if values[clips.LOCK]:
            tone = _BY_BRIGHTNESS[values[clips.LOCK]]
            self.map.stamp(game.locked_pose.cells, game.locked_x, game.locked_y, tone)
        if values[clips.HIGHLIGHT]:
            tone = _BY_BRIGHTNESS[values[clips.HIGHLIGHT]]
            area = self._highlight
            self.map.tone(area[0], area[1], area[2], area[3], tone)
        if self._timeline.playing >> clips.SWEEP & 1:
            self._sweep(values[clips.SWEEP])
        if values[clips.BAND]:
            row = (values[clips.BAND] - 1) * self._height // clips.TOP
            self.map.bar(0, row, self._width, BAR)
        if values[clips.SHINE] and not self.map.under:  # light spills in, where cells are cheap
            row = (values[clips.SHINE] - 1) * self._height // clips.TOP
            self.map.bar(0, row, 1, BAR)
            self.map.bar(self._width - 1, row, 1, BAR)
        if values[clips.TRAIL] and game.held:
            self._trail(values[clips.TRAIL], self._skins.ink(game.held.kind, game.held_mark))
        if values[clips.COUNT]:
            self._count(values[clips.COUNT])
        if values[clips.ENDING]:
            self._ending(values[clips.ENDING])

    def _tint(self) -> None:
        self.map.tone(0, self.lit_rows, self._width, self._height + 1, DRAINED)
        self.map.tone(0, 0, self._width, self.lit_rows, GLOW)

    def _sweep(self, progress: int) -> None:
        """Each cleared row is a bright bar that closes in on its middle, the lowest first.

        Where the stack has fallen already it is an outline, so that it hides nothing.
        """
        cleared, width = self._game.rows_cleared, self._width
        stagger = _STAGGER if cleared <= 4 else 4 * _STAGGER // cleared
        span = clips.SWEPT - stagger * (cleared - 1)
        ink = GARBAGE | GLOW if self.reduced_motion else BAR
        if not self._timeline.values[clips.FALL]:
            ink = SILVER | GHOST
        for i in range(cleared):
            inset = max(0, progress - stagger * i) * (width + 1) // (2 * span)
            row = self._game.grid.full_rows[i]
            if row < self._height and 2 * inset < width:
                self.map.bar(inset, row, width - 2 * inset, ink)

    def _trail(self, steps_left: int, ink: int) -> None:
        """The held piece heads for the hold box, out through the top left."""
        end_x, end_y = -3, self._height - 4
        x = end_x + (self._trail_x - end_x) * steps_left // clips.TRAIL_STEPS
        y = end_y + (self._trail_y - end_y) * steps_left // clips.TRAIL_STEPS
        self.map.stamp(self._trail_pose.cells, x, y, ink | GHOST)

    def _count(self, digit: int) -> None:
        x, y = (self._width - 4) // 2, self._height - 9
        self.map.stamp(self._digits[2 * digit - 2], x, y, digit)
        self.map.stamp(self._digits[2 * digit - 1], x, y + 4, digit)

    def _ending(self, progress: int) -> None:
        """A won stack lights up from the floor; a lost one drains of colour from the top."""
        rows = (self._height + 1) * progress // clips.ENDED
        if self._game.won:
            self.map.tone(0, 0, self._width, rows, GLOW)
        else:
            self.map.tone(0, self._height + 1 - rows, self._width, rows, DRAINED)
