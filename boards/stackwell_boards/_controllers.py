"""Set-up commands that several boards share, as (command, arguments) pairs."""

ST7789_POWER = (
    (0xB2, b"\x0c\x0c\x00\x33\x33"),  # porches
    (0xC0, b"\x2c"),  # LCM control
    (0xC2, b"\x01"),  # take VRH and VDV from the next two commands
    (0xC3, b"\x12"),  # VRH
    (0xC4, b"\x20"),  # VDV
    (0xD0, b"\xa4\xa1"),  # power control
)

ST7789_GAMMA = (
    (0xE0, b"\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23"),
    (0xE1, b"\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23"),
)

ST7789_GAMMA_2_INCH = (
    (0xE0, b"\xd0\x08\x11\x08\x0c\x15\x39\x33\x50\x36\x13\x14\x29\x2d"),
    (0xE1, b"\xd0\x08\x10\x08\x06\x06\x39\x44\x51\x0b\x16\x14\x2f\x31"),
)

ST7735_POWER = (
    (0xB1, b"\x01\x2c\x2d"),  # frame rate in normal, idle and partial mode
    (0xB2, b"\x01\x2c\x2d"),
    (0xB3, b"\x01\x2c\x2d\x01\x2c\x2d"),
    (0xB4, b"\x07"),  # column inversion
    (0xC0, b"\xa2\x02\x84"),  # power control
    (0xC1, b"\xc5"),
    (0xC2, b"\x0a\x00"),
    (0xC3, b"\x8a\x2a"),
    (0xC4, b"\x8a\xee"),
    (0xC5, b"\x0e"),  # VCOM
)

ST7735_GAMMA = (
    (0xE0, b"\x02\x1c\x07\x12\x37\x32\x29\x2d\x29\x25\x2b\x39\x00\x01\x03\x10"),
    (0xE1, b"\x03\x1d\x07\x06\x2e\x2c\x29\x2d\x2e\x2e\x37\x3f\x00\x00\x02\x10"),
)

ST7796_SETUP = (
    (0xF0, b"\xc3"),  # allow the commands that follow
    (0xF0, b"\x96"),
    (0xB4, b"\x01"),  # dot inversion
    (0xB6, b"\x80\x02\x3b"),  # display function
    (0xE8, b"\x40\x8a\x00\x00\x29\x19\xa5\x33"),  # output timing
    (0xC1, b"\x06"),  # power control
    (0xC2, b"\xa7"),
    (0xC5, b"\x18"),  # VCOM
    (0xE0, b"\xf0\x09\x0b\x06\x04\x15\x2f\x54\x42\x3c\x17\x14\x18\x1b"),  # gamma
    (0xE1, b"\xe0\x09\x0b\x06\x04\x03\x2b\x43\x42\x3b\x16\x14\x17\x1b"),
    (0xF0, b"\x3c"),  # forbid them again
    (0xF0, b"\x69"),
)

ILI9341_POWER = (
    (0xEF, b"\x03\x80\x02"),
    (0xCF, b"\x00\xc1\x30"),  # power-on sequence and driver timing
    (0xED, b"\x64\x03\x12\x81"),
    (0xE8, b"\x85\x00\x78"),
    (0xCB, b"\x39\x2c\x00\x34\x02"),
    (0xF7, b"\x20"),
    (0xEA, b"\x00\x00"),
    (0xC0, b"\x23"),  # power control
    (0xC1, b"\x10"),
    (0xC5, b"\x3e\x28"),  # VCOM
    (0xC7, b"\x86"),
    (0xB1, b"\x00\x13"),  # frame rate
    (0xB6, b"\x08\x82\x27"),  # display function
)

ILI9341_GAMMA = (
    (0xF2, b"\x00"),
    (0x26, b"\x01"),
    (0xE0, b"\x0f\x31\x2b\x0c\x0e\x08\x4e\xf1\x37\x07\x10\x03\x0e\x09\x00"),
    (0xE1, b"\x00\x0e\x14\x03\x11\x07\x31\xc1\x48\x08\x0f\x0c\x31\x36\x0f"),
)

GC9107_SETUP = (
    (0xFE, b""),  # allow the commands that follow
    (0xEF, b""),
    (0xB0, b"\xc0"),
    (0xB1, b"\x80"),
    (0xB2, b"\x2f"),
    (0xB3, b"\x03"),
    (0xB7, b"\x01"),
    (0xB6, b"\x19"),
    (0xAC, b"\xc8"),
    (0xAB, b"\x0f"),
    (0xB4, b"\x04"),
    (0xA8, b"\x07"),  # frame rate
    (0xB8, b"\x08"),
    (0xE7, b"\x5a"),  # voltages
    (0xE8, b"\x23"),
    (0xE9, b"\x47"),
    (0xEA, b"\x99"),
    (0xC6, b"\x30"),
    (0xC7, b"\x1f"),
    (0xF0, b"\x05\x1d\x51\x2f\x85\x2a\x11\x62\x00\x07\x07\x0f\x08\x1f"),  # gamma
    (0xF1, b"\x2e\x41\x62\x56\xa5\x3a\x3f\x60\x0f\x07\x0a\x18\x18\x1d"),
)
