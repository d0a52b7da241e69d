"""The modules that let menus list the modes without loading them, made from the mode files."""

import importlib
import json
import pkgutil

import stackwell.modes
from stackwell.modes.declarations import Mode

# The modules of `stackwell.modes` that are no mode.
SHARED = {"declarations", "figures", "shared"}
_HEADING = '"""{}, generated from the mode files by `make assets`. Do not edit."""\n\n'


def declared_modes() -> list[Mode]:
    names = {found.name for found in pkgutil.iter_modules(stackwell.modes.__path__)} - SHARED
    modes = [importlib.import_module(f"stackwell.modes.{name}").MODE for name in names]
    return sorted(modes, key=lambda mode: mode.number)


def names_module() -> str:
    by_number = {mode.number: mode.name for mode in declared_modes()}
    names = [by_number.get(number, "") for number in range(max(by_number) + 1)]
    lines = "".join(f"    {_literal(name)},\n" for name in names)
    programs = {mode.name: mode.program for mode in declared_modes() if mode.program != "solo"}
    text = _HEADING.format("Each mode's name by its number") + f"NAMES = (\n{lines})\n"
    text += "ADDED: dict[int, str] = {}  # the modes of a user's files, which the host appends\n"
    return text + f"PROGRAMS = {json.dumps(programs)}  # where it is not solo\n"


def catalogue_module() -> str:
    """Each object becomes the tuple of its constructor's arguments."""
    text = _HEADING.format("What the modes declare")
    text += "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from typing import Any\n\n"
    text += '# ruff: noqa: E501\n# fmt: off\nMODES: "tuple[Any, ...]" = (\n'
    for mode in declared_modes():
        head = {key: value for key, value in vars(mode).items() if key not in ("options", "tables")}
        text += f"    {_literal(tuple(head.values()))[:-1]}, (\n"
        text += "    ), (\n".join(
            "".join(f"        {_literal(tuple(vars(each).values()))},\n" for each in declared)
            for declared in (mode.options, mode.tables)
        )
        text += "    )),\n"
    return text + ")\n"


def _literal(value: object) -> str:
    """A range becomes a tuple: MicroPython builds a constant tuple as it loads, with no code."""
    if isinstance(value, tuple | range):
        return "(" + ", ".join(map(_literal, value)) + ("," if len(value) == 1 else "") + ")"
    return json.dumps(value) if isinstance(value, str) else repr(value)
