"""Makes the services and joins them up. The main loop calls `tick` and `draw`."""

from stackwell.kernel import memory
from stackwell.kernel.display import Display
from stackwell.kernel.files import Files
from stackwell.kernel.frame import Frame
from stackwell.kernel.idle import Idle
from stackwell.kernel.input import Input
from stackwell.kernel.navigation import HOME, TITLE, Navigation
from stackwell.kernel.notices import Notices
from stackwell.kernel.screen import Screen, Ui
from stackwell.portable import const
from stackwell.profile.profile import Profile
from stackwell.sound.sequencer import Sequencer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.interfaces import Hardware
    from stackwell.store.store import Store
    from stackwell.store.themes import Themes

AUTOPLAY = "autoplay.replay"  # the host leaves this to have a replay shown at once
# The recorder's 8 KB, and the rest of a saved game: a used heap may have no other room for it.
_RECORDING_SIZE = const(8704)


class Shell:
    """Its attributes are the services that a screen's USES can name."""

    def __init__(self, hardware: "Hardware") -> None:
        self.hardware = hardware
        # Now, while the heap has a free block that large.
        self.recording = bytearray(_RECORDING_SIZE)
        self.frame = Frame()
        self.sound = Sequencer(hardware.speaker)
        self.display = Display(hardware, self.sound)
        self.notices = Notices(self.display.painter.set_notice)
        memory.load("sound.effects")  # every program plays them
        memory.mark_resident()
        self.profile = Profile(hardware.button_labels)
        self.profile.device = hardware.device_id()
        self.profile.counter = self.profile.device ^ hardware.new_seed() or 1
        hardware.storage.before_write = self._before_write
        self.files = Files(hardware.storage, self.notices.tell)
        self.idle = Idle(hardware.panel, self.sound, self._save_when_idle, self.profile.options)
        self.ui = Ui(self.display, self.sound, self.frame, self.profile)
        self.navigation = self.ui.navigation = Navigation(self)
        self.input = self.ui.input = Input(self.navigation, self.idle)
        self._painter = self.display.painter
        self.wanted_theme: str | None = None  # the host sets it too, to have a theme loaded again

    @property
    def screen(self) -> Screen:
        """The top screen, for a look from the REPL."""
        return self.navigation.screen

    # These two hold no state, so their code is in the heap only while it is used.

    @property
    def store(self) -> "Store":
        from stackwell.store.store import Store

        return Store(self.files, self.profile)

    @property
    def themes(self) -> "Themes":
        from stackwell.store.themes import Themes

        return Themes(self.hardware, self.ui, self.notices)

    def load(self) -> None:
        """Read what is stored, and ask for the first screen."""
        self.navigation.preload(HOME)
        for module in ("store.store", "kernel.reading"):  # or the title would load them again
            memory.keep(module, memory.UNTIL_PLAY)
        self.store.load_profile()
        self.themes.use(self.profile.theme)
        if self.files.has(AUTOPLAY):
            self.navigation.switch("watch.start.open_replay", AUTOPLAY)
        else:
            self.navigation.switch(TITLE)

    def show(self) -> None:
        """Paint the first screen in the dark, then light it."""
        while self.navigation.is_switching():
            self.frame.collect = None  # no loop runs yet, and the heap has room
            self.draw()
        self._painter.wipe.stop(0)
        if self.navigation.screen.allows_idle:
            self.notices.tick()
        while self.draw():
            pass
        self.hardware.panel.show()
        self.apply_options()

    def recover(self) -> bool:
        """Memory ran out: go to the title and say so. Stored data stays. Say if that can help."""
        can_help = self.navigation.recover()
        self.files.suspect = ""
        self.notices.tell("NOT ENOUGH MEMORY")
        return can_help

    def abandon(self) -> "tuple[str, ...]":
        """After a crash: free the heap, which may be what ran out, and name the file to blame."""
        self.navigation.abandon()
        self.display.drop_theme()
        self.recording = bytearray()
        return (self.files.suspect,) if self.files.suspect else ()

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
                screen.listen()
                return
            self.notices.tick()
            if not self._painter.bottom:
                self.navigation.tick()
        screen.tick()
        self.sound.tick()

    def draw(self) -> bool:
        """Draw one slice, and say whether there may be more to draw now."""
        if self.wanted_theme is not None and not self.navigation.is_switching():
            name, self.wanted_theme = self.wanted_theme, None
            with memory.Job():
                self.themes.use(name)
            self.navigation.refresh()
        if self._painter.bottom:
            return self._painter.draw_band(self.navigation.screen, self.display.pen)
        return self.navigation.screen.draw()

    def is_painting(self) -> bool:
        return self._painter.bottom != 0 or self.navigation.is_switching()

    def _save_when_idle(self) -> None:
        if self.profile.is_unsaved() or self.files.unread or not self.files.is_listed:
            with memory.Job():
                self.store.save_when_idle()

    def _before_write(self) -> None:
        # Interrupts stop for a while: a note would drone, and the time must not count as play.
        self.sound.silence()
        self.frame.skip_missed_ticks()
