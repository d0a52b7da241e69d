"""The machine of screens: a stack of scenes, of which the top one has the buttons and the panel."""

import gc

from stackwell.controls import pad
from stackwell.gfx.theme import BACKGROUND, PANEL
from stackwell.kernel.store import GAME_FILES, OPTIONS_FILE, RECORDS_FILE, Store
from stackwell.portable import const
from stackwell.profile.profile import Profile
from stackwell.replay.recorder import BUFFER_SIZE
from stackwell.sound.sequencer import Sequencer
from stackwell.ui import loading
from stackwell.ui.painter import Painter
from stackwell.ui.scene import Between, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.gfx.interfaces import Frost, Hardware
    from stackwell.gfx.pen import Pen
    from stackwell.gfx.theme import Theme
    from stackwell.view.meter import Meter

AUTOPLAY = "autoplay.replay"  # the host leaves this to have a replay shown at once
_SCENES = "stackwell.ui.scenes"
_WITH_A_GAME = ("play", "demo", "watch", "practice", "practice_setup")

# Ticks without a press, in a scene that rests.
_SAVE_AFTER = const(45)
_DIM_AFTER = const(60 * 60)
_SLEEP_AFTER = const(120 * 60)
_DIM_PERCENT = const(15)
_NOTICE_TICKS = const(180)
_REFUSED = const(2)  # unsaved still, but not to be tried, and told, after every press


