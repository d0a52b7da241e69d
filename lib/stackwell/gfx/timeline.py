"""Animation: clips played on a fixed set of tracks. It never blocks, and never allocates."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.sound.sequencer import Sequencer


class Clip:
    """A value that goes through key frames, by tick, in straight lines. Both go up to 255.

    The first key frame's tick is the start delay, through which its value holds. The clip ends
    at the last, whose value then stays on the track.
    """

    def __init__(self, keys: "dict[int, int]", start_sound: bytes = b"") -> None:
        self.keys = bytes([number for key in sorted(keys.items()) for number in key])
        self.start_sound = start_sound


class Timeline:
    """`values[track]` is each track's value. `playing` and `changed` hold a bit for each."""

    def __init__(self, tracks: int, sound: "Sequencer") -> None:
        self.values = bytearray(tracks)
        self.playing = 0
        self.changed = 0  # for the reader to set back to 0
        self._sound = sound
        self._clips = [Clip({})] * tracks
        self._ticks = [0] * tracks
        self._next_keys = bytearray(tracks)

    def play(self, track: int, clip: Clip) -> None:
        self._clips[track] = clip
        self._ticks[track] = self._next_keys[track] = 0
        self.values[track] = clip.keys[1]
        self.playing |= 1 << track
        self.changed |= 1 << track
        if not clip.keys[0]:
            self._reach_key(track, clip, 0)

    def stop(self, track: int) -> None:
        self.values[track] = 0
        self.playing &= ~(1 << track)
        self.changed |= 1 << track

    def tick(self) -> None:
        playing = self.playing
        track = 0
        while playing:
            if playing & 1:
                self._step(track)
            playing >>= 1
            track += 1

    def _step(self, track: int) -> None:
        clip = self._clips[track]
        now = self._ticks[track] = self._ticks[track] + 1
        index = self._next_keys[track]
        keys = clip.keys
        key_tick, value = keys[index], keys[index + 1]
        if now == key_tick:
            self._reach_key(track, clip, index)
        elif index:
            last_tick, last_value = keys[index - 2], keys[index - 1]
            value = last_value + (value - last_value) * (now - last_tick) // (key_tick - last_tick)
        if value != self.values[track]:
            self.values[track] = value
            self.changed |= 1 << track

    def _reach_key(self, track: int, clip: Clip, index: int) -> None:
        if index == 0 and clip.start_sound:
            self._sound.play(clip.start_sound)
        self._next_keys[track] = index + 2
        if index + 2 == len(clip.keys):
            self.playing ^= 1 << track
            self.changed |= 1 << track
