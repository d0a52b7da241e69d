"""A stack of screens, of which the top one has the buttons and the panel.

A screen is named by its place in `programs`: "home.help.Help". That class or function is called
with the `Ui`, then the services that its module lists in USES, then the caller's arguments.
"""

from stackwell import transient_name
from stackwell.kernel import memory
from stackwell.kernel.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.kernel.shell import Shell

TITLE = "home.title.Title"


class Navigation:
    def __init__(self, services: "Shell") -> None:
        self._services = services
        self._ui = services.ui
        self.screen = Screen(self._ui)
        self.stack = services.screens
        self._marks: list[memory.Mark] = []  # what was loaded before each screen of the stack

    def open(self, name: str, *arguments: object) -> None:
        """Put a screen on top. A function may return None in place of one, to open nothing."""
        # All in one function: each call here takes 340 bytes from the deepest use of the stack.
        services = self._services
        if name == TITLE:
            services.themes.restore()
        if self._cover():
            self._defer(self.open, (name,) + arguments)
            return
        memory.collect_often_if_low()
        mark = None
        path, _, factory = name.rpartition(".")
        while True:
            try:
                memory.keep_reserve()
                mark = mark or memory.mark()
                if not name.startswith("home."):
                    memory.collect_often()
                    memory.load(memory.ENGINE)
                module = __import__(transient_name("programs." + path), None, None, (factory,))
                uses = [getattr(services, service) for service in getattr(module, "USES", ())]
                screen = getattr(module, factory)(self._ui, *(uses + list(arguments)))
                break
            except MemoryError:
                memory.note_exhausted()
                module = screen = None  # type: ignore[assignment]
                if mark:
                    memory.unload_since(mark)
                if not self._free_memory(self.stack):
                    if name == TITLE:
                        raise
                    break
                if name != TITLE:  # which would bring its theme back
                    self._defer(self.open, (name,) + arguments)
                    return
                services.themes.fall_back()
        module = uses = None  # type: ignore[assignment]  # or they would stay while it is entered
        if mark:
            self._push(screen, mark)
        if self.stack:
            self._enter()
        else:
            self.switch(TITLE)

    def back(self, screens: int = 1) -> None:
        memory.unload_since(self._marks[-screens])
        del self.stack[-screens:], self._marks[-screens:]
        self.refresh()

    def switch(self, name: str, *arguments: object) -> None:
        """Close every screen, and open that one in the loop's next step."""
        self._close_all(name)
        self._defer(self.open, (name,) + arguments)

    def switch_over_title(self, name: str, *arguments: object) -> None:
        """The same, with the title beneath it."""
        self._close_all(name)
        self._defer(self._open_over_title, (name,) + arguments)

    def refresh(self) -> None:
        """Enter the top screen, and have it painted whole. To rebuild, it needs a shallow stack."""
        if self.stack[-1].must_rebuild():
            self._defer(self._enter, ())
        else:
            self._enter()

    def give_up_theme(self) -> bool:
        """If the default theme takes less memory, enter the top screen again in that."""
        gives_way = self._services.themes.free_memory()
        if gives_way:
            self._defer(self._enter, ())
        return gives_way

    def recover(self) -> bool:
        """An open menu ran out of memory: make room, or leave it. Say if the game can go on."""
        memory.note_exhausted()
        if not self.screen.allows_idle:  # a game in play may be left half changed
            return False
        if self._free_memory(self.stack):
            self._defer(self._enter, (True,))
        elif len(self.stack) > 1:
            self.switch(TITLE)
        else:
            return False
        return True

    def _enter(self, has_failed: bool = False) -> None:
        ui = self._ui
        self.screen = self.stack[-1]
        ui.frame.use_meter(None)
        try:
            self.screen.enter()
        except MemoryError:
            memory.note_exhausted()
            if self.screen.reload():
                return
            # The top screen is asked once, or it would make and free the same thing for ever.
            if self._free_memory(self.stack[:-1] if has_failed else self.stack):
                self._defer(self._enter, (True,))
            else:
                self.switch(TITLE)
            return
        if not self.screen.allows_idle:
            self._services.notices.hide()
        memory.collect_seldom()
        ui.frame.skip_missed_ticks()
        ui.display.painter.enter(not ui.profile.options["reduced_motion"])

    def is_switching(self) -> bool:
        return isinstance(self.screen, _Switching)

    def abandon(self) -> None:
        """After a crash: free the screens' memory."""
        self.stack.clear()
        self.screen = None  # type: ignore[assignment]

    def _cover(self) -> bool:
        """Say whether the top screen made room for the next. That is free only after this step."""
        if len(self.stack) > 1 and memory.is_ahead() and not memory.has_room():
            memory.drop_prefetched()
        was_whole = not self.screen.must_rebuild()
        self.screen.covered()
        return was_whole and self.screen.must_rebuild()

    def _push(self, screen: "Screen | None", mark: "memory.Mark") -> None:
        if screen:
            self.stack.append(screen)
            self._marks.append(mark)
        else:
            memory.unload_since(mark)

    def _free_memory(self, screens: "list[Screen]") -> bool:
        """Give up the next thing that can be spared. If there is none, tell the player."""
        if memory.drop_all_loaded_ahead():
            return True
        for screen in screens:
            if screen.free_memory():
                return True
        if self._services.themes.free_memory():
            return True
        self._services.notices.tell("NOT ENOUGH MEMORY")
        return False

    def _close_all(self, next_name: str) -> None:
        self.stack.clear()
        self._marks.clear()
        memory.unload_for_new_screens(next_name.startswith("solo."))
        self._ui.display.reset()
        self._ui.sound.stop_music()

    def _open_over_title(self, name: str, *arguments: object) -> None:
        self.open(TITLE)
        self.open(name, *arguments)

    def _defer(self, then: "Callable[..., object]", arguments: "tuple[object, ...]") -> None:
        self._ui.display.painter.cancel()
        self._ui.display.drop_blur()
        self._ui.frame.use_meter(None)
        self._ui.frame.ask_for_collection()
        self.screen = _Switching(self._services, then, arguments)


class _Switching(Screen):
    """On top for one step of the loop. By then the last screen's methods have returned, so the
    stack is shallow and points to nothing that was given up. It keeps the buttons meanwhile."""

    def __init__(
        self, services: "Shell", then: "Callable[..., object]", arguments: "tuple[object, ...]"
    ) -> None:
        self.ui = services.ui
        self._themes = services.themes
        self._edges: list[int] = []  # a button for a press, and its complement for a release
        self._then = then
        self._arguments = arguments

    def press(self, button: int) -> None:
        self.ui.input.spend(button)
        self._edges.append(button)

    def release(self, button: int) -> None:
        self._edges.append(~button)

    def draw(self) -> bool:
        if self.ui.frame.collection_due:
            return True
        self._themes.fall_back()
        self._then(*self._arguments)
        for edge in self._edges:
            if edge < 0:
                self.ui.input.release(~edge)
            else:
                self.ui.input.press(edge)
        return True
