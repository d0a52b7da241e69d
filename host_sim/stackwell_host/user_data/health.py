"""Reads a player's files as the game does, to tell good ones from damaged and newer ones."""

import enum
import re

from stackwell.controls import pad
from stackwell.controls.keymap import LAYOUT_BUTTONS
from stackwell.formats import envelope, replay_file
from stackwell.formats.envelope import Damaged, Newer, unseal
from stackwell.formats.game_reader import read_game
from stackwell.formats.options_file import read_options
from stackwell.formats.records_file import read_records
from stackwell.kernel import store
from stackwell.practice import drill_file
from stackwell.profile.profile import Profile
from stackwell.replay.session import Session

ASIDE = ".bad"
_LIMITS = {file[0]: file[1] for file in (store.OPTIONS_FILE, store.RECORDS_FILE, *store.GAME_FILES)}
_SET_ASIDE = re.compile(r"(.+\.(?:sav|replay|board))(?:\.[0-9])?(?:\.bad)+")


class Health(enum.Enum):
    GOOD = enum.auto()
    NEWER = enum.auto()
    DAMAGED = enum.auto()


def health(name: str, content: bytes) -> Health:
    """What the game would make of a file. One of a kind that it does not know is good."""
    try:
        _decode(name, content)
    except Newer:
        return Health.NEWER
    except ValueError:
        return Health.DAMAGED
    return Health.GOOD


def name_before_set_aside(name: str) -> str | None:
    match = _SET_ASIDE.fullmatch(name)
    return match[1] if match else None


def records_in(content: bytes) -> Profile:
    profile = Profile({})
    read_records(*unseal(content, envelope.RECORDS), profile)
    return profile


def game_in(content: bytes) -> Session:
    return read_game(*unseal(content, envelope.GAME))


def _decode(name: str, content: bytes) -> None:
    if name.endswith(replay_file.SUFFIX):
        replay_file.unpack(content)
    elif name.endswith(drill_file.SUFFIX):
        drill_file.unpack(content)
    elif name in _LIMITS:
        if len(content) > _LIMITS[name] and not envelope.is_newer(content):
            raise Damaged("it is too large")
        if name == store.OPTIONS_FILE[0]:
            _decode_options(*unseal(content, envelope.OPTIONS))
        elif name == store.RECORDS_FILE[0]:
            records_in(content)
        else:
            game_in(content)


def _decode_options(version: int, payload: memoryview) -> None:
    """Only a board with the same buttons checks a mapping, so stand in for each such board."""
    profile = Profile({})
    read_options(version, payload, profile)
    for layout in profile.mappings:
        lacks = [name for bit, name in enumerate(LAYOUT_BUTTONS) if not layout >> bit & 1]
        labels = {name: name for name in pad.NAMES if name not in lacks}
        read_options(version, payload, Profile(labels))
