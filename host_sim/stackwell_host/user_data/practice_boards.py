"""A player's practice boards in one place. A board is known by the name inside its file."""

import itertools
import re

from stackwell.formats.envelope import Damaged, Newer
from stackwell.practice import boards
from stackwell.practice.board import Board
from stackwell_host.errors import UserError
from stackwell_host.user_data import Place


class BoardFiles:
    def __init__(self, place: Place) -> None:
        names = [name for name in place.names() if name.endswith(boards.SUFFIX) and "/" not in name]
        self.contents = place.read(names)
        self.boards: dict[str, Board] = {}
        self.unreadable: dict[str, Damaged | Newer] = {}
        for file, content in self.contents.items():
            try:
                self.boards[file] = boards.unpack(content)
            except (Damaged, Newer) as error:
                self.unreadable[file] = error

    def holding(self, name: str) -> str | None:
        return next((file for file, board in self.boards.items() if board.name == name), None)

    def unused(self, name: str) -> str:
        """A file for a new board. C++ and C# have one stem, so the second gets a number."""
        taken = {file.lower() for file in self.contents}
        suffixes = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        files = (file_stem(name) + suffix + boards.SUFFIX for suffix in suffixes)
        return next(file for file in files if file not in taken)

    def meant_by(self, name: str) -> str | None:
        """That board's file, even if the name is typed with dashes, or the file is damaged."""
        usual = file_stem(name) + boards.SUFFIX
        damaged = usual in self.unreadable and not isinstance(self.unreadable[usual], Newer)
        spaced = re.sub("[-_]", " ", name)
        return self.holding(name) or self.holding(spaced) or (usual if damaged else None)


def file_stem(name: str) -> str:
    stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))
    if not stem:
        raise UserError(f"the name {name[:40]!r} has no letter or digit; put one in it")
    return stem
