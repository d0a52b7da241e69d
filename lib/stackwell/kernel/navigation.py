"""The running program, and its stack of screens. The top one has the buttons and the panel.

A screen is named by its place in `programs`, as in "home.help.Help", or if several programs share
it, in `stackwell`. That class or function is called with the `Ui`, then the services that its
module lists in USES, then the caller's arguments.

Each program's `program.py` declares its modules, in the order in which they load:

MODULES      stay for as long as it runs
TO_START     are unloaded before its game's view is made
PAUSE_FREES  load with that view, and if there are any, go with it to make room for the pause menu

Every change is made in the loop's next step. By then the last screen's methods have returned, so
the 8 KB stack is shallow, and holds no pointer that would keep a closed screen in the heap.
"""

from stackwell.kernel import memory
from stackwell.kernel.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from stackwell.kernel.screen import Ui
    from stackwell.kernel.shell import Shell

    Request = tuple[object, ...]  # a screen's name, and its arguments

TITLE = "home.title.Title"
HOME = "home"
PROGRAMS = (HOME, "solo", "versus", "practice", "watch")


class Navigation:
    def __init__(self, services: "Shell") -> None:
        self._services = services
        self._ui = services.ui
        self.screen = Screen(self._ui)
        self.stack: list[Screen] = []
        self._marks: list[memory.Mark] = []  # what was loaded once each of those was open
        self.running = self._loaded = ""  # they differ while a program is preloaded
        self._loading: Iterator[bool]  # what is left to load of that program
        self._wanted: list[str] = []  # and then for its first screen
        self._preloaded: tuple[str, ...] = ()  # as last asked for
        self._may_preload = True
        self.pause_frees = self._for_pause = ""  # as the loaded program declares them
        self._owed = ""  # the pause menu's modules that this game has still to load
        self._requests: tuple[Request, ...] = ()  # the screens to open
        self._switching = _Switching(self._ui)

    def open(self, name: str, *arguments: object) -> None:
        """Put a screen on top. A function may return None in place of one, to open nothing."""
        self._turn_to(self.running)
        self._requests = ((name,) + arguments,)
        self._defer(self._cover)

    def back(self, screens: int = 1) -> None:
        del self.stack[-screens:], self._marks[-screens:]
        memory.unload_since(self._marks[-1])
        if self.running != HOME and self.pause_frees and len(self.stack) == 1:
            self._ui.display.drop_blur()  # the game's view needs all the menu's room again
            self._ui.frame.ask_for_collection()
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
        self._turn_to(program)
        self.running = program
        if program in ("practice", "watch"):  # a ranked game needs them to start
            self._ui.profile.drop_records()
        memory.let_go(memory.IN_THIS_GAME)
        memory.unload_since()
        self._ui.frame.ask_for_collection()
        self._requests = screens
        self._defer(self._load_program)

    def preload(self, program: str, *modules: str) -> None:
        """For the top screen: load what A would start, a module a tick, with those it will want."""
        if self._may_preload:
            self._turn_to(program)
            if program == HOME and modules != self._preloaded:  # or the menus would pile up
                memory.let_go(memory.UNTIL_PLAY)
                memory.unload_since(self._marks[-1])
            self._wanted, self._preloaded = list(modules), modules

    def load_for_pause(self) -> None:
        """Load the program's FOR_A_QUICK_PAUSE modules, once its game is on the screen."""
        if self._owed:
            memory.collect_often(True)
            for module in self._owed.split():
                memory.keep(module, memory.IN_THIS_GAME)
            memory.collect_often(False)
            self._owed = ""

    def tick(self) -> None:
        if not next(self._loading):
            if not self._wanted:
                return
            memory.keep(self._wanted.pop(0), memory.UNTIL_PLAY)
        memory.finish_loading()
        self._ui.frame.skip_missed_ticks()

    def recover(self) -> bool:
        """Memory ran out. Go to the title, and say if that is worth trying."""
        was_ready = bool(self.stack) and self._ui.profile.has_records  # the title's last step
        is_worth_it = self._may_preload or self.running != HOME or was_ready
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
        return self.screen is self._switching

    def _turn_to(self, program: str) -> None:
        """Unload any other program than that, but for what the open screens need."""
        self._wanted = []
        if program != self._loaded:
            memory.end_program()
            if self._marks:
                memory.unload_since(self._marks[-1])
                self._ui.frame.ask_for_collection()
            self._loaded, self._loading = program, self._load(program)

    def _load(self, name: str) -> "Iterator[bool]":
        """Load a program's modules, one for each True. In order and one at a time, as an import
        within an import takes 700 bytes of the stack."""
        if name != HOME:  # the title does not wait for them
            memory.load_names()
        declaration = "programs." + name + ".program"
        memory.keep(declaration, memory.ALWAYS)
        program, is_light = memory.load(declaration), self._ui.display.theme.is_light()
        more = getattr(program, "IN_A_LIGHT_THEME", "") if is_light else ""
        self.pause_frees = "" if more else program.PAUSE_FREES
        self._for_pause = program.FOR_A_QUICK_PAUSE if more else ""
        memory.expect_theme(is_light)
        memory.collect_often(not is_light)
        modules = program.MODULES.split() + more.split()
        for module in modules + program.TO_START.split():
            memory.keep(module, memory.ALWAYS if module in modules else memory.UNTIL_PLAY)
            yield True
        memory.collect_often(bool(self.pause_frees) or not is_light)  # where room is short
        while True:
            yield False

    # The steps of a change. Each stands in for `draw`, with no call between, to spare the stack.

    def _cover(self) -> bool:
        self.stack[-1].covered()
        return self._defer(self._open)

    def _load_program(self) -> bool:
        self._ui.display.theme.expect_stages(True)  # now, while the heap has room in one piece
        memory.prepare_to_load()
        while next(self._loading):
            pass
        self._owed = self._for_pause
        return self._defer(self._open)

    def _open(self) -> bool:
        requests, self._requests = self._requests, ()
        for request in requests:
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
        return True

    def _enter(self) -> bool:
        ui = self._ui
        self.screen = self.stack[-1]
        self.screen.enter()
        if not self.screen.allows_idle:
            self._services.notices.hide()
        memory.finish_loading()
        ui.frame.skip_missed_ticks()
        ui.display.painter.enter(not ui.profile.options["reduced_motion"])
        self._switching.pass_on()
        return True

    def _defer(self, step: "Callable[[], bool]") -> bool:
        self._ui.display.painter.cancel()
        self._ui.frame.use_meter(None)
        self._switching.draw = step  # type: ignore[method-assign]
        self.screen = self._switching
        return True


class _Switching(Screen):
    """On top while the screen changes. It keeps the buttons meanwhile."""

    def __init__(self, ui: "Ui") -> None:
        super().__init__(ui)
        self._edges: list[int] = []  # a button for a press, and its complement for a release

    def press(self, button: int) -> None:
        self.ui.input.spend(button)
        self._edges.append(button)

    def release(self, button: int) -> None:
        self._edges.append(~button)

    def pass_on(self) -> None:
        edges, self._edges = self._edges, []
        for edge in edges:
            if edge < 0:
                self.ui.input.release(~edge)
            else:
                self.ui.input.press(edge)
