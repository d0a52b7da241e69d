"""The board's one voice: a piezo on PWM, an I2S amplifier, or nothing."""

from machine import PWM, Pin

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Wiring(Protocol):
        BUZZER: int | None
        BUZZER_RIGHT: int | None
        BUZZER_PULSE_US: int | None
        I2S: tuple[int, int, int] | None


# A piezo is loudest at half duty, which is where level 255 lands.
_DUTY_PER_LEVEL = const(128)


class Speaker:
    """What every speaker does. This one stays silent, for boards that have none."""

    def tone(self, hz: int, level: int) -> None:
        """Sound `hz` at `level`, 0..255, until told otherwise.

        Level 0 is a rest. If `hz` is 0 too, sound that is still queued must not be heard.
        """

    def feed(self) -> None:
        """Keep the sound flowing. Call it once a tick; it never waits."""

    def close(self) -> None:
        """Go quiet for good and let go of the hardware."""


class PiezoSpeaker(Speaker):
    def __init__(self, pin: int, pulse_us: "int | None") -> None:
        self._pulse_us = pulse_us
        self._pin = Pin(pin, Pin.OUT, value=0)
        self._pwm = PWM(self._pin, freq=1000, duty_u16=0)

    def tone(self, hz: int, level: int) -> None:
        if level:  # PWM has no frequency of 0, so a rest changes only the duty.
            self._pwm.freq(hz)
        duty = level * _DUTY_PER_LEVEL
        if self._pulse_us:  # the piezo is fully bent by then, so the levels share that time
            duty = min(duty, hz * self._pulse_us // 250 * level // 16)  # about 65536 / 1e6 / 255
        self._pwm.duty_u16(duty)

    def close(self) -> None:
        self._pwm.duty_u16(0)
        self._pwm.deinit()
        # A halted slice keeps its last output, which may be high.
        self._pin.init(Pin.OUT, value=0)


def open_speaker(board: "Wiring") -> Speaker:
    """Return the speaker that `board`, the `stackwell_board` module, describes."""
    if board.BUZZER is not None:
        if board.BUZZER_RIGHT is not None:
            from stackwell_fw.drivers.speaker_pair import SpeakerPair

            return SpeakerPair(board.BUZZER, board.BUZZER_RIGHT, board.BUZZER_PULSE_US)
        return PiezoSpeaker(board.BUZZER, board.BUZZER_PULSE_US)
    if board.I2S is not None:
        from stackwell_fw.drivers.i2s_speaker import I2SSpeaker  # Other boards keep the memory.

        return I2SSpeaker(*board.I2S)
    return Speaker()
