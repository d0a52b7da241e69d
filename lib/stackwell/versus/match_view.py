"""The view of a match. It also gives the opponent its time, between looks at the buttons."""

from stackwell.engine import events
from stackwell.engine.game import FALLING
from stackwell.gfx.theme import BACKGROUND
from stackwell.portable import const
from stackwell.sound import effects
from stackwell.versus.match_layout import MatchLayout
from stackwell.versus.match_parts import GarbageMeter, OtherWell, RoundScore
from stackwell.versus.side import MOST_AT_ONCE
from stackwell.view import clips, sides
from stackwell.view.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import Sketch
    from stackwell.versus.rounds import Match
    from stackwell.view.layout import Box

# In microseconds awake.
_OTHER_WELL_UNTIL = const(5000)  # leaves a drop the time to clear four rows
_GARBAGE_ROW_US = const(250)  # and to take in the rows that wait
# While garbage is ready to enter, our own side is drawn only if `_time_with_rows` is under these.
_BEFORE_THOUGHT_UNTIL = const(4900)
_AFTER_THOUGHT_UNTIL = const(7500)
_OTHER_WELL_MARGIN = const(1200)  # over a picture, its slices and a drop both take longer
_LINK_US = const(2500)  # a link's tick takes that much longer than the computer's


class MatchView(View):
    _layout: MatchLayout

    def lay_out(self, box: "Box | None") -> MatchLayout:
        return MatchLayout(self._display.pen, self._game.rules)

    def build(self) -> None:
        super().build()
        display, layout = self._display, self._layout
        match: Match = self._game.mechanic  # type: ignore[assignment]
        self._match = match
        self._well_until -= 0 if match.opponent.game else _LINK_US
        self._margin_us = _OTHER_WELL_MARGIN if self.well.map.under else 0
        self._meter = GarbageMeter(display.pen, layout, match)
        self._sides.use_right_wall(self._meter)
        self._score = RoundScore(display.pen, layout, match)
        self.other = OtherWell(display, layout, match, self._tiles[layout.other_cell], self._skins)

    def catch_up(self) -> None:
        super().catch_up()
        self._score_stale = False
        self.other.catch_up()

    def start_over(self) -> None:
        super().start_over()
        self._score_stale = True

    def tick(self) -> None:
        if self._banner:  # the game goes on through a break, but nothing may be drawn over this
            return
        super().tick()
        meter = self._meter
        if meter.is_stale():
            if self._match.incoming > meter.incoming:
                self._sound.play(effects.BACK)
            meter.catch_up()
            self._sides.stale |= sides.RIGHT_WALL

    def draw(self) -> bool:
        """The player's side comes first, unless a clear would keep it busy frame after frame.
        Then comes the opponent's tick, and then the drawing that can wait."""
        well_waits = self._well_stale or self._well_unsent
        if well_waits and self.has_piece_to_draw():
            return self._draw_well()
        busy_us = self._frame.busy_us
        if busy_us > self._well_until:
            return False
        with_rows_us = self._meter.ready and self._time_with_rows()
        comes_first = (
            (well_waits or self._sides.stale)
            and not self.timeline.values[clips.FALL]
            and with_rows_us < _BEFORE_THOUGHT_UNTIL
        )
        if comes_first and super().draw():
            return True
        opponent = self._match.opponent
        if busy_us < opponent.works_until and opponent.work():
            return True
        if not comes_first and with_rows_us < _AFTER_THOUGHT_UNTIL and super().draw():
            return True
        busy_us += max(self._margin_us, _GARBAGE_ROW_US * min(self._match.incoming, MOST_AT_ONCE))
        if self._banner or busy_us > _OTHER_WELL_UNTIL:
            return False
        if self._score_stale:
            self._score_stale = False
            self._score.draw()
            return True
        return self.other.draw_slice()

    def _time_with_rows(self) -> int:
        """The µs awake, plus those that ready garbage would add to a drop. 0 if there is none."""
        rows = min(self._meter.ready, self._match.incoming, MOST_AT_ONCE)
        if not rows or self._game.phase != FALLING:
            return 0
        return self._frame.busy_us + rows * _GARBAGE_ROW_US

    def paint(self) -> None:
        pen, width = self._display.pen, self._layout.box[2]
        if width < pen.canvas.right:
            pen.lay(width, 0, pen.canvas.width - width, pen.canvas.height, BACKGROUND)
        super().paint()
        self._score.paint()
        self.other.paint()
        if self._banner:
            self._paint_banner()

    def sketch(self) -> "Sketch":
        boxes, wells = super().sketch()
        return boxes, wells + [self.other.map.sketch()]

    def _react_to_new_piece(self, happened: int) -> None:
        if happened & events.NEW_ROUND:
            self.start_over()
        super()._react_to_new_piece(happened)
        if happened & events.MECHANIC:  # a round has ended
            self._score_stale = True
            if not happened & events.ENDED:
                self._sound.stop_music()
                self.timeline.play(clips.ENDING, clips.WIN if self._game.won else clips.LOSS)
