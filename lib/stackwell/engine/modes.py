"""Each mode's `rules` function by name, for programs on the host. The device never loads this."""

from stackwell.modes import load
from stackwell.modes.shared.names import NAMES

MODES = {name: load(name).rules for name in NAMES if name}
