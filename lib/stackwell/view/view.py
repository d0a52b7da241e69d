"""Turns a game's events into pictures and sounds, and draws them a slice at a time."""

from stackwell.engine import events
from stackwell.engine.game import BETWEEN_PIECES, FALLING, OVER
from stackwell.engine.scoring import QUAD
from stackwell.gfx.number_formats import HUNDREDTHS
from stackwell.gfx.skins import Skins
from stackwell.gfx.theme import BACKGROUND, LINE, WELL
from stackwell.gfx.theme_format import NONE, SEE_THROUGH_WELL
from stackwell.gfx.timeline import Timeline
from stackwell.kernel.memory import Job
from stackwell.portable import const
from stackwell.profile.profile import GAMES
from stackwell.sound import effects
from stackwell.view import clips, sides
from stackwell.view.call_out import CallOut
from stackwell.view.layout import WALL
from stackwell.view.sides import Sides
from stackwell.view.well import Well

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.engine.game import Game
    from stackwell.gfx.interfaces import Sketch, TileSet
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card
    from stackwell.view.layout import Box, Layout

# The loop looks at the buttons between slices of drawing, and `Frame` says when to stop.
_SLICE_US = const(2400)
_PIECE_CELLS = const(8)  # a piece, before and after: the least for a slice
_MOVE_CELLS = const(24)  # a flat piece and its ghost, with their windows over a picture

# What is out of date in the well.
_PIECE = const(1)
_STACK = const(2)

_COUNT_TICKS = const(30)
_OCTAVE = const(12)  # a clear sounds a semitone higher for each step of a combo, as far as this

# Free rows over the stack. The gap between the two keeps the warning from coming on every piece.
_DANGER_ROWS = const(4)
_SAFE_ROWS = const(6)


class _Places:
    """Takes the numbers of a `Layout`."""


