"""A square-wave voice for an I2S amplifier, made a tick at a time."""

import micropython
from machine import I2S, Pin

from stackwell.portable import const
from stackwell_fw.drivers.speaker import Speaker

_RATE = const(16000)
_SAMPLES = const(272)  # A little over one tick, so that the queue tends to fill.
_QUEUE_BYTES = const(1024)  # 32 ms. More would ride out later frames, but lag behind the game.
_AMPLITUDE_PER_LEVEL = const(32)  # A quarter of full scale at most: square waves are loud.
_CYCLE = const(0x10000)  # The phase of one whole wave.


class I2SSpeaker(Speaker):
    def __init__(self, sck: int, ws: int, sd: int) -> None:
        self._buffer = bytearray(2 * _SAMPLES)
        self._phase = self._step = self._amplitude = self._slope = 0
        self._connected = False
        self._data_pin = Pin(sd)
        self._i2s = I2S(
            0,
            sck=Pin(sck),
            ws=Pin(ws),
            sd=self._data_pin,
            mode=I2S.TX,
            bits=16,
            format=I2S.MONO,
            rate=_RATE,
            ibuf=_QUEUE_BYTES,
        )
        # A handler makes `write` return at once, and is called when the buffer is free again.
        # It is a built-in method because a Python one would swallow a Ctrl-C that landed in it.
        # The list never holds more than one item, so it never grows.
        self._free = [self._i2s]
        self._i2s.irq(self._free.append)
        self._disconnect()

    def tone(self, hz: int, level: int) -> None:
        self._amplitude = level * _AMPLITUDE_PER_LEVEL
        if not hz:
            self._disconnect()
            return
        self._step = step = (hz * _CYCLE + _RATE // 2) // _RATE
        self._slope = (self._amplitude << 8) // step
        if not self._connected:
            # I2S takes the first PIO with room, and nothing else here uses one.
            self._data_pin.init(Pin.ALT, alt=Pin.ALT_PIO0)
            self._connected = True

    def feed(self) -> None:
        if self._free:
            self._free.pop()
            self._phase = self._fill()
            self._i2s.write(self._buffer)

    def close(self) -> None:
        self._disconnect()
        self._i2s.deinit()

    def _disconnect(self) -> None:
        """Hold the data line low, whatever is queued.

        A flash write blocks the interrupt that rewinds the driver's DMA, which then runs on past
        its buffer. Left connected, the amplifier would play that memory at full volume.
        """
        self._data_pin.init(Pin.OUT, value=0)
        self._connected = False

    @micropython.viper
    def _fill(self) -> int:
        """Fill the buffer and return the phase at its end.

        The wave is a steep triangle, clipped. Its edges take two samples, which softens the
        aliases that would make a plain square wave sound out of tune at this rate.
        """
        out = ptr16(self._buffer)
        phase = int(self._phase)
        step = int(self._step)
        slope = int(self._slope)
        high = int(self._amplitude)
        low = 0 - high
        for index in range(_SAMPLES):
            phase = (phase + step) & (_CYCLE - 1)
            ramp = phase if phase < _CYCLE // 2 else _CYCLE - phase
            sample = ((ramp - _CYCLE // 4) * slope) >> 8
            if sample > high:
                sample = high
            elif sample < low:
                sample = low
            out[index] = sample & 0xFFFF
        return phase
