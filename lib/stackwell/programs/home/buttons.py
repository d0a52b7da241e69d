"""Remapping: choose an action, then make the gesture that is to do it."""

from stackwell.controls import pad
from stackwell.controls.gestures import GESTURES, Gestures
from stackwell.portable import const
from stackwell.sound import effects
from stackwell.widgets.action_names import ACTION_NAMES
from stackwell.widgets.menu import Item, MenuScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui

_PATIENCE_TICKS = const(240)


class Buttons(MenuScreen):
    def __init__(self, ui: "Ui") -> None:
        items = [Item(name, self._listen, "SELECT, THEN TAP OR HOLD") for _, name in ACTION_NAMES]
        items.append(Item("RESET", self._reset, "BACK TO THIS BOARD'S OWN"))
        super().__init__(ui, "BUTTONS", items)
        self._gestures: Gestures | None = None
        self._patience = 0
        self._message = ""
        self._show("")

    def hint(self) -> str:
        return self._message or super().hint()

    def press(self, button: int) -> None:
        if not self._gestures:
            if self._message:
                self._show("")
            super().press(button)
        elif button >= pad.MENU:  # none of these can be remapped
            self._show("")
        else:
            self._gestures.press(button)

    def release(self, button: int) -> None:
        super().release(button)
        if self._gestures:
            self._gestures.release(button)

    def tick(self) -> None:
        super().tick()
        if self._gestures and self._gestures.ticks_to_long:
            self._gestures.tick()
        elif self._gestures:
            self._patience -= 1
            if not self._patience:
                self._show("")

    def _listen(self) -> None:
        self._show("THE SAME BUTTON CLEARS IT")
        self.menu.items[self.menu.cursor].value = "PRESS..."
        # Every gesture is heard, as the action of the same number.
        every = bytearray(range(GESTURES))
        self._gestures = Gestures(every, self.ui.profile.keymap.pair, self._take, lambda _: None)
        self._patience = _PATIENCE_TICKS

    def _take(self, gesture: int) -> None:
        if self._gestures:  # one press can finish two gestures; the first counts
            bound = self.ui.profile.keymap.bind(ACTION_NAMES[self.menu.cursor][0], gesture)
            self.ui.sound.play(effects.SELECT if bound else effects.BACK)
            self.ui.profile.keep_mapping()
            self._show("" if bound else "PAUSE MUST KEEP A BUTTON")

    def _reset(self) -> None:
        self.ui.profile.keymap.reset()
        self.ui.profile.keep_mapping()
        self._show("")

    def _show(self, message: str) -> None:
        """Stop listening, and show the mapping as it now is."""
        keymap = self.ui.profile.keymap
        self._gestures = None
        self._message = message
        for item, (action, _) in zip(self.menu.items, ACTION_NAMES):
            item.value = keymap.describe(keymap.gestures[action])
        self.menu.refresh_all()
        self.refresh_hint()
