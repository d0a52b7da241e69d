"""Passes buttons to the top screen, but for a press that only wakes the panel.

It also knows which buttons are held, so that a game can take those over from the screen before.
"""

from stackwell.controls.pad import LID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from stackwell.kernel.idle import Idle
    from stackwell.kernel.navigation import Navigation

    class Buttons(Protocol):
        down: int  # a bit for each


class Input:
    def __init__(self, navigation: "Navigation", idle: "Idle") -> None:
        self._navigation = navigation
        self._idle = idle
        self._buttons: Buttons | None = None
        self._spent = 0  # a bit for each held button whose press has had its effect

    def connect(self, buttons: "Buttons") -> None:
        self._buttons = buttons

    def spend(self, button: int) -> None:
        """This press has done its work: a game must not take it over."""
        self._spent |= 1 << button

    def spend_all_but(self, buttons: int) -> None:
        self._spent = 0
        self._spent = self.unspent() & ~buttons

    def unspent(self) -> int:
        """A bit for each button that is held and has had no effect yet."""
        return self._buttons.down & ~self._spent if self._buttons else 0

    def press(self, button: int) -> None:
        if not (self._idle.ticks and self._only_wakes(button)):
            self._navigation.screen.press(button)

    def release(self, button: int) -> None:
        self._spent &= ~(1 << button)
        self._navigation.screen.release(button)

    def _only_wakes(self, button: int) -> bool:
        was_dimmed = self._idle.is_dimmed()
        if button == LID:  # the power may go next
            self._idle.save()
        else:
            self._idle.wake()
            if was_dimmed:
                self._navigation.screen.woken()
        return was_dimmed
