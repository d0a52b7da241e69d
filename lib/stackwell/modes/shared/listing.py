"""The modes as the menus see them: from the catalogue, without their code or the engine's."""

from stackwell.modes.declarations import Mode, Option, Table
from stackwell.modes.shared.catalogue import MODES

# Made on import, which the title does ahead of time.
_MODES = [
    Mode(number, name, hint, [Option(*row) for row in rows], [Table(*row) for row in tables], *rest)
    for number, name, hint, *rest, rows, tables in MODES
]


def all_modes() -> "list[Mode]":
    return _MODES
