"""What stands beside the well: a first game's unused controls, and a mode's key once ready."""

from stackwell.controls.actions import PAUSE
from stackwell.engine import keys
from stackwell.play.guide import Guide, button_lines
from stackwell.portable import const
from stackwell.profile.profile import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.programs.solo.play import Play

_PAGE_TICKS = const(180)


class Prompts:
    """It hears each press on its way to the game."""

    def __init__(self, play: "Play") -> None:
        self._play = play
        self.name_buttons()

    def name_buttons(self) -> None:
        play = self._play
        profile, rules = play.ui.profile, play.game.rules
        actions = [keys.LEFT, keys.RIGHT, keys.CLOCKWISE]
        actions += [keys.HARD_DROP] * (rules.hard_drop or rules.sonic_drop) + [keys.SOFT_DROP]
        actions += [keys.HOLD] * rules.hold + [PAUSE]
        self._guide = Guide(profile.keymap, () if profile.totals[GAMES] else actions, play.used)
        self._ready = (b"READY:",) + button_lines(profile.keymap, "{freeze}")
        self._shown: object = None
        self.update()

    def on_press(self, action: int) -> None:
        play = self._play
        is_new = self._guide.note(action)
        play.used = self._guide.used
        play.on_press(action)
        if is_new:
            self._shown = None
            self.update()

    def tick(self) -> None:
        if self._play.game.ticks % _PAGE_TICKS == _PAGE_TICKS - 1:
            self._guide.turn_page()
            self._shown = None
            self.update()

    def update(self) -> None:
        mechanic = self._play.game.mechanic
        label = self._ready if mechanic and mechanic.offers_key() else self._guide.label()
        if label is not self._shown:
            self._shown = label
            self._play.view.set_label(label, True)
