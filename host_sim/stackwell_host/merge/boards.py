"""Adds a practice board to those of a folder. A board is known by the name inside its file."""

from stackwell.formats.envelope import BOARD
from stackwell.practice import drill_file
from stackwell.practice.drill_file import MAX_NAME, SUFFIX
from stackwell_host.merge.kinds import GOOD, health
from stackwell_host.merge.names import stem_of, unused


class Boards:
    def __init__(self, files: "dict[str, bytes]") -> None:
        self._files = files
        self._by_name: dict[str, bytes] = {}  # each as this release would write it
        for name, content in files.items():
            if name.endswith(SUFFIX) and "/" not in name and health(BOARD, content) == GOOD:
                drill = drill_file.unpack(content)
                self._by_name[drill.name] = drill_file.pack(drill)

    def add(self, file_name: str, content: bytes) -> str:
        """Another board of the same name gets a number. Returns a remark if it did."""
        drill = drill_file.unpack(content)
        name, number = drill.name, 1
        while drill.name in self._by_name:
            if self._by_name[drill.name] == drill_file.pack(drill):
                return ""
            number += 1
            drill.name = "%s %d" % (name[: MAX_NAME - 1 - len(str(number))].rstrip(), number)
        self._by_name[drill.name] = drill_file.pack(drill)
        is_plain = file_name == stem_of(file_name[: -len(SUFFIX)]) + SUFFIX and number == 1
        stem = file_name[: -len(SUFFIX)] if is_plain else stem_of(drill.name) or "board"
        stored = content if number == 1 else self._by_name[drill.name]
        self._files[unused(self._files, stem, SUFFIX)] = stored
        return "Kept both boards named %s: one is now %s" % (name, drill.name) if number > 1 else ""
