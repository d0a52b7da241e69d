"""Compile RTTTL, the ringtone text format, to the bytes that `stackwell.sound.track` describes.

RTTTL is `name:d=4,o=6,b=63:8c#5.,p,...`: a name, the default duration, octave and tempo, and the
notes. Spaces, line breaks and letter case do not matter, and the name and defaults are optional.
"""

import re
from dataclasses import dataclass

from stackwell.sound.track import STEPS_PER_128TH, steps_per_tick
from stackwell_host.errors import UserError

MAX_NOTES = 2000
MAX_CHARACTERS = 64_000
REST = 0
WHOLE_NOTE = 128
DURATIONS = (1, 2, 4, 8, 16, 32, 64)
OCTAVES = range(1, 9)
TEMPOS = range(10, 901)

_STANDARD_DEFAULTS = {"d": 4, "o": 6, "b": 63}
_UNUSED_DEFAULTS = ("l", "s", "v")  # Loops, style and volume, which some phones wrote.
_COMMENT_MARKS = ("//", "# ")
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11, "h": 11}
_NOTE_NAMES = ("c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b")
_NOTE = re.compile(
    r"(?P<duration>[0-9]{0,4})(?P<sign_before>#?)(?P<letter>[a-hp])"
    r"(?P<sign>[#_]?)(?P<octave>[0-9]{0,2})(?P<sign_after>#?)"
)


@dataclass(frozen=True)
class Note:
    pitch: int  # 12 * octave + semitone, or REST.
    length: int  # In 128ths of a whole note.

    def spelt(self) -> str:
        dotted = self.length % 3 == 0
        duration = WHOLE_NOTE * (3 if dotted else 2) // (2 * self.length)
        octave, semitone = divmod(self.pitch, 12)
        sound = "p" if self.pitch == REST else f"{_NOTE_NAMES[semitone]}{octave}"
        return f"{duration}{sound}{'.' * dotted}"


@dataclass(frozen=True)
class Melody:
    name: str
    tempo: int
    notes: tuple[Note, ...]

    def spelt(self) -> str:
        """As RTTTL that leaves nothing to defaults."""
        return f"b={self.tempo}:" + ",".join(note.spelt() for note in self.notes)


def compile_tune(text: str, source: str = "tune") -> bytes:
    """Compile music that loops. `source` names it in messages."""
    return _pack(parse(text, source), priority=0, loops=True)


def compile_effect(text: str, priority: int, source: str = "effect") -> bytes:
    """Compile an effect, which cuts off any other whose priority (0..255) is no higher."""
    return _pack(parse(text, source), priority, loops=False)


def split_tunes(text: str) -> list[str]:
    """The tunes of a file. Each starts on a new line, and may go on over several."""
    tunes: list[list[str]] = [[]]
    has_notes = False
    for line in text.splitlines():
        if not line.strip() or line.lstrip().startswith(_COMMENT_MARKS):
            continue
        if ":" in line and has_notes:
            tunes.append(_pop_title(tunes[-1]))
            has_notes = False
        tunes[-1].append(line)
        notes = line.rpartition(":")[2]
        has_notes = has_notes or (_has_a_note(notes) and "=" not in notes)
    return ["\n".join(lines) for lines in tunes]


def _pop_title(lines: list[str]) -> list[str]:
    """Lines of words between two tunes belong to the second."""
    title: list[str] = []
    while "," not in lines[-1] and not _has_a_note(lines[-1].rpartition(":")[2]):
        title.insert(0, lines.pop())
    return title


def _has_a_note(text: str) -> bool:
    return any(_NOTE.fullmatch(word.lower().replace(".", "", 1)) for word in _words(text))


def parse(text: str, source: str = "tune") -> Melody:
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"{source}: the text is too long; keep to {MAX_CHARACTERS} characters")
    name, settings, body = _sections(text.removeprefix("\ufeff"))
    defaults = _defaults(settings, source)
    words = _words(body)
    if not words:
        raise UserError(f"{source}: there are no notes; write some, as in name:d=4,o=5,b=120:c,e,g")
    if len(words) > MAX_NOTES:
        raise UserError(f"{source}: there are {len(words)} notes; keep to {MAX_NOTES}")
    notes = (
        _note(word, defaults, f"{source}: note {number}, {word[:20]!r},")
        for number, word in enumerate(words, 1)
    )
    return Melody(name.strip(), defaults["b"], tuple(notes))


def _sections(text: str) -> tuple[str, str, str]:
    """Split from the right, since a name may hold a colon."""
    head, _, body = text.rpartition(":")
    name, colon, settings = head.rpartition(":")
    if not colon and "=" not in settings:
        return settings, "", body
    return name, settings, body


def _words(section: str) -> list[str]:
    return [word for word in "".join(section.split()).rstrip(";").split(",") if word]


def _defaults(settings: str, source: str) -> dict[str, int]:
    defaults = dict(_STANDARD_DEFAULTS)
    for word in _words(settings):
        key, _, value = word.lower().partition("=")
        value = value.removesuffix("bpm")
        if key in _UNUSED_DEFAULTS:
            continue
        where = f"{source}: the default {word[:20]!r}"
        if key not in defaults or not re.fullmatch(r"[0-9]{1,6}", value):
            raise UserError(f"{where} is not understood; write defaults as in d=4,o=5,b=120")
        defaults[key] = _checked(key, int(value), where)
    return defaults


def _checked(key: str, value: int, where: str) -> int:
    if key == "d" and value not in DURATIONS:
        raise UserError(f"{where} has duration {value}; use {', '.join(map(str, DURATIONS))}")
    if key == "o" and value not in OCTAVES:
        raise UserError(f"{where} has octave {value}; use {OCTAVES[0]} to {OCTAVES[-1]}")
    if key == "b" and value not in TEMPOS:
        raise UserError(f"{where} has tempo {value}; use {TEMPOS[0]} to {TEMPOS[-1]}")
    return value


def _note(word: str, defaults: dict[str, int], where: str) -> Note:
    match = _NOTE.fullmatch(word.lower().replace(".", "", 1))
    if not match:
        raise UserError(
            f"{where} is not a note; write duration, a to g or p, #, octave and dot, "
            "as in 8c#6., with commas between notes"
        )
    length = WHOLE_NOTE // _checked("d", int(match["duration"] or defaults["d"]), where)
    if "." in word:
        length += length // 2
    if match["letter"] == "p":
        return Note(REST, length)
    octave = _checked("o", int(match["octave"] or defaults["o"]), where)
    sharp = any(match.group("sign_before", "sign", "sign_after"))
    pitch = 12 * octave + _SEMITONES[match["letter"]] + sharp
    _checked("o", pitch // 12, where)  # B sharp belongs to the octave above.
    return Note(pitch, length)


def _pack(melody: Melody, priority: int, loops: bool) -> bytes:
    packed = bytearray((priority, *melody.tempo.to_bytes(2, "little")))
    for note in _articulated(melody, loops):
        packed += bytes((note.pitch, note.length - 1))
    return bytes(packed)


def _articulated(melody: Melody, loops: bool) -> list[Note]:
    """End a note a tick early if the next has its pitch, or the two would sound as one."""
    gap = -(-steps_per_tick(melody.tempo) // STEPS_PER_128TH)
    pitches = [note.pitch for note in melody.notes]
    following = [*pitches[1:], pitches[0] if loops else REST]
    notes = []
    for note, next_pitch in zip(melody.notes, following, strict=True):
        if note.pitch == next_pitch != REST and note.length >= 2 * gap:
            notes += [Note(note.pitch, note.length - gap), Note(REST, gap)]
        else:
            notes.append(note)
    return notes
