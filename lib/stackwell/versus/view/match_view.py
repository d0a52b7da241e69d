"""The view of a match."""

from stackwell.engine import events
from stackwell.gfx.theme import BACKGROUND
from stackwell.kernel import memory
from stackwell.sound import effects
from stackwell.versus.view.parts import GarbageMeter, OtherWell, RoundScore
from stackwell.view import clips, sides
from stackwell.view.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import Sketch
    from stackwell.versus.rounds import Match
    from stackwell.versus.view.layout import MatchLayout
    from stackwell.view.layout import Box


class MatchView(View):
    _layout: "MatchLayout"

    def lay_out(self, box: "Box | None") -> "MatchLayout":
        memory.load("view.layout")  # one by one, to spare the stack
        from stackwell.versus.view.layout import MatchLayout

        return MatchLayout(self._display.pen, self._game.rules)

    def build(self) -> None:
        super().build()
        display, layout = self._display, self._layout
        match: Match = self._game.mechanic  # type: ignore[assignment]
        self._match = match
        self._meter = GarbageMeter(display.pen, layout, match, self.timeline.values)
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
        if self._match.wave() == 1:
            self.call_out((b"SUDDEN", b"DEATH"))
        meter = self._meter
        if meter.is_stale():
            if self._match.incoming > meter.incoming:
                self._sound.play(effects.BACK)
            meter.catch_up()
            self._sides.stale |= sides.RIGHT_WALL

    def draw_extra(self) -> bool:
        if super().draw_extra():
            return True
        if self._banner:
            return False
        if self._score_stale:
            self._score_stale = False
            self._score.draw()
            return True
        return self.other.draw_slice()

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
