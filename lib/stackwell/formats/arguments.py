"""The values of a mode's options, as saved games and replays hold them."""

from stackwell.formats.envelope import Damaged, require_known

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.modes.declarations import Mode


def checked_arguments(mode: "Mode", given: "Sequence[int]") -> "list[int]":
    """Options that the mode has gained since the file was written take their defaults."""
    require_known(len(given) <= len(mode.options))
    for option, value in zip(mode.options, given):
        if value not in option.values:
            raise Damaged("an option of its mode is out of range")
    return list(given) + [option.default for option in mode.options[len(given) :]]
