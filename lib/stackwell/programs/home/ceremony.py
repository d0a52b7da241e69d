"""The top of the results: the figure that counts goes up, a prize comes down, and rockets fly."""

from stackwell.gfx.pen import CENTRE
from stackwell.gfx.theme import WELL
from stackwell.kernel.memory import Job
from stackwell.menus.medal import METALS
from stackwell.menus.pictures import SIZE, Pictures
from stackwell.menus.window import Window
from stackwell.portable import const
from stackwell.programs.home.fireworks import Fireworks
from stackwell.sound.track import FIRST_NOTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.gfx.pen import Box
    from stackwell.kernel.screen import Ui

# How a game ended. Each is also its count of rockets, before those for a medal.
LOST = const(0)
FINISHED = const(1)
WON = const(2)
BEST = const(3)

_COUNT_TICKS = const(36)
_DROP_TICKS = const(12)
_TICKS_A_FRAME = const(3)
_ROCKETS_A_MEDAL = const(2)
_LOWEST_TOWN = const(20)


class Story:
    """`wording` spells `figure`, and each number on the way up to it. `name` stands over that."""

    def __init__(
        self, ending: int, medal: int, name: str, figure: int, wording: "Callable[[int], str]"
    ) -> None:
        self.ending = ending
        self.medal = medal
        self.name = name
        self.figure = figure
        self.wording = wording
        # The opponent's portrait, if there is one: it takes an x, a y and a scale.
        self.paint_rival: Callable[[int, int, int], None] | None = None

    def prize(self) -> bytes:
        from stackwell.assets.prizes import ENDINGS, MEDALS

        return MEDALS[self.medal - 1] if self.medal else ENDINGS[min(self.ending, WON)]

    def fanfare(self) -> bytes:
        from stackwell.assets import fanfares

        medals = (fanfares.BRONZE, fanfares.SILVER, fanfares.GOLD, fanfares.PLATINUM)
        opening = (fanfares.LOST, fanfares.FINISHED, fanfares.WON, fanfares.BEST)[self.ending]
        return opening + b"".join([each[FIRST_NOTE:] for each in medals[: self.medal]])


class Ceremony(Window):
    """With reduced motion it stands at its end from the start, and only the fanfare plays."""

    def __init__(self, ui: "Ui", box: "Box", story: Story, scale: int) -> None:
        super().__init__(ui.display.canvas, box, self._paint_sky)
        self._ui = ui
        self._story = story
        self._scale = scale
        self._pictures = Pictures(ui.display, METALS[story.medal])
        with Job():  # the art that is not for this game makes room for the next
            from stackwell.assets.night import STARS, TOWN

            self._stars, self._town = STARS, TOWN
            self._prize, self._fanfare = story.prize(), story.fanfare()
        rockets = story.ending + _ROCKETS_A_MEDAL * story.medal
        self._fireworks = Fireworks(box, rockets, 2 * scale)
        self._end = _COUNT_TICKS + max(_DROP_TICKS, self._fireworks.ticks)
        self._ticks = self._end if ui.profile.options["reduced_motion"] else 0
        self._has_sounded = False
        self._last_figure = story.wording(story.figure).encode()
        self._show(self._ticks)

    def is_over(self) -> bool:
        return self._shown == self._end

    def tick(self) -> None:
        self._ticks = min(self._ticks + 1, self._end)
        if self._ticks >= _COUNT_TICKS and not self._has_sounded:
            self._has_sounded = True
            self._ui.sound.play(self._fanfare)
        is_due = self._ticks >= min(self._shown + _TICKS_A_FRAME, self._end)
        if is_due and self.is_sent() and not self.is_over():
            self._show(self._ticks)
            self.refresh()

    def skip(self) -> None:
        """To its end, in silence."""
        self._has_sounded = True
        if not self.is_over():
            self._ticks = self._end
            self._show(self._end)
            self._ui.display.invalidate(self.box[1], self.box[3])

    def _show(self, tick: int) -> None:
        """Take the state of that tick, which then holds for all of a frame's patches."""
        story, left = self._story, max(_COUNT_TICKS - tick, 0)
        self._shown = tick
        figure = story.figure - story.figure * left * left // (_COUNT_TICKS * _COUNT_TICKS)
        self._figure = story.wording(figure).encode()
        self._fireworks.go_to(tick - _COUNT_TICKS)

    def _paint_sky(self) -> None:
        pen, story, scale = self._ui.display.pen, self._story, self._scale
        _, top, width, height = self.box
        size = SIZE * scale
        pen.lay(0, top, width, height, WELL)
        has_town = height >= size + _LOWEST_TOWN
        if has_town and not pen.has_picture and pen.theme.panel != pen.theme.colours[WELL]:
            self._pictures.repeat(self._stars, top, 1)
            self._pictures.repeat(self._town, top + height - self._town[1], 1)
        self._fireworks.paint(pen)
        y = top + (height - size - has_town * _LOWEST_TOWN // 2) // 2
        left = max(3 * scale, (width - 140 * scale) // 2)
        self._paint_prize(left, y)
        room = width - 2 * left - size - 2
        x = width - left - room // 2
        colour = pen.theme.text if story.ending == LOST else pen.theme.accent
        pen.write(
            story.name.encode(), x, y + 3 * scale - 2, pen.theme.text, pen.note, CENTRE, 1, room
        )
        font = pen.theme.large
        if scale == 1 and 2 * pen.width(self._last_figure, font) > room:
            font = pen.theme.small  # which doubled is still the larger
        y += 11 * scale + pen.theme.large[0] - font[0]
        pen.write(self._figure, x, y, colour, font, CENTRE, scale + 1, room)

    def _paint_prize(self, x: int, y: int) -> None:
        """It drops from behind the banner. Until then, and after a loss, the rival is there."""
        story, scale = self._story, self._scale
        left = max(_COUNT_TICKS + _DROP_TICKS - self._shown, 0)
        if story.paint_rival and (left > _DROP_TICKS or story.ending == LOST):
            story.paint_rival(x, y, 2 * scale)
        elif left <= _DROP_TICKS:
            y -= (y + SIZE * scale - self.box[1]) * left * left // (_DROP_TICKS * _DROP_TICKS)
            self._pictures.paint(self._prize, x, y, scale)
