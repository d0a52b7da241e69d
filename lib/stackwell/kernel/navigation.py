"""The running program, and its stack of screens. The top one has the buttons and the panel.

A screen is named by its place in `programs`, as in "home.help.Help", or if several programs share
it, in `stackwell`. That class or function is called with the `Ui`, then the services that its
module lists in USES, then the caller's arguments.

Every change is made in the loop's next step. By then the last screen's methods have returned, so
the 8 KB stack is shallow, and holds no pointer that would keep a closed screen in the heap.
"""

from stackwell.kernel import memory
from stackwell.kernel.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from stackwell.kernel.interfaces import Program
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.shell import Shell

    Request = tuple[object, ...]  # a screen's name, and its arguments

TITLE = "home.title.Title"
HOME = "home"
PROGRAMS = (HOME, "solo", "versus", "practice", "watch")


class Navigation:
    program: "Program"  # the running one's declaration

    def __init__(self, services: "Shell") -> None:
        self._services = services
        self._ui = services.ui
        self.screen = Screen(self._ui)
        self.stack: list[Screen] = []
        self._marks: list[memory.Mark] = []  # what was loaded once each of those was open
        self.running = self._loaded = ""  # they differ while a program is preloaded
        self._preloading: Iterator[None] = iter(())
        self._may_preload = True

    def open(self, name: str, *arguments: object) -> None:
        """Put a screen on top. A function may return None in place of one, to open nothing."""
        self._end_preloading(self.running)
        self.screen.covered()
        self._defer(self._open, (name,) + arguments)

    def back(self, screens: int = 1) -> None:
        del self.stack[-screens:], self._marks[-screens:]
        memory.unload_since(self._marks[-1])
        self.refresh()

    def refresh(self) -> None:
        """Enter the top screen again, and have it painted whole."""
        self._defer(self._enter)

    def switch(self, name: str, *arguments: object) -> None:
        """Close every screen, and start that one's program with it."""
        self.start(name.partition(".")[0], (name,) + arguments)

    def switch_over_title(self, name: str, *arguments: object) -> None:
        self.start(HOME, (TITLE,), (name,) + arguments)

    def start(self, program: str, *screens: "Request") -> None:
        """Close every screen, and start a program with those."""
        self._ui.display.reset()
        self._ui.sound.stop_music()
        self.start_in_pause(program, *screens)

    def start_in_pause(self, program: str, *screens: "Request") -> None:
        """The same, but a paused game's sketch and its tune stay."""
        self._ui.display.drop_blur(False)  # it lies all over the heap, and would split the room
        self.stack.clear()
        self._marks.clear()
        self._end_preloading(program)
        self.running = program
        memory.unload_since()
        self._ui.frame.ask_for_collection()
        self._defer(self._load_and_open, *screens)

    def preload(self, program: str, *modules: str) -> None:
        """For the top screen: load what A would start, a module a tick, with those it will want."""
        self._end_preloading(program)
        if self._may_preload:
            self._preloading = self._load(program, modules)

    def tick(self) -> None:
        for _ in self._preloading:
            memory.finish_loading()
            self._ui.frame.skip_missed_ticks()
            break

    def recover(self) -> bool:
        """Memory ran out. Go to the title, and say if that is worth trying."""
        is_worth_it = self._may_preload or self.running != HOME or bool(self.stack)
        self.abandon()
        self._may_preload = False  # until a screen opens over the title
        self._loaded = ""
        self.switch(TITLE)
        return is_worth_it

    def abandon(self) -> None:
        """Free the screens' memory, without allocating."""
        self.stack.clear()
        self.screen = None  # type: ignore[assignment]
        memory.end_program()

    def is_switching(self) -> bool:
        return isinstance(self.screen, _Switching)

    def _end_preloading(self, wanted: str) -> None:
        self._preloading = iter(())
        if wanted != self._loaded:
            memory.end_program()
            if self._marks:
                memory.unload_since(self._marks[-1])
            if self._loaded != HOME:
                self._ui.frame.ask_for_collection()
            self._loaded = wanted

    def _load(self, name: str, wanted: "tuple[str, ...]" = ()) -> "Iterator[None]":
        """One at a time and in order, as an import within an import takes 700 bytes of stack."""
        declaration = "programs." + name + ".program"
        memory.keep(declaration, True)
        program = memory.load(declaration)
        modules = program.MODULES.split()
        for module in modules + program.TO_START.split() + list(wanted):
            memory.keep(module, module in modules)
            yield
        if name == self.running:
            self.program = program
        else:
            self._ui.frame.ask_for_collection()

    def _load_and_open(self, *screens: "Request") -> None:
        memory.prepare_to_load()
        for _ in self._load(self.running):
            pass
        self._defer(self._open, *screens)

    def _open(self, *screens: "Request") -> None:
        for request in screens:
            path, _, factory = str(request[0]).rpartition(".")
            module = memory.load("programs." + path if path.split(".")[0] in PROGRAMS else path)
            uses = [getattr(self._services, service) for service in getattr(module, "USES", ())]
            screen = getattr(module, factory)(self._ui, *(uses + list(request[1:])))
            if screen:
                self._may_preload |= bool(self.stack) or self.running != HOME
                self.stack.append(screen)
                self._marks.append(memory.mark())
        if self.stack:
            self.refresh()
        else:
            self.switch(TITLE)

    def _enter(self) -> None:
        ui = self._ui
        self.screen = self.stack[-1]
        self.screen.enter()
        if not self.screen.allows_idle:
            self._services.notices.hide()
        memory.finish_loading()
        ui.frame.skip_missed_ticks()
        ui.display.painter.enter(not ui.profile.options["reduced_motion"])

    def _defer(self, then: "Callable[..., object]", *screens: "Request") -> None:
        self._ui.display.painter.cancel()
        self._ui.frame.use_meter(None)
        self.screen = _Switching(self._ui, then, screens)


class _Switching(Screen):
    """On top for one step of the loop. It keeps the buttons meanwhile."""

    def __init__(
        self, ui: "Ui", then: "Callable[..., object]", screens: "tuple[Request, ...]"
    ) -> None:
        self.ui = ui
        self._edges: list[int] = []  # a button for a press, and its complement for a release
        self._then = then
        self._screens = screens

    def press(self, button: int) -> None:
        self.ui.input.spend(button)
        self._edges.append(button)

    def release(self, button: int) -> None:
        self._edges.append(~button)

    def draw(self) -> bool:
        if not self.ui.frame.collection_due:
            self._then(*self._screens)
            for edge in self._edges:
                if edge < 0:
                    self.ui.input.release(~edge)
                else:
                    self.ui.input.press(edge)
        return True
