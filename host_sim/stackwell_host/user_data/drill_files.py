"""A player's drills in one place. A drill is known by the name inside its file."""

import itertools
import re

from stackwell.formats.envelope import Damaged, Newer
from stackwell.practice import drill_file
from stackwell.practice.drill import Drill
from stackwell_host.errors import UserError
from stackwell_host.user_data import Place


class DrillFiles:
    def __init__(self, place: Place) -> None:
        names = [
            name for name in place.names() if name.endswith(drill_file.SUFFIX) and "/" not in name
        ]
        self.contents = place.read(names)
        self.drills: dict[str, Drill] = {}
        self.unreadable: dict[str, Damaged | Newer] = {}
        for file, content in self.contents.items():
            try:
                self.drills[file] = drill_file.unpack(content)
            except (Damaged, Newer) as error:
                self.unreadable[file] = error

    def holding(self, name: str) -> str | None:
        return next((file for file, drill in self.drills.items() if drill.name == name), None)

    def unused(self, name: str) -> str:
        """A file for a new drill. C++ and C# have one stem, so the second gets a number."""
        taken = {file.lower() for file in self.contents}
        suffixes = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        files = (file_stem(name) + suffix + drill_file.SUFFIX for suffix in suffixes)
        return next(file for file in files if file not in taken)

    def meant_by(self, name: str) -> str | None:
        """That drill's file, even if the name is typed with dashes, or the file is damaged."""
        usual = file_stem(name) + drill_file.SUFFIX
        damaged = usual in self.unreadable and not isinstance(self.unreadable[usual], Newer)
        spaced = re.sub("[-_]", " ", name)
        return self.holding(name) or self.holding(spaced) or (usual if damaged else None)


def file_stem(name: str) -> str:
    stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))
    if not stem:
        raise UserError(f"the name {name[:40]!r} has no letter or digit; put one in it")
    return stem
