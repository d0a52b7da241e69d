"""Passes buttons to the top screen, but for a press that only wakes the panel."""

from stackwell.controls.pad import LID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.idle import Idle
    from stackwell.kernel.navigation import Navigation
    from stackwell.kernel.store import Store


class Input:
    def __init__(self, navigation: "Navigation", idle: "Idle", store: "Store") -> None:
        self._navigation = navigation
        self._idle = idle
        self._store = store

    def press(self, button: int) -> None:
        if not (self._idle.ticks and self._only_wakes(button)):
            self._navigation.screen.press(button)

    def release(self, button: int) -> None:
        self._navigation.screen.release(button)

    def _only_wakes(self, button: int) -> bool:
        was_dimmed = self._idle.is_dimmed()
        if button == LID:  # the power may go next
            self._store.save_profile()
        else:
            self._idle.wake()
            if was_dimmed:
                self._navigation.screen.woken()
        return was_dimmed
