"""What each of the game's programs declares, as the linker and the margin test read it."""

import importlib

from stackwell import transient_name
from stackwell.kernel.navigation import PROGRAMS


def modules_of(program: str) -> list[str]:
    declared = importlib.import_module(f"stackwell.programs.{program}.program")
    names = f"{declared.MODULES} {declared.TO_START} {declared.PAUSE_FREES}"
    for optional in ("IN_A_LIGHT_THEME", "FOR_A_QUICK_PAUSE"):
        names += " " + getattr(declared, optional, "")
    return list(map(transient_name, names.split()))


def declared_modules() -> list[str]:
    return list(dict.fromkeys(name for program in PROGRAMS for name in modules_of(program)))
