"""What the RP2040's pins can do."""

PINS = range(30)
ADC_PINS = range(26, 30)
UART_TX_PINS = range(0, 30, 4)
_SPI_ROLES = ("MISO", "CS", "SCK", "MOSI")
DEFAULT_SPI_PINS = ({"SCK": 18, "MOSI": 19, "MISO": 16}, {"SCK": 10, "MOSI": 11, "MISO": 8})


def spi_pins(block: int, role: str) -> list[int]:
    """The pins that can carry one signal of an SPI block."""
    return [pin for pin in PINS if (pin >> 3) & 1 == block and _SPI_ROLES[pin & 3] == role]


def uart_of(tx: int, rx: int) -> int | None:
    """The UART that can send on one pin and receive on the other, if any."""
    block = (tx + 4) >> 3 & 1
    return block if (tx & 3, rx & 3, (rx + 4) >> 3 & 1) == (0, 1, block) else None


def i2c_of(sda: int, scl: int) -> int | None:
    """The I2C block that can use these two pins, if any."""
    return sda >> 1 & 1 if sda % 2 == 0 and scl % 4 == sda % 4 + 1 else None


def pwm_slice(pin: int) -> int:
    """Pins on one slice share a frequency."""
    return (pin >> 1) & 7
