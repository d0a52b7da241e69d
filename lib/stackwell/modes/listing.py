"""The modes as the menus see them: from the catalogue, without their code or the engine's."""

from stackwell.modes.catalogue import MODES
from stackwell.modes.declarations import Mode, Option, Table


def all_modes() -> "list[Mode]":
    return [
        Mode(
            number,
            name,
            hint,
            [Option(*row) for row in options],
            [Table(*row) for row in tables],
            group,
        )
        for number, name, hint, group, options, tables in MODES
    ]
