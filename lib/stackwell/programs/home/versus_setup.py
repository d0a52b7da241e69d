"""The choice of opponent and of terms, under a card that shows the opponent and the ladder."""

from stackwell.gfx.pen import CENTRE, END
from stackwell.menus.choices import Choice, option_choice
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.menus.new_game import ask_to_start
from stackwell.profile.wins import won_and_lost
from stackwell.programs.home.ladder import RUNGS, beaten_rungs, next_level, rung_of
from stackwell.programs.home.portrait import PORTRAIT_SIZE, paint_portrait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.modes.declarations import Mode, Option

USES = ("files",)

_STYLES = (
    b"AN EARLIER LEVEL,IS STILL LEARNING,TRIES FOR QUADS,DIGS AND DIGS,TRIES FOR COMBOS,"
    b"DIGS OUT OF TROUBLE,TRIES FOR T-SPINS,BUILDS FOR QUADS,PLAYS LONG COMBOS,SETS UP T-SPINS,"
    b"QUAD AFTER QUAD,SPINS AT SPEED,QUADS AND T-SPINS"
).split(b",")  # by rung


class VersusSetup(MenuScreen):
    """Until the first match, the card gives way to the mode's rules while START is chosen."""

    def __init__(self, ui: "Ui", files: "Files", mode: "Mode") -> None:
        self.ui, profile = ui, ui.profile
        level, rounds, handicap, sudden_death = mode.options
        self._beaten, offered = beaten_rungs(profile), next_level(profile)
        last = profile.mode_options.get(level.number)
        if last is None or (rung_of(last) in self._beaten and last + 1 == offered):
            profile.set_mode_option(level.number, offered)
        has_played = any(any(won_and_lost(profile, each)) for each in level.values if each)
        self._about = [] if has_played else mode.about.encode().split(b"\n")
        self._level = self._choice(level)
        self._level.hint = "BEATEN %d OF %d" % (len(self._beaten), RUNGS)
        if RUNGS not in self._beaten:
            self._level.hint += ". NEXT: " + level.words[offered]
        self._scale = 3 if ui.display.pen.tall and ui.display.pen.wide else 2
        items = [
            Item("START", lambda: ask_to_start(ui.navigation, files, mode.name), self._level.hint),
            self._level,
            self._choice(rounds),
            self._handicap_choice(handicap),
            self._choice(sudden_death),
            Item("LINK", lambda: ui.navigation.switch("versus.lobby.Lobby"), "PLAY A FRIEND"),
        ]
        super().__init__(ui, "VERSUS", items)

    def _choice(self, option: "Option") -> Choice:
        profile = self.ui.profile
        chosen = option.value_in(profile.mode_options)
        return option_choice(
            option, chosen, lambda value: profile.set_mode_option(option.number, value)
        )

    def _handicap_choice(self, option: "Option") -> Choice:
        profile = self.ui.profile
        return Choice(
            option.label,
            option.hint,
            option.values,
            option.value_in(profile.mode_options),
            _handicap_words,
            lambda value: profile.set_mode_option(option.number, value),
        )

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen = self.ui.display.pen
        top = self._menu_top = self.heading_height + PORTRAIT_SIZE * self._scale + 3
        height = self.hint_top - top
        row_height = min(pen.row_height, max(height // len(items), 15))
        return Menu(self.ui.display, items, top, height, self.margin, row_height)

    def changed(self, item: Item) -> None:
        if item is self._level:
            self._refresh_card()

    def move(self, role: int) -> None:
        showed_about = self._shows_about()
        super().move(role)
        if self._shows_about() != showed_about:
            self._refresh_card()

    def _shows_about(self) -> bool:
        return bool(self._about) and not self.menu.cursor

    def _refresh_card(self) -> None:
        self.ui.display.invalidate(self.heading_height, self._menu_top - self.heading_height)

    def paint(self) -> None:
        super().paint()
        canvas = self.ui.display.canvas
        if canvas.bottom <= self.heading_height or canvas.top >= self._menu_top:
            return
        if self._shows_about():
            self._paint_about()
        else:
            self._paint_card()

    def _paint_about(self) -> None:
        pen, pitch = self.ui.display.pen, PORTRAIT_SIZE * self._scale // 3
        for i, line in enumerate(self._about):
            y = self.heading_height + 2 + i * pitch
            pen.write(line, pen.canvas.width // 2, y, pen.theme.text, pen.note, CENTRE)

    def _paint_card(self) -> None:
        pen, level = self.ui.display.pen, self._level.chosen
        theme, rung, size = pen.theme, rung_of(level), PORTRAIT_SIZE * self._scale
        x, y, right = self.margin, self.heading_height, pen.canvas.width - self.margin
        if rung:
            paint_portrait(pen.canvas, rung, x, y, self._scale)
            x += size + self.margin
        pitch, font = size // 3, pen.note
        name = (("%d " % rung if rung else "") + self._level.value).encode()
        pen.write(name, x, y + 1, theme.accent, font)
        if level:
            record = b"%d-%d" % won_and_lost(self.ui.profile, level)
            pen.write(record, right, y + 1, theme.text, font, END)
        style = _STYLES[rung] if level else b"NEVER PLAYS A PIECE"
        pen.write(style, x, y + 1 + pitch, theme.text, font, room=right - x)
        self._paint_ladder(x, y + size, right - x + 1, rung)

    def _paint_ladder(self, left: int, floor: int, width: int, chosen: int) -> None:
        """A step for each rung: lit once it is beaten, and underlined while it is chosen."""
        canvas, theme, scale = self.ui.display.canvas, self.ui.display.theme, self._scale
        pitch = min(width // RUNGS, 16)
        for rung in range(1, RUNGS + 1):
            x, height = left + (rung - 1) * pitch, scale + rung * scale // 4
            colour = theme.accent if rung in self._beaten else theme.line
            canvas.fill(x, floor - 3 - height, pitch - 1, height, colour)
            if rung == chosen:
                canvas.fill(x, floor - 2, pitch - 1, 2, theme.text)


def _handicap_words(value: int) -> str:
    theirs, yours = divmod(value, 10)
    return "THEM +%d" % theirs if theirs else "YOU +%d" % yours if yours else "NONE"
