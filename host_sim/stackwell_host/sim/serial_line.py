"""The outside of a simulated handheld's serial port."""

_UNREAD_BYTES = 4096


class SerialLine:
    """Bytes take no time. `inbox` holds as many as the chip's buffer, and drops the rest."""

    def __init__(self, inbox_size: int = 512) -> None:
        self.inbox_size = inbox_size
        self.inbox = bytearray()
        self.outbox = bytearray()

    def deliver(self, data: bytes) -> None:
        """Send bytes to the handheld."""
        self.inbox += data[: max(0, self.inbox_size - len(self.inbox))]

    def collect(self) -> bytes:
        """What it has sent since the last call."""
        data = bytes(self.outbox)
        self.outbox.clear()
        return data

    def chip_reads(self, into: bytearray, count: int) -> int:
        count = min(count, len(into), len(self.inbox))
        into[:count] = self.inbox[:count]
        del self.inbox[:count]
        return count

    def chip_writes(self, data: bytes, count: int) -> int:
        self.outbox += data[:count]
        del self.outbox[:-_UNREAD_BYTES]
        return count
