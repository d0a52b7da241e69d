"""Modes that a user adds with `--mode-file`. A mode file is a program: adding it runs it.

`adding.added` puts them in ADDED. Each `Device` that is made meanwhile has them, as has the build.
"""

from importlib import resources
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stackwell_host.mode_files.loading import ModeFile

ADDED: dict[str, "ModeFile"] = {}  # by the modes' names


def device_sources() -> dict[str, str]:
    """The device's modules that the added modes bring or change, by their dotted names."""
    files = [ADDED[name] for name in sorted(ADDED)]
    sources = {file.module_name: file.device_text for file in files}
    if files:
        numbers = {file.mode.number: file.mode.name for file in files}
        rows = tuple(file.catalogue_row for file in files)
        endings = {"names": f"ADDED = {numbers!r}\n", "catalogue": f"MODES += {rows!r}\n"}
        for name, ending in endings.items():
            generated = resources.files("stackwell.modes.shared") / f"{name}.py"
            sources[f"stackwell.modes.shared.{name}"] = generated.read_text("utf-8") + ending
    return sources
