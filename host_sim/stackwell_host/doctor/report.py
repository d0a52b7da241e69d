"""The block that `doctor --report` prints. It is made to be posted, so it leaves out who ran it.

Nothing goes in by default: each row is picked here, and none holds a name that a user chose.
"""

import platform
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib import metadata
from typing import Any

from stackwell_host.build import compiler
from stackwell_host.build import game as build
from stackwell_host.install import installed_board

QUESTIONS = {
    "Frame": "Did a thin white frame show on all four sides?",
    "Upright": "Was TOP LEFT in that corner, and not mirrored?",
    "Colours": "Did the bars match their names, on black?",
    "Clean": "Was the picture free of stray pixels and flicker?",
    "Buttons": "Did each button light its own box?",
    "Tone": "Did you hear a tone?",
}
# The self-test's lines that hold only figures and pins.
_FROM_SELF_TEST = ("Clock", "SPI", "Battery", "Down from the start", "Never pressed", "Time")
_USERS_SETTINGS = {"ID", "NAME", "LABELS"}
_PERSONAL = (
    (re.compile(r'File "[^"]*[/\\]'), 'File "'),  # a log restored from the simulator
    (re.compile(r"(?<![\w.])(?:[A-Za-z]:\\|/(?!stackwell|lib/))[^'\"]*[/\\][^'\"]*"), "<path>"),
    (re.compile(r"\bmy-[a-z0-9-]+"), "my-theme"),
    (re.compile(r", marked .*\)"), ")"),
)


@dataclass
class Report:
    """Filled in as the doctor goes, so that it can be printed wherever that stops."""

    facts: list[str] = field(default_factory=list)
    settings: dict[str, Any] | None = None
    crash: list[str] | None = None
    self_test: list[str] = field(default_factory=list)
    answers: dict[str, str] = field(default_factory=dict)
    stopped: str = ""

    def questions(self) -> dict[str, str]:
        sound = any((self.settings or {}).get(name) is not None for name in ("BUZZER", "I2S"))
        return {name: text for name, text in QUESTIONS.items() if sound or name != "Tone"}

    def block(self) -> list[str]:
        return ["```text", *(row.replace("```", "'''") for row in self._rows()), "```"]

    def _rows(self) -> Iterator[str]:
        yield from _versions()
        yield from self.facts
        yield from _board(self.settings)
        yield from (_anonymous(line) for line in self.self_test if line.startswith(_FROM_SELF_TEST))
        answers = (f"{name.lower()} {answer}" for name, answer in self.answers.items())
        yield f"Answers: {', '.join(answers) or 'not asked'}"
        if self.stopped:
            yield f"Stopped: {_anonymous(self.stopped)}"
        if self.crash is not None:
            yield "Last crash:" if self.crash else "Last crash: none"
            yield from (f"  {_anonymous(line)}" for line in self.crash)


def _versions() -> Iterator[str]:
    mpy_cross = ".".join(map(str, compiler.version() or ["missing"]))
    yield f"Stackwell: {metadata.version('stackwell')}, build {build.build_id()}"
    yield (
        f"Computer: {sys.platform} {platform.machine()}, Python {platform.python_version()},"
        f" mpy-cross {mpy_cross}, mpremote {metadata.version('mpremote')}"
    )


def _board(settings: dict[str, Any] | None) -> Iterator[str]:
    if settings is None:
        yield "Board: unknown"
    elif board := installed_board.built_in(settings):
        yield f"Board: {board.id}"
    else:
        yield "Board: a file of the owner's"
        for name, value in sorted(settings.items()):
            if name not in _USERS_SETTINGS and value not in (None, ()):
                yield f"  {name} = {value!r}"


def _anonymous(line: str) -> str:
    for pattern, replacement in _PERSONAL:
        line = pattern.sub(replacement, line)
    return line
