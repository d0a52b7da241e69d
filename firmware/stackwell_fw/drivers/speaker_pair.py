"""A left and a right speaker on PWM, which play the same."""

from stackwell_fw.drivers.speaker import PiezoSpeaker


class SpeakerPair(PiezoSpeaker):
    def __init__(self, left: int, right: int, pulse_us: "int | None") -> None:
        super().__init__(left, pulse_us)
        self._right = PiezoSpeaker(right, pulse_us)

    def tone(self, hz: int, level: int) -> None:
        super().tone(hz, level)
        self._right.tone(hz, level)

    def close(self) -> None:
        self._right.close()
        super().close()