class View:
    """It draws in `box`, or with none on the whole screen. A new theme needs a new view.

    It keeps its tiles in `spare` memory as far as that goes.
    """

    has_outlines = False

    def __init__(
        self,
        ui: "Ui",
        game: "Game",
        cards: "list[Card]",
        box: "Box | None" = None,
        spare: "memoryview | None" = None,
    ) -> None:
        self._display = ui.display
        self._sound = ui.sound
        self._frame = ui.frame
        self._options = ui.profile.options
        self._game = game
        self._cards = cards
        with Job():
            self._layout: Layout = self.lay_out(box).copy_to(_Places())
        self._bottom = self._layout.box[1] + self._layout.box[3]
        self.timeline = Timeline(clips.TRACKS, ui.sound)
        self._call_out = CallOut()
        self._highlight = bytearray(4)
        self._reduced_motion = 0
        self._warns = True  # of a high stack
        self._well_stale = _STACK
        self._well_unsent = False
        self._banner = b""
        self._tiles: dict[int, TileSet] = {}
        with Job():
            self._make_tiles(spare)
        with Job():
            self._tune = _choose_tune(ui)
            self._colours = None
            if game.rules.first_level_up and len(ui.display.theme.stage_levels) == 1:
                from stackwell.view.level_colours import LevelColours

                self._colours = LevelColours(game)
        self.build()

    def _make_tiles(self, spare: "memoryview | None") -> None:
        display = self._display
        for size in self._layout.cell_sizes:
            outlines = self.has_outlines and size == self._layout.cell
            self._tiles[size] = display.renderer.tile_set(size, display.theme, spare, outlines)
            spare = self._tiles[size].spare

    def lay_out(self, box: "Box | None") -> "Layout":
        from stackwell.view.layout import Layout

        return Layout(self._display.pen, self._game.rules, box, self._cards[0][2] == HUNDREDTHS)

    def build(self) -> None:
        display, game, layout = self._display, self._game, self._layout
        theme, canvas = display.theme, display.canvas
        _, _, width, height = layout.box
        canvas.reserve(width * canvas.band_height)
        canvas.reserve(width * (height % canvas.band_height))
        skins = self._skins = Skins(theme, game.seed)
        tiles = self._tiles[layout.cell]
        self.well = Well(display, game, layout, tiles, skins, self.timeline, self._highlight)
        self._sides = Sides(
            display.pen,
            game,
            self._cards,
            layout,
            self._tiles[layout.mini],
            skins,
            self._call_out,
            self.timeline.values,
        )
        self._repaint_from = self._bottom
        cell_cost = 3 if theme.flags & SEE_THROUGH_WELL else 2 if theme.textured else 1
        cell_us = cell_cost * layout.cell * layout.cell * 2 // 3
        self._slice = max(_SLICE_US // cell_us, _PIECE_CELLS)  # in cells

    def prepare(self) -> None:
        """Take up the options, and get ready to be painted whole."""
        options = self._options
        self._reduced_motion = options["reduced_motion"]
        self.well.reduced_motion = bool(self._reduced_motion)
        self.style_well()
        if self._game.mechanic:
            self._game.mechanic.show(self, 0)
        self._sides.configure(options["previews"], bool(options["meter"]))
        self._frame.use_meter(self._sides.meter if options["meter"] else None)
        self._display.theme.expect_stages(bool(self._game.rules.first_level_up))
        self._enter_stage()
        self.catch_up()

    def catch_up(self) -> None:
        """Take the game as it is now without sending anything: a `paint` of it all is to follow."""
        self._repaint_from = self._bottom
        self._well_stale = 0
        self._well_unsent = False
        self.well.compose(True)
        self.well.map.assume_shown()
        self._sides.catch_up()

    def draw(self) -> bool:
        """The well comes first, and within it the highest rows, where the piece is."""
        if self._well_stale or self._well_unsent:
            if self._frame.has_time():
                return self._draw_well(0)
            return self._has_piece_to_draw() and self._draw_well(self._row_of_piece())
        return self._frame.has_spare_time() and self.draw_extra()

    def show_move(self) -> None:
        """`react` to a press that only moved the piece, but draw it first."""
        frame = self._frame
        cells = _MOVE_CELLS if frame.has_spare_time() else self._slice * frame.has_time()
        if self._well_stale or self._well_unsent or not cells:
            self.react()
            return
        self.well.compose(False)
        self.well.map.flush(cells, 0)
        self._well_unsent = self.well.map.unsent != 0
        self.react()
        self._well_stale = 0

    def _draw_well(self, lowest_row: int) -> bool:
        if self._well_stale:
            self.well.compose(self._well_stale != _PIECE)
            self._well_stale = 0
        self.well.map.flush(self._slice, lowest_row)
        self._well_unsent = self.well.map.unsent != 0
        return True

    def _has_piece_to_draw(self) -> bool:
        return self._game.phase == FALLING and bool(
            self._well_stale & _PIECE or self.well.map.unsent >> self._row_of_piece()
        )

    def _row_of_piece(self) -> int:
        piece = self._game.piece
        return piece.y + piece.pose.bottom

    def draw_extra(self) -> bool:
        """A slice of what lies outside the well, if any is out of date."""
        if self._sides.stale:
            self._sides.draw()
        elif self._repaint_from < self._bottom:
            canvas, top, box = self._display.canvas, self._repaint_from, self._layout.box
            self._repaint_from = min(top + canvas.band_height, self._bottom)
            canvas.open(box[0], top, box[2], self._repaint_from - top)
            self.paint()
            canvas.send()
        else:
            return False
        return True

    def has_ended(self) -> bool:
        return self.timeline.values[clips.ENDING] != 0

    def paint(self) -> None:
        pen, layout = self._display.pen, self._layout
        box = layout.box
        pen.lay(box[0], box[1], box[2], box[3], BACKGROUND)
        self.well.map.paint()
        floor = layout.well_y + layout.well_height
        if floor < min(pen.canvas.bottom, self._bottom):
            x, width = layout.well_x - WALL, layout.well_width + 2 * WALL
            pen.canvas.fill(x, floor, width, min(WALL, self._bottom - floor), pen.theme.line)
        self._sides.paint()
        if self._banner:
            self._paint_banner()

    def sketch(self) -> "Sketch":
        """The cards and the well, roughly. The previews are left out."""
        layout, boxes = self._layout, self._sides.sketch()
        x, y, width, height = layout.well_x, layout.well_y, layout.well_width, layout.well_height
        boxes.append((x - 2 * WALL, y, width + 4 * WALL, height + 2 * WALL, LINE, True))
        boxes.append((x, y - layout.sky, width, height + layout.sky, WELL, False))
        return boxes, [self.well.map.sketch()]

    def tick(self) -> None:
        """Start a frame. Call it before the game's own tick."""
        timeline = self.timeline
        if timeline.playing:
            timeline.tick()
            if timeline.changed:
                self._follow_timeline()
        if not (self._game.ticks + 1) % self._sides.clock_every and not self._banner:
            self._sides.stale |= sides.CLOCK
        if not self._game.ticks & 7:
            self._watch_stack()
        if self._frame.meter is self._sides.meter and self._sides.meter.tick():
            self._sides.stale |= sides.METER

    def _watch_stack(self) -> None:
        game = self._game
        free = game.rules.height - (max(game.grid.heights) if self._warns else 0)
        if not self.timeline.values[clips.DANGER]:
            if free <= _DANGER_ROWS and game.phase != OVER:
                self._play(clips.DANGER)
        elif free >= _SAFE_ROWS:
            self.timeline.stop(clips.DANGER)
        if self.timeline.changed:
            self._follow_timeline()

    def count_down(self, ticks_left: int) -> None:
        """Call it on every tick of a countdown, the last time with 0."""
        timeline = self.timeline
        if not ticks_left:
            timeline.stop(clips.COUNT)
            self._sound.play(effects.GO)
            self.start_music()
        elif not timeline.playing >> clips.COUNT & 1:
            timeline.play(clips.COUNT, clips.COUNTS[min(ticks_left // _COUNT_TICKS, 2)])
        self._follow_timeline()

    def start_music(self) -> None:
        theme = self._display.theme
        self._sound.start_music(self._tune if theme.tune == NONE else theme.tunes[theme.tune])

    def call_out(self, words: "Sequence[bytes]") -> None:
        self._call_out.say(words)
        self._play(clips.CALL_OUT)
        self._follow_timeline()

    def play_sound(self, effect: bytes) -> None:
        self._sound.play(effect)

    def highlight(self, x: int, y: int, width: int, height: int) -> None:
        """Flash a rectangle of cells."""
        area = self._highlight
        area[0], area[1] = x, y
        area[2], area[3] = width, height
        self._play(clips.HIGHLIGHT)

    def style_well(self, ghost: bool = True, warns: bool = True, lit_rows: int = -1) -> None:
        """With `lit_rows` of 0 or more, those rows and the walls glow, and the rest is pale."""
        self.well.ghost = ghost and self._game.rules.ghost and bool(self._options["ghost"])
        self.well.lit_rows = lit_rows
        self._warns = warns
        if self.timeline.values[clips.TINT] and lit_rows < 0:
            self.timeline.stop(clips.TINT)
        elif lit_rows >= 0 and not self.timeline.values[clips.TINT]:
            self._play(clips.TINT)

    def set_label(self, words: "Sequence[bytes]", yields: bool = False) -> None:
        """One that `yields` makes way for each call-out."""
        self._call_out.label, self._call_out.label_yields = words, yields
        self._sides.stale |= sides.CALL_OUT

    def refresh_well(self) -> None:
        self._well_stale |= _STACK

    def start_over(self) -> None:
        """The game has been put back to an earlier state."""
        self._stop_animations(clips.TRACKS)
        self._well_stale = _STACK
        self._sides.stale = sides.EVERYTHING
        if self._banner:
            self._banner = b""
            self._repaint_from = self._layout.box[1]

    def react(self) -> None:
        """Take the game's events."""
        game = self._game
        happened = game.events
        game.events = 0
        self._well_stale |= _STACK | _PIECE if happened > events.MOVES else _PIECE
        if happened & events.SHIFTED:
            self._sound.play(effects.MOVE)
        elif happened & events.ROTATED:
            self._sound.play(effects.TURN)
        if happened & events.SOFT_DROPPED:
            self._sides.stale |= sides.SCORE
        if happened > events.MOVES:
            self._react_to_new_piece(happened)
            self._follow_timeline()

    def _react_to_new_piece(self, happened: int) -> None:
        if happened & events.LOCKED:
            self._react_to_lock(happened)
        elif happened & events.CLEARED:  # to make room for a piece that was blocked
            self._play_clear()
        if happened & events.MECHANIC and self._game.mechanic:
            self._sides.stale |= sides.SCORE | sides.PROGRESS
            self._game.mechanic.show(self, happened)
        if happened & events.HELD:
            self._sound.play(effects.HOLD)
            self._play(clips.HOLD)
            if self.well.start_trail():
                self._play(clips.TRAIL)
        if happened & events.SPAWNED:
            self._sides.stale |= sides.PREVIEWS | sides.HOLD
        if happened & events.ENDED:
            self._react_to_end()

    def _react_to_lock(self, happened: int) -> None:
        score, timeline = self._game.score, self.timeline
        self._sides.stale |= sides.SCORE | sides.PROGRESS
        self._sound.play(effects.DROP if happened & events.HARD_DROPPED else effects.LOCK)
        if timeline.playing >> clips.TRAIL & 1:
            timeline.stop(clips.TRAIL)
        if happened & events.CLEARED:
            self._sound.play(effects.CLEARS[score.cleared - 1], min(score.combo, _OCTAVE))
            timeline.stop(clips.LOCK)
            timeline.stop(clips.HIGHLIGHT)
            self._play_clear()
        else:
            self._play(clips.LOCK)
        if score.spin or score.perfect:
            self._sound.play(effects.PERFECT if score.perfect else effects.SPIN)
        if score.spin or score.cleared >= QUAD:
            self._play(clips.SHINE)
        if score.perfect:
            self._play(clips.BAND)
        if self._call_out.name(score):
            self._play(clips.CALL_OUT)
        elif happened & events.CLEARED:  # an earlier clear's name would seem to be this one's
            timeline.stop(clips.CALL_OUT)
        if happened & events.LEVELLED:
            self._play(clips.LEVEL)

    def _play_clear(self) -> None:
        """The stack is in its place by the time that the next piece enters."""
        game, timeline = self._game, self.timeline
        wait = game.delay if game.phase == BETWEEN_PIECES else 0
        if wait >= clips.CLEAR_TICKS or game.phase == OVER:
            self._play(clips.SWEEP)
            self._play(clips.FALL)
            return
        timeline.play(clips.SWEEP, clips.QUICK_SWEEP)
        timeline.stop(clips.FALL)
        if self._reduced_motion:
            timeline.stop(clips.SWEEP)
        elif wait >= clips.QUICK_CLEAR_TICKS:
            timeline.play(clips.FALL, clips.QUICK_FALL)

    def _react_to_end(self) -> None:
        self._sound.stop_music()
        self._sides.stale |= sides.CLOCK | sides.PREVIEWS
        self._frame.use_meter(None)
        self.timeline.stop(clips.LEVEL)
        self.timeline.play(clips.ENDING, clips.WIN if self._game.won else clips.LOSS)

    def _play(self, track: int) -> None:
        self.timeline.play(track, clips.CLIPS[track][self._reduced_motion])

    def _stop_animations(self, but: int) -> None:
        for track in range(clips.TRACKS):
            if track != but:
                self.timeline.stop(track)
        self.timeline.changed = 0

    def _follow_timeline(self) -> None:
        timeline = self.timeline
        changed = timeline.changed
        timeline.changed = 0
        if changed & clips.IN_THE_WELL:
            self._well_stale |= _STACK
        if changed >> clips.HOLD & 1:
            self._sides.stale |= sides.HOLD
        if changed >> clips.CALL_OUT & 1:
            self._sides.stale |= sides.CALL_OUT
        if changed & clips.ON_THE_WALLS:
            self._sides.stale |= sides.WALLS
        ended = changed & ~timeline.playing
        if ended >> clips.SWEEP & 1:  # a quiet moment in the clear that may have changed the level
            self._follow_stage()
        if ended >> clips.ENDING & 1:
            self._raise_banner()

    def _stage_due(self) -> int:
        game = self._game
        return self._display.theme.stage_at(game.score.level // game.rules.level_step)

    def _enter_stage(self) -> None:
        theme = self._display.theme
        if self._colours:
            self._colours.follow_level()
        theme.enter_stage(self._stage_due(), self._colours)
        self._display.pen.use_picture(theme.picture)

    def _follow_stage(self) -> None:
        """New colours are painted over the old a band a frame, while play goes on."""
        theme = self._display.theme
        if self._stage_due() != theme.stage or (self._colours and self._colours.follow_level()):
            tune = theme.tune
            self._enter_stage()
            self._repaint_from = self._layout.box[1]
            if theme.tune != tune and not self.has_ended():
                self.start_music()

    def _raise_banner(self) -> None:
        """Name the end across the view. Nothing is drawn after this, so nothing covers it."""
        game = self._game
        finished = b"TIME UP" if game.rules.time_limit else b"FINISHED"
        own = game.mechanic.banner() if game.mechanic else b""
        self._banner = own or (finished if game.won else b"GAME OVER")
        self._stop_animations(clips.ENDING)
        self.catch_up()
        self._display.invalidate(self._layout.box[1], self._layout.box[3])

    def _paint_banner(self) -> None:
        pen = self._display.pen
        canvas, theme = pen.canvas, pen.theme
        x, y, width, height = self._layout.box
        y += height * 2 // 5 - 10
        canvas.fill(x, y - 10, width, 40, theme.accent)
        canvas.fill(x, y - 8, width, 36, theme.panel)
        pen.write_heading(self._banner, x + width // 2, y, theme.text, width - 4)


def _choose_tune(ui: "Ui") -> bytes:
    """The player's choice, or else the next in turn."""
    tunes, profile = ui.display.theme.tunes, ui.profile
    if not tunes:
        from stackwell.assets.tunes import TUNES

        tunes = list(TUNES)
    return tunes[((profile.options["tune"] or profile.totals[GAMES] + 1) - 1) % len(tunes)]
