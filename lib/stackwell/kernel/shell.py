"""Makes the services and joins them up. The main loop calls `tick` and `draw`."""

from stackwell.kernel import memory
from stackwell.kernel.display import Display
from stackwell.kernel.frame import Frame
from stackwell.kernel.idle import Idle
from stackwell.kernel.input import Input
from stackwell.kernel.navigation import TITLE, Navigation
from stackwell.kernel.notices import Notices
from stackwell.kernel.screen import Screen, Ui
from stackwell.kernel.store import Store
from stackwell.kernel.themes import Themes
from stackwell.portable import const
from stackwell.profile.profile import Profile
from stackwell.sound.sequencer import Sequencer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.interfaces import Hardware

AUTOPLAY = "autoplay.replay"  # the host leaves this to have a replay shown at once
# The recorder's 8 KB, and the rest of a saved game: a used heap may have no other gap for it.
_RECORDING_SIZE = const(8704)
_PLAYER_FILES = (".sav", ".replay", ".board")


class Shell:
    """Its attributes are the services that a screen's USES can name."""

    def __init__(self, hardware: "Hardware") -> None:
        self.hardware = hardware
        # Now, while the heap has a gap that large.
        self.recording = bytearray(_RECORDING_SIZE)
        self.frame = Frame()
        self.sound = Sequencer(hardware.speaker)
        self.display = Display(hardware, self.sound)
        self.notices = Notices(self.display.painter.set_notice)
        memory.mark_power_on()
        self.profile = Profile(hardware.button_labels)
        hardware.storage.before_write = self._before_write
        self.store = Store(hardware.storage, self.profile, self.notices.tell, self._make_room)
        self.idle = Idle(hardware.panel, self.sound, self.store, self.profile.options)
        self.ui = Ui(self.display, self.sound, self.frame, self.profile)
        self.screens: list[Screen] = []
        self.themes = Themes(hardware, self.ui, self.notices, self.screens)
        self.navigation = self.ui.navigation = Navigation(self)
        self.input = self.ui.input = Input(self.navigation, self.idle, self.store)
        self._painter = self.display.painter
        self.wanted_theme: str | None = None  # the host sets it too, to have a theme loaded again

    @property
    def screen(self) -> Screen:
        """The top screen, for a look from the REPL."""
        return self.navigation.screen

    def load(self) -> None:
        """Read what is stored, and open the first screen."""
        store = self.store
        if not any([name != AUTOPLAY for kind in _PLAYER_FILES for name in store.names(kind)]):
            self.profile.welcome()
        store.load_records()
        store.load_options()
        store.recover()
        memory.unload_transient_modules()
        self.themes.use(self.profile.theme)
        if store.names(AUTOPLAY):
            self.navigation.open("watch.start.open_replay", AUTOPLAY)
            store.delete(AUTOPLAY)
        else:
            self.navigation.open(TITLE)

    def show(self) -> None:
        """Paint the first screen in the dark, then light it."""
        self._painter.wipe.stop(0)
        if self.navigation.screen.allows_idle:
            self.notices.tick()
        while self.draw():
            self._painter.wipe.stop(0)  # again, for a screen that was opened by that step
            self.frame.collection_due = False  # no loop runs yet, and nothing old is in the heap
        self.hardware.panel.show()
        self.apply_options()

    def abandon(self) -> "tuple[str, ...]":
        """After a crash: free the heap, which may be what ran out, and name the file to blame."""
        self.navigation.abandon()
        self.themes.drop()
        self.recording = bytearray()
        return (self.store.suspect,) if self.store.suspect else ()

    def change_theme(self, name: str) -> None:
        """It is loaded before the next drawing: within a press, the stack is too deep for that."""
        self.wanted_theme = name

    def apply_options(self) -> None:
        options = self.profile.options
        self.hardware.panel.set_brightness(options["brightness"])
        self.sound.set_volumes(options["music"], options["effects"])

    def tick(self) -> None:
        if self._painter.entering:
            self._painter.wipe.tick()
        screen = self.navigation.screen
        if screen.allows_idle:
            if not self.idle.tick():
                return
            self.notices.tick()
        screen.tick()
        self.sound.tick()

    def draw(self) -> bool:
        """Draw one slice, and say whether there may be more to draw now."""
        if self.wanted_theme is not None and self.screens:
            name, self.wanted_theme = self.wanted_theme, None
            self.themes.use(name)
            self.navigation.refresh()
        if self._painter.bottom:
            return self._painter.draw_band(self.navigation.screen, self.display.pen)
        return self.navigation.screen.draw()

    def is_painting(self) -> bool:
        return self._painter.bottom != 0 or self.navigation.is_switching()

    def _make_room(self) -> bool:
        """Give up the next thing that the top screen can do without, and say if there was one."""
        if memory.drop_all_loaded_ahead():
            return True
        for screen in self.screens[:-1]:
            if screen.free_memory():
                return True
        return self.display.give_up_blur()

    def _before_write(self) -> None:
        # Interrupts stop for a while: a note would drone, and the time must not count as play.
        self.sound.silence()
        self.frame.skip_missed_ticks()
