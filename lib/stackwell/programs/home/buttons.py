"""Remapping: take a preset, or choose an action and make the gesture that is to do it."""

from stackwell.controls import pad
from stackwell.controls.actions import EXTRAS, PAUSE
from stackwell.controls.gestures import GESTURES, LONG, WITH_PAUSE, Gestures
from stackwell.menus.action_names import gesture_of
from stackwell.menus.choices import Choice
from stackwell.menus.menu import Item, MenuScreen
from stackwell.portable import const
from stackwell.profile.remapping import bind
from stackwell.programs.home.action_list import ACTION_NAMES, EXTRA_NAMES
from stackwell.programs.home.presets import presets
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui

_PATIENCE_TICKS = const(240)
_ACTIONS = ACTION_NAMES + EXTRA_NAMES  # on the lines after the first


class Buttons(MenuScreen):
    def __init__(self, ui: "Ui") -> None:
        self._presets = presets(ui.profile.keymap)
        self._layouts = list(self._presets)
        items = [Item("")]
        items += [Item(name, self._listen, "SELECT, THEN TAP OR HOLD") for _, name in _ACTIONS]
        items.append(Item("DEFAULTS", lambda: self._use_layout(0), "BACK TO THIS BOARD'S OWN"))
        self._items = items
        super().__init__(ui, "BUTTONS", items)
        self.gestures: Gestures | None = None
        self._patience = 0
        self._message = ""
        self._show("")

    def hint(self) -> str:
        return self._message or super().hint()

    def press(self, button: int) -> None:
        if not self.gestures:
            if self._message:
                self._show("")
            super().press(button)
        elif button >= pad.MENU:  # none of these can be remapped
            self._show("")
        else:
            self._patience = _PATIENCE_TICKS
            self.gestures.press(button)

    def release(self, button: int) -> None:
        super().release(button)
        if self.gestures:
            self.gestures.release(button)

    def tick(self) -> None:
        super().tick()
        if self.gestures:
            self.gestures.tick()
            self._patience -= 1
            if not self._patience:
                self._show("")

    def _action(self) -> int:
        return _ACTIONS[self.menu.cursor - 1][0]

    def _listen(self) -> None:
        keymap = self.ui.profile.keymap
        # Every gesture is heard, as an action with a number above any real one.
        heard = bytearray(range(GESTURES, 2 * GESTURES))
        if self._action() in EXTRAS:
            pause = keymap.gestures[PAUSE]
            heard[pause | LONG] = pad.NOTHING
            heard[pause] = PAUSE
            self._show("ALONE, OR WITH PAUSE DOWN")
        else:
            heard[WITH_PAUSE:] = bytes([pad.NOTHING] * WITH_PAUSE)
            self._show("THE SAME BUTTON CLEARS IT")
        self.menu.items[self.menu.cursor].value = "PRESS..."
        self.gestures = Gestures(heard, keymap.pair, self._take, lambda _: None, lambda: False)
        self._patience = _PATIENCE_TICKS

    def _take(self, heard: int) -> None:
        if self.gestures:  # one press can finish two gestures; the first counts
            keymap = self.ui.profile.keymap
            gesture = keymap.gestures[PAUSE] if heard == PAUSE else heard - GESTURES
            refusal = bind(keymap, self._action(), gesture)
            self.ui.sound.play(effects.BACK if refusal else effects.SELECT)
            if not refusal:
                self.ui.profile.keep_mapping()
            self._show(refusal)

    def _use_layout(self, at: int) -> None:
        self.ui.profile.keymap.use(self._layouts[at][1])
        self.ui.profile.keep_mapping()
        self._show("")

    def _preset_line(self) -> Choice:
        """The player's own layout stays among them, so that a look at the others loses nothing."""
        now = bytes(self.ui.profile.keymap.gestures)
        if now not in [layout[1] for layout in self._layouts]:
            self._layouts = self._presets + [("MY OWN", now)]
        layouts = self._layouts
        return Choice(
            "PRESET",
            "A READY-MADE LAYOUT",
            range(len(layouts)),
            [layout[1] for layout in layouts].index(now),
            lambda at: layouts[at][0],
            self._use_layout,
        )

    def rename_buttons(self) -> None:
        keymap = self.ui.profile.keymap
        frontend = keymap.frontend
        for item, (action, _) in zip(self._items[1:], _ACTIONS):
            gesture = gesture_of(keymap, action)
            item.value = (
                frontend.describe(keymap, gesture) if frontend else keymap.describe(gesture)
            )

    def _show(self, message: str) -> None:
        """Stop listening, and show the mapping as it now is."""
        self.gestures = None
        self._message = message
        self._items[0] = self._preset_line()
        self.rename_buttons()
        self.menu.refresh_all()
        self.refresh_hint()
