"""keys.json: the preset that the player chose, and the keys that they changed in each preset."""

import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from stackwell_host import output
from stackwell_host.errors import UserError
from stackwell_host.sim.key_codes import EDIT_KEYS, FULL_SCREEN, KEYS
from stackwell_host.sim.key_presets import DEFAULT_PRESET, GAMEPAD_BUTTONS, PRESET_NAMES

NAME = "keys.json"
MOST_PER_ACTION = 3
_VERSION = 1
_MOST_BYTES = 64 * 1024

Changes = dict[str, dict[str, list[str]]]  # by preset, and then by action


@dataclass
class Choices:
    preset: str = DEFAULT_PRESET
    keys: Changes = field(default_factory=dict)
    gamepad: Changes = field(default_factory=dict)


def load(path: Path) -> Choices:
    """A file that cannot be used is refused, so that no later change is saved over it."""
    try:
        with path.open("rb") as file:
            return _parse(file.read(_MOST_BYTES + 1))
    except FileNotFoundError:
        return Choices()
    except (OSError, ValueError, RecursionError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise UserError(
            f"cannot read the keys in {path}: {cause}; correct it, or delete it for the defaults"
        ) from None


def save(path: Path, choices: Choices) -> None:
    text = json.dumps({"version": _VERSION, **asdict(choices)}, indent=2)
    output.write(path, f"{text}\n".encode())


def _parse(content: bytes) -> Choices:
    if len(content) > _MOST_BYTES:
        raise ValueError(f"it is over {_MOST_BYTES // 1024} KB")
    stored = _table(json.loads(content), "the file")
    if (version := stored.pop("version", _VERSION)) != _VERSION:
        raise ValueError(f"its version is {version!r}, and this release reads {_VERSION}")
    preset = stored.pop("preset", DEFAULT_PRESET)
    if preset not in PRESET_NAMES:
        raise ValueError(f"the preset {preset!r} is not {' or '.join(PRESET_NAMES)}")
    choices = Choices(preset, _changes(stored, "keys"), _changes(stored, "gamepad"))
    if stored:
        raise ValueError(f"{next(iter(stored))!r} is not a setting")
    return choices


def _changes(stored: dict[str, Any], kind: str) -> Changes:
    changes = _table(stored.pop(kind, {}), kind)
    known, example = (_is_key, "KeyZ") if kind == "keys" else (_is_gamepad_button, "LB")
    for preset, actions in changes.items():
        for action, names in _table(actions, f"{kind}.{preset}").items():
            where = f"{kind}.{preset}.{action}"
            if not isinstance(names, list) or len(names) > MOST_PER_ACTION:
                raise ValueError(f"{where} is not a list of at most {MOST_PER_ACTION} names")
            for name in names:
                if not isinstance(name, str) or not known(name):
                    raise ValueError(f"{where} cannot be {name!r} (a name is like {example!r})")
    return changes


def _table(value: object, where: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{where} is not a JSON object")
    return value


def _is_key(name: str) -> bool:
    return name in KEYS and name not in (EDIT_KEYS, FULL_SCREEN)


def _is_gamepad_button(name: str) -> bool:
    return name in GAMEPAD_BUTTONS or bool(re.fullmatch(r"#[0-9]{1,3}", name))
