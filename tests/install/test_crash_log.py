"""Real names in a crash log."""

import functools
import inspect
import re
import types

import pytest

from stackwell_host.build import game as build
from stackwell_host.doctor.crash_log import readable

STAMP = f"Build: {build.build_id()}\n"


def functions(code):
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from functions(inner)
            if inner.co_flags & inspect.CO_NEWLOCALS and inner.co_name[0] != "<":
                yield inner


def frame(module, line, name):
    return f'  File "{module}", line {line}, in {name}'


def last_line(code):
    return max(line for *_, line in code.co_lines() if line)


@functools.cache
def owners_of_lines(module):
    """Outer functions come last, and so own the `def` lines of inner ones."""
    written = functions(compile(build.sources_by_name()[module], module, "exec"))
    return {line: code for code in written for *_, line in code.co_lines()}


@pytest.fixture(scope="module")
def frames():
    """A frame of each built function, with the name that CPython gives it in the source."""
    found = {}
    for path, shrunk in build.shrunk_sources().items():
        module = build.dotted(path)
        for code in functions(compile(shrunk, path, "exec")):
            member, line = build.origin(module, last_line(code))
            if owner := owners_of_lines(member).get(line):  # none, if the body is a docstring
                real = owner.co_qualname.replace("<locals>.", "")
                found[frame(module, last_line(code), code.co_name)] = real
    return found


@pytest.fixture(scope="module")
def renamed(frames):
    return next(line for line in frames if re.search(r"in _[0-9]+$", line))


def test_every_function_gets_its_name_back(frames):
    *translated, _ = readable("Traceback:\n" + "\n".join(frames) + "\n" + STAMP)[1:]
    assert [line.rpartition(" in ")[2] for line in translated] == list(frames.values())
    assert len(frames) > 500


def test_a_bundled_module_gets_its_own_name_and_line_back():
    bundle, member = "stackwell.engine.game", "stackwell.engine.grid"
    written = build.sources_by_name()[member].splitlines()
    line = next(at for at, text in enumerate(written, 1) if text.startswith(b"class Grid"))
    logged = frame(bundle, build.shrunk().starts[bundle][member] + line, "Grid")
    assert readable(f"Traceback:\n{logged}\n{STAMP}")[1] == frame(member, line, "Grid")


def test_so_does_one_that_goes_by_a_number():
    module = "stackwell.modes.dig"
    logged = frame(build.numbered()[module], 3, "<module>")
    assert readable(f"Traceback:\n{logged}\n{STAMP}")[1] == frame(module, 3, "<module>")


def test_so_does_a_missing_attribute(frames, renamed):
    error = f"AttributeError: 'X' object has no attribute '{renamed.split()[-1]}'"
    real = frames[renamed].split(".")[-1]
    assert readable(f"{renamed}\n{error}\n{STAMP}")[1].endswith(f"attribute '{real}'")


@pytest.mark.parametrize(
    ("stamp", "writer"), [("Build: 0000abcd\n", "build 0000abcd"), ("", "an unknown build")]
)
def test_another_builds_log_is_not_guessed_at(renamed, stamp, writer):
    lines = readable(f"Traceback:\n{renamed}\nValueError:\n{stamp}")
    assert lines[1] == renamed and f"not translated: {writer} wrote this" in lines[-1]


def test_frames_that_the_sources_do_not_explain_stay_as_they_are(renamed):
    misplaced = re.sub(r"line [0-9]+", "line 1", renamed)
    lines = ["Traceback:", misplaced, frame("main.py", 3, "<module>"), frame("theirs", 9, "_1")]
    assert readable("\n".join([*lines, STAMP]))[:-1] == lines


def test_the_build_id_follows_the_sources_but_not_their_line_endings(monkeypatch):
    def identify(source):
        monkeypatch.setattr(build, "sources", lambda: {"stackwell/a": source})
        return build.build_id.__wrapped__()

    assert identify(b"a = 1\n") == identify(b"a = 1\r\n") != identify(b"\na = 1\n")
