"""A position in a piece of music, and the format that the music is stored in.

A tune or an effect is bytes: a priority (0 for tunes), the tempo in quarter notes a minute (two
bytes, low first), and then two bytes a note. The first is the pitch, 12 * octave + semitone, or 0
for a rest. The second is the length in 128ths of a whole note, less one, so no note is empty.
"""

from stackwell.portable import const

PRIORITY = const(0)
FIRST_NOTE = const(3)

# A 128th note lasts 225 / (2 * tempo) ticks. Counting time in steps of which a 128th has 225 and
# a tick has 2 * tempo keeps every fraction, so no tempo drifts.
STEPS_PER_128TH = const(225)

_TOP_OCTAVE = const(9)
_TOP_HZ = (8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804)


def steps_per_tick(tempo: int) -> int:
    return 2 * tempo


class Track:
    """Its owner takes `pace` from `left` every tick, and calls `advance` when none is left."""

    def __init__(self, loops: bool) -> None:
        self._loops = loops
        self.higher = 0  # Semitones.
        self.stop()

    def start(self, notes: bytes) -> None:
        """Begin `notes` with the next tick."""
        self.notes = notes
        self._index = FIRST_NOTE
        self.hz = 0
        self.pace = self._full_pace = self.left = steps_per_tick(notes[1] | notes[2] << 8)

    def stop(self) -> None:
        self.notes = b""
        self._index = self.hz = self.pace = self._full_pace = 0
        self.left = 1

    def hold(self) -> None:
        self.pace = 0

    def resume(self) -> None:
        self.pace = self._full_pace

    def advance(self) -> None:
        """Move on to the note that is due, passing any too short to fall on a tick."""
        notes = self.notes
        index = self._index
        left = self.left
        pitch = 0
        while left <= 0:
            if index >= len(notes):
                if not self._loops:
                    self.stop()
                    return
                index = FIRST_NOTE
            pitch = notes[index]
            left += (notes[index + 1] + 1) * STEPS_PER_128TH
            index += 2
        self._index = index
        self.left = left
        if pitch and self.higher:
            pitch = min(pitch + self.higher, 12 * _TOP_OCTAVE - 1)
        # Halve the frequency for each octave down, and round at the last halving.
        self.hz = pitch and ((_TOP_HZ[pitch % 12] >> (_TOP_OCTAVE - 1 - pitch // 12)) + 1) >> 1
