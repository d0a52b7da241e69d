"""Share one voice between a looping tune and short effects, without allocating."""

from stackwell.sound.track import PRIORITY, Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Voice(Protocol):
        def tone(self, hz: int, level: int) -> None:
            """Sound `hz` at `level`, 0..255, until told otherwise.

            Level 0 is a rest. If `hz` is 0 too, sound that is still queued must not be heard.
            """


def _level(volume: int) -> int:
    """Map 0..100 to 0..255 by a square law, which the ear hears as even. Only 0 is silent."""
    volume = min(max(volume, 0), 100)
    return (255 * volume * volume + 9999) // 10000


class Sequencer:
    """Call `tick` 60 times a second. Only it and `silence` touch the speaker."""

    def __init__(self, speaker: "Voice") -> None:
        self._speaker = speaker
        self._substitutes: dict[bytes, bytes] = {}  # A theme's effects, by those they replace.
        self._music = Track(loops=True)
        self._effect = Track(loops=False)
        self._music_level = self._effect_level = 255
        self._request = b""
        self._priority = 0  # Of the effect that is asked for or sounding.
        self._stale = False  # Whether the speaker may need a new tone.
        self._hz = self._level = 0

    def play(self, effect: bytes, higher: int = 0) -> None:
        """Start an effect with the next tick, so many semitones higher, unless a greater one has
        the voice."""
        if effect[PRIORITY] >= self._priority and self._effect_level:
            self._priority = effect[PRIORITY]
            self._request = effect
            self._effect.higher = higher
            self._effect.left = 0  # So that `tick` need not look for requests.

    def use_effects(self, substitutes: "dict[bytes, bytes]") -> None:
        self._substitutes = substitutes

    def start_music(self, tune: bytes) -> None:
        self._music.start(tune)

    def has_music(self) -> bool:
        return bool(self._music.notes)

    def stop_music(self) -> None:
        self._music.stop()
        self._stale = True

    def hold_music(self) -> None:
        """Stop the tune's clock, even in the middle of a note. Effects still play."""
        self._music.hold()
        self._stale = True

    def resume_music(self) -> None:
        self._music.resume()
        self._stale = True

    def set_volumes(self, music: int, effects: int) -> None:
        """Set both volumes, 0..100. Effects at 0 leave the voice to the tune."""
        self._music_level = _level(music)
        self._effect_level = _level(effects)
        self._stale = True

    def silence(self) -> None:
        """Go quiet now, until the next tick. A note would drone through a flash write."""
        if self._hz:
            self._hz = self._level = 0
            self._speaker.tone(0, 0)
        self._stale = True

    def tick(self) -> None:
        # Most ticks fall within a note, so they make no call.
        track = self._music
        track.left = left = track.left - track.pace
        if left <= 0:
            track.advance()
            self._stale = True
        track = self._effect
        track.left = left = track.left - track.pace
        if left <= 0:
            self._advance_effect()
        if self._stale:
            self._sound()

    def _advance_effect(self) -> None:
        effect = self._effect
        if self._request:
            effect.start(self._substitutes.get(self._request, self._request))
            effect.left = 0  # This tick is already its first.
            self._request = b""
        effect.advance()
        if not effect.pace:
            self._priority = 0
        self._stale = True

    def _sound(self) -> None:
        self._stale = False
        track = self._effect
        level = self._effect_level
        if not (track.pace and level):
            track = self._music
            level = self._music_level
        hz = track.hz
        if not (hz and level and track.pace):
            hz = self._hz
            level = 0
        if hz != self._hz or level != self._level:
            self._hz = hz
            self._level = level
            self._speaker.tone(hz, level)
