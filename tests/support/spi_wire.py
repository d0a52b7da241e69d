"""The wire from one of the emulated chip's SPI ports to a panel, and the time that it takes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from rp2040py.peripherals.dma import BSWAP, INCR_READ, INCR_WRITE

from tests.support.panel_tap import PanelTap

CLK_PERI_CTRL, FROM_USB_PLL = 0x40008048, 2
RAM = 0x20000000
FIFO_DEPTH = 8
# The port idles after each word: 1.5 clocks in phase 0, and 0.5 in phase 1.
GAP_CLOCKS = (1.5, 0.5, 0.5, 1.5)  # by rp2040py's number for the mode
_LONGEST_BURST_NS = 500_000  # pixels reach the tap when their burst ends


class SpiWire:
    """With `bursts`, the middle of a DMA transfer passes in one step. Every time stays the same."""

    def __init__(self, mcu: Any, port: int, dc: int, panel: PanelTap, bursts: bool = True) -> None:
        self._mcu, self._spi, self._dc, self._panel = mcu, mcu.spi[port], mcu.gpio[dc], panel
        self._bursts = bursts
        self._words: list[int] = []
        self._burst: NDArray[Any] | None = None
        self._word_ns = 0.0
        self._alarm = mcu.clock.create_alarm(self._finish)
        self._spi.on_transmit = self._start

    @property
    def hz(self) -> float:
        # The emulator assumes 125 MHz, but MicroPython boots with clk_peri on the 48 MHz USB PLL.
        slow = self._mcu.read_uint32(CLK_PERI_CTRL) >> 5 & 7 == FROM_USB_PLL
        return float(self._spi.clock_frequency * (48 / 125 if slow else 1))

    def _start(self, word: int) -> None:
        spi = self._spi
        self._word_ns = (spi.data_bits + GAP_CLOCKS[spi.spi_mode]) * 1e9 / self.hz
        self._words = [word]
        queued = spi.tx_fifo.item_count
        self._burst = self._take_burst() if self._bursts and queued >= FIFO_DEPTH - 1 else None
        if self._burst is None:
            self._alarm.schedule(self._word_ns)
        else:
            self._words += [spi.tx_fifo.pull() for _ in range(queued)]
            self._alarm.schedule(self._word_ns * (len(self._words) + len(self._burst)))

    def _take_burst(self) -> NDArray[Any] | None:
        """Move the DMA on by as many words as leave it still busy when they have been sent."""
        sender, receiver = self._channel(self._spi.dreq.tx), self._channel(self._spi.dreq.rx)
        if not sender or sender._ctrl & (BSWAP | INCR_READ) != INCR_READ or sender._ring_mask:
            return None
        size, start = sender._data_size, sender._read_addr - RAM
        count = min(sender._trans_count - FIFO_DEPTH - 1, int(_LONGEST_BURST_NS / self._word_ns))
        if count <= 0 or start < 0 or (receiver and receiver._ctrl & INCR_WRITE):
            return None
        sender._trans_count -= count
        sender._read_addr += count * size
        if receiver:
            receiver._trans_count -= count + self._spi.tx_fifo.item_count
        # A view, not a copy: code that writes to the buffer too early must show on the panel.
        return np.frombuffer(self._mcu.sram, f"<u{size}", count, start)

    def _channel(self, dreq: int) -> Any:
        return next((c for c in self._mcu.dma.channels if c.treq == dreq and c.active), None)

    def _finish(self) -> None:
        is_data, ns, wide = self._dc.output_value, self._mcu.clock.nanos, self._spi.data_bits > 8
        if self._burst is None:
            if wide:
                self._panel.feed(self._words[0] >> 8, is_data, ns)
            self._panel.feed(self._words[0] & 0xFF, is_data, ns)
        else:
            words = np.concatenate([self._words, self._burst]).astype(">u2" if wide else "u1")
            times = ns - self._word_ns * np.arange(len(words))[::-1]
            self._panel.feed_many(words.view("u1"), is_data, times.repeat(words.itemsize))
        self._spi.complete_transmit(0)
