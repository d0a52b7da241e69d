"""What happens when a menu is left alone: the profile is saved, then the panel dims and sleeps."""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.kernel.interfaces import Panel
    from stackwell.sound.sequencer import Sequencer

# In ticks without a press.
_SAVE_AFTER = const(45)
_SAVE_EVERY = const(5 * 60)  # for as long as it fails
_DIM_AFTER = const(60 * 60)
_SLEEP_AFTER = const(120 * 60)
_DIM_PERCENT = const(15)


class Idle:
    def __init__(
        self,
        panel: "Panel",
        sound: "Sequencer",
        save: "Callable[[], None]",
        options: "dict[str, int]",
    ) -> None:
        self._panel = panel
        self._sound = sound
        self.save = save
        self._options = options
        self.ticks = 0

    def tick(self) -> bool:
        """Say whether it is awake."""
        if self.ticks < _SLEEP_AFTER:
            self.ticks += 1
            if self.ticks % _SAVE_EVERY == _SAVE_AFTER:
                self.save()
            elif self.ticks == _DIM_AFTER:
                self._panel.set_brightness(_DIM_PERCENT)
            elif self.ticks == _SLEEP_AFTER:
                self.sleep()
        return self.ticks < _SLEEP_AFTER

    def is_dimmed(self) -> bool:
        return self.ticks >= _DIM_AFTER

    def sleep(self) -> None:
        """Go dark until a button is pressed."""
        self.save()
        self.ticks = _SLEEP_AFTER
        self._sound.silence()
        self._panel.sleep()

    def wake(self) -> None:
        if self.ticks == _SLEEP_AFTER:
            self._panel.wake()
            self._panel.show()
        if self.is_dimmed():
            self._panel.set_brightness(self._options["brightness"])
        self.ticks = 0