class Shell:
    theme: "Theme"
    pen: "Pen"

    def __init__(self, hardware: "Hardware") -> None:
        self.hardware = hardware
        self.canvas = hardware.canvas
        self.recording = bytearray(BUFFER_SIZE)  # now, while the heap has a gap that large
        self.sound = Sequencer(hardware.speaker)
        hardware.storage.before_write = self._before_write
        self.store = Store(hardware.storage)
        self.profile = Profile(hardware.button_labels)
        self.options = self.profile.options
        self.keymap = self.profile.keymap
        self.menu_roles = pad.menu_roles(self.keymap.has_pad)
        self.unsaved: int = False  # whether the profile may have changed
        self._stand_in = False  # whether another theme is on in place of the chosen one
        self.suspects: tuple[str, ...] = ()  # the stored files to blame for a crash now
        self.wanted_theme: str | None = None  # set from outside, to have a theme loaded anew
        self.frost: Frost | None = None  # what menus lie over while a game is paused
        self.meter: Meter | None = None
        self.stalled = False  # tells the loop that the time just spent is not to be made up
        self.busy_us = 0  # how long the loop has been awake
        self.idle_ticks = 0
        self._notice_ticks = 0
        self._painter = Painter(self)
        self.invalidate = self._painter.invalidate
        self.scene = Scene(self)
        self.stack: list[Scene] = []

    def load(self) -> None:
        """Read what is stored, and open the first screen."""
        self.suspects = (RECORDS_FILE[0],)
        self.store.load_records(self.profile)
        self.suspects = (OPTIONS_FILE[0],)
        self.store.load_options(self.profile)
        self.use_theme(self.profile.theme)
        self.suspects += (GAME_FILES[0][0],)  # the title draws on both
        self.open("title")
        if AUTOPLAY in self.store.names(AUTOPLAY):
            from stackwell.ui.launch import watch

            watch(self, AUTOPLAY)
            self.store.delete(AUTOPLAY)

    def show(self) -> None:
        """Paint the first screen in the dark, then light it."""
        self._painter.wipe.stop(0)
        if self.scene.rests:
            self._tick_notices()
        while self.draw():
            self._painter.wipe.stop(0)  # again, for a scene that was opened by that step
        self.hardware.panel.show()
        self.apply_options()
        self.suspects = ()

    def abandon(self) -> "tuple[str, ...]":
        """After a crash: free the heap, which may be what ran out, and name the files to blame."""
        self._drop_theme()
        self.stack.clear()
        self.scene = self.recording = None  # type: ignore[assignment]
        return self.suspects

    def apply_options(self) -> None:
        self.hardware.panel.set_brightness(self.options["brightness"])
        self.sound.set_volumes(self.options["music"], self.options["effects"])

    def save_profile(self) -> None:
        if self.unsaved and not self._is_cramped():
            loading.keep_tidy()
            self.unsaved = False if self.store.save_profile(self.profile) else _REFUSED

    def _is_cramped(self) -> bool:
        """Whether a paused game leaves so little memory that big jobs must wait for the title."""
        return bool(self.frost) and loading.is_memory_short()

    def _before_write(self) -> None:
        # Interrupts stop for a while: a note would drone, and the time must not count as play.
        self.sound.silence()
        self.stalled = True

    # The theme

    def use_theme(self, name: str) -> None:
        """Switch to an installed theme, or with "" to the default."""
        if self._is_cramped():
            self.profile.theme = name
            self._stand_in = True
            self.store.tell("THEME CHANGES AT THE TITLE")
            return
        try:
            self._put_on_theme(name)
        except MemoryError:
            self.profile.theme = name
            self.do_without_theme()
        if self.stack:
            self._enter()

    def do_without_theme(self) -> None:
        """Memory has run out: make do with the default until the title is opened again."""
        chosen = self.profile.theme
        self._put_on_theme("")
        self.profile.theme = chosen
        self._stand_in = True
        self.store.notices.append("NO MEMORY FOR THAT THEME")

    def _put_on_theme(self, name: str) -> None:
        self._stand_in = False
        if self.stack or self.profile.theme != name:
            self._drop_theme()
        loading.collect_often()
        from stackwell.formats.theme_file import put_on

        put_on(self, name)
        loading.forget("stackwell.formats", "theme_file")
        for scene in self.stack:
            scene.restyle()

    def _drop_theme(self) -> None:
        for scene in self.stack:
            scene.unstyle()
        self.sound.substitutes = {}
        self.theme = self.pen = None  # type: ignore[assignment]
        if self.frost:
            self.frost.samples = []
        gc.collect()

    def paint_ground(self, bare: bool = False) -> None:
        """Fill the open patch with what menus lie over."""
        if self.frost and self.frost.samples:
            self.frost.paint()
        else:
            self.pen.ground(PANEL if self.pen.has_picture and not bare else BACKGROUND)

    # Moving between scenes

    def open(self, name: str, *arguments: object) -> None:
        """Put a scene on top. Its module in `scenes` names its class SCENE."""
        if self._stand_in and name == "title":
            self.use_theme(self.profile.theme)
        self.scene.covered()
        loading.keep_tidy()
        # All in one function: each call here takes 340 bytes from the deepest use of the stack.
        while True:
            try:
                if name in _WITH_A_GAME:
                    loading.load(loading.FOR_PLAY)
                scene_class = __import__(_SCENES + "." + name, None, None, ("SCENE",)).SCENE
                loading.forget(_SCENES, name)  # so the module goes when the scene does
                self.stack.append(scene_class(self, *arguments))
                break
            except MemoryError:
                if not (self.theme.has_pictures or self.theme.textured):
                    raise
            self.do_without_theme()
        self._enter()

    def leave(self, then: "Callable[..., object]", *arguments: object) -> None:
        """Drop every scene. The loop's next step calls `then`, which opens another."""
        self.stack.clear()
        loading.forget_menus()
        self._step_aside(then, arguments)
        self.suspects = ()
        self.theme.enter_stage(0)
        self.pen.use_picture(self.theme.title_picture)
        self.sound.stop_music()

    def restart(self, name: str, *arguments: object) -> None:
        loading.forget_all_that_pass()
        self.leave(self.open, name, *arguments)

    def restart_over_title(self, name: str, *arguments: object) -> None:
        loading.forget_all_that_pass()
        self.leave(self._open_over_title, name, *arguments)

    def _open_over_title(self, name: str, *arguments: object) -> None:
        self.open("title")
        self.open(name, *arguments)

    def back(self, scenes: int = 1) -> None:
        del self.stack[-scenes:]
        if self.stack[-1].is_torn_down():
            loading.forget_menus()
            self._step_aside(self._enter, ())
            return
        if self.stack[-1].rests and self.frost:
            loading.forget_idle()
        self._enter()

    def _step_aside(self, then: "Callable[..., object]", arguments: "tuple[object, ...]") -> None:
        self._painter.bottom = 0
        self.scene = Between(self, then, arguments)
        self.frost = self.meter = None

    def _enter(self) -> None:
        self.scene = self.stack[-1]
        if not self.scene.rests:
            self._notice_ticks = 0
            self._painter.set_notice("")
        self.scene.enter()
        loading.collect_seldom()
        self.stalled = True
        self._painter.enter(not self.options["calm"])

    # What the loop calls

    def press(self, button: int) -> None:
        if self.idle_ticks and self._wake(button):
            return
        self.scene.press(button)

    def release(self, button: int) -> None:
        self.scene.release(button)

    def tick(self) -> None:
        if self.wanted_theme is not None:
            name, self.wanted_theme = self.wanted_theme, None
            self.use_theme(name)
        if self._painter.entering:
            self._painter.wipe.tick()
        if self.scene.rests and not self._tick_at_rest():
            return
        self.scene.tick()
        self.sound.tick()

    def draw(self) -> bool:
        """Draw one slice, and say whether there may be more to draw now."""
        if self._painter.bottom:
            return self._painter.draw_band()
        return self.scene.draw()

    def is_painting(self) -> bool:
        return self._painter.bottom != 0 or isinstance(self.scene, Between)

    # Being left alone

    def sleep(self) -> None:
        """Go dark until a button is pressed."""
        self.save_profile()
        self.idle_ticks = _SLEEP_AFTER
        self.sound.silence()
        self.hardware.panel.sleep()

    def _tick_at_rest(self) -> bool:
        """Say whether it is awake."""
        if self.idle_ticks == _SLEEP_AFTER:
            return False
        self.idle_ticks += 1
        if self.idle_ticks == _SAVE_AFTER and self.unsaved != _REFUSED:
            self.save_profile()
        elif self.idle_ticks == _DIM_AFTER:
            self.hardware.panel.set_brightness(_DIM_PERCENT)
        elif self.idle_ticks == _SLEEP_AFTER:
            self.sleep()
            return False
        self._tick_notices()
        return True

    def _wake(self, button: int) -> bool:
        """Say whether the press is used up: one that brightens the screen does nothing else."""
        if button == pad.LID:
            self.save_profile()
            return self.idle_ticks >= _DIM_AFTER
        idle_ticks, self.idle_ticks = self.idle_ticks, 0
        if idle_ticks == _SLEEP_AFTER:
            self.hardware.panel.wake()
            self.hardware.panel.show()
        if idle_ticks >= _DIM_AFTER:
            self.hardware.panel.set_brightness(self.options["brightness"])
            self.scene.woken()
        return idle_ticks >= _DIM_AFTER

    def _tick_notices(self) -> None:
        if self._notice_ticks:
            self._notice_ticks -= 1
            if not self._notice_ticks:
                self._painter.set_notice("")
        elif self.store.notices:
            self._notice_ticks = _NOTICE_TICKS
            self._painter.set_notice(self.store.notices.pop(0))
