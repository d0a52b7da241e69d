"""The choice of what to practise: the empty well, a built-in drill, or one of the player's own."""

from stackwell.kernel.files import PRACTICE as SAVE
from stackwell.menus import about
from stackwell.menus.choices import Choice, profile_choice
from stackwell.menus.menu import Item
from stackwell.modes.declarations import Option
from stackwell.practice import drill_file
from stackwell.practice.drills import DRILLS, EMPTY
from stackwell.practice.save_file import NAME_ENDS_BY, drill_name
from stackwell.profile.options import PRACTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.practice.drill import Drill

USES = ("files",)

_BUILT_IN = (EMPTY,) + DRILLS


class PracticeSetup(about.AboutScreen):
    def __init__(self, ui: "Ui", files: "Files") -> None:
        self._files = files
        # Name, hint and file. Thirty whole drills would crowd the heap.
        self._listed = [(drill.name, drill.hint, "") for drill in _BUILT_IN]
        for file in files.names(drill_file.SUFFIX):
            drill = self._load(file)
            if drill:
                self._listed.append((_own_name(drill), drill.hint, file))
        names = [entry[0] for entry in self._listed]
        name = drill_name(files.head(SAVE, NAME_ENDS_BY)) if files.has(SAVE) else None
        self._at = names.index(name) if name in names else 0
        items = [
            Item("START", self._start),
            Choice("DRILL", "", range(len(names)), self._at, lambda at: names[at], self._choose),
        ]
        items += [profile_choice(Option(*row), ui.profile) for row in PRACTICE]
        if name is not None:
            items.append(Item("CONTINUE", self._resume, name or "FROM A REPLAY"))
        super().__init__(ui, "PRACTICE", about.PRACTICE, items)

    def hint(self) -> str:
        return super().hint() or self._listed[self._at][1]

    def _choose(self, at: int) -> None:
        self._at = at
        self.refresh_hint()

    def _load(self, file: str) -> "Drill | None":
        return self._files.load((file, drill_file.MAX_SIZE, "BOARD"), drill_file.unpack)

    def _resume(self) -> None:
        self.ui.navigation.switch("practice.start.resume")

    def _start(self) -> None:
        name, _, file = self._listed[self._at]
        drill = self._load(file) if file else _BUILT_IN[self._at]
        if drill:
            drill.name = name
            self.ui.navigation.switch("practice.start.start", drill.text())


def _own_name(drill: "Drill") -> str:
    """A player's TKI is listed apart from ours."""
    is_taken = drill.name in [each.name for each in _BUILT_IN]
    return drill.name + " *" if is_taken else drill.name
