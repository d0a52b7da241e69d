"""A theme's tunes and effects."""

import itertools
import re

from stackwell.sound import effects
from stackwell_host.assets import rtttl
from stackwell_host.text_files import decode
from stackwell_host.themes import values
from stackwell_host.themes.folder import MAX_TEXT_BYTES
from stackwell_host.themes.ini import Entry
from stackwell_host.themes.model import Sound
from stackwell_host.themes.settings import Entries
from stackwell_host.themes.source import Source

MAX_TUNES = 32
ANY_TUNE = ("any", "none")
_SILENCE = "d=64,b=900:p"
_MIDI = (".mid", ".midi", ".kar", ".rmi")
_RECORDINGS = (".mp3", ".wav", ".ogg", ".opus", ".flac", ".m4a", ".aac", ".wma", ".aiff")
_USE_RTTTL = "a tune is RTTTL text, as in d=4,o=5,b=120:c,e,g, so convert its melody to that"


def read_tunes(source: Source, entries: Entries) -> dict[str, Sound]:
    """A key names its first tune. Any further ones in its file go by their own names."""
    tunes: dict[str, Sound] = {}
    for key, entry in entries.items():
        texts = _texts(source, entry)
        if len(tunes) + len(texts) > MAX_TUNES:
            held = f", with {len(texts)} in this file" if len(texts) > 1 else ""
            raise entry.mistake(f"too many tunes{held}; keep to {MAX_TUNES}")
        for number, text in enumerate(texts, 1):
            melody = rtttl.parse(text, f"{entry}: tune {number}" if len(texts) > 1 else str(entry))
            name = key if number == 1 else _free_name(melody.name, key, {*tunes, *entries})
            tunes[name] = Sound(melody, rtttl.compile_tune(text))
    return tunes


def read_effect(source: Source, name: str, entry: Entry) -> Sound:
    priority = getattr(effects, name.upper())[0]
    text, *others = [_SILENCE] if values.is_none(entry) else _texts(source, entry)
    if others:
        raise entry.mistake(f"holds {1 + len(others)} tunes, and an effect is one; keep only that")
    return Sound(rtttl.parse(text, str(entry)), rtttl.compile_effect(text, priority))


def _texts(source: Source, entry: Entry) -> list[str]:
    """RTTTL stands in the line itself, or in a file that the line names."""
    text = entry.text
    if text.lower().endswith(_MIDI):
        raise entry.mistake(f"is a MIDI file; {_USE_RTTTL}")
    if text.lower().endswith(_RECORDINGS):
        raise entry.mistake(f"is a recording; {_USE_RTTTL}")
    if not (text.lower().endswith((".rtttl", ".rtx", ".txt")) or source.holds(text)):
        return [text]
    tunes = decode(source.read(entry, text, MAX_TEXT_BYTES))
    if "\0" in tunes:
        raise entry.mistake(f"is not a text file; {_USE_RTTTL}")
    return rtttl.split_tunes(tunes)


def _free_name(own: str, key: str, taken: set[str]) -> str:
    """One that can be typed as a key, and so after `tune =`."""
    typable = values.plain(" ".join(re.findall(r"\w+", own)))
    names = itertools.chain([typable], (f"{key}_{number}" for number in itertools.count(2)))
    return next(name for name in names if name and name not in {*taken, *ANY_TUNE})
