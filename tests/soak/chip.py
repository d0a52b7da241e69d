"""Run by the unix port: as little of an RP2040 as the firmware needs. None of it allocates.

Time passes only in `idle` and in sleeps. Each `idle` is half a tick and one step of the script,
a generator that stands for the player. Flash is littlefs in a file, which keeps it off the heap.
"""

import gc
import os
import sys

import micropython
import vfs

STEP_US = 8334
_WRAP = 1 << 30
_BLOCK, _PAGE = 4096, 256
_ERASED = b"\xff" * _PAGE


class Finished(BaseException):
    """The script has ended. Like Ctrl-C, this passes through the firmware."""


class Time:
    us = _WRAP - 3_000_000  # never wrapped itself; both counters first wrap 3 s after power-on
    _ms_offset = _WRAP - _WRAP // 1000

    @staticmethod
    def ticks_us():
        return Time.us % _WRAP

    @staticmethod
    def ticks_ms():
        return (Time.us // 1000 + Time._ms_offset) % _WRAP

    @staticmethod
    def ticks_add(ticks, delta):
        return (ticks + delta) % _WRAP

    @staticmethod
    def ticks_diff(end, start):
        return (end - start + _WRAP // 2) % _WRAP - _WRAP // 2

    @staticmethod
    def sleep_ms(ms):
        Time.us += 1000 * ms


class Pin:
    IN = OUT = ALT = ALT_PIO0 = PULL_UP = IRQ_FALLING = IRQ_RISING = 0
    watched = {}  # noqa: RUF012 - by number, those with a handler

    def __init__(self, number, mode=0, pull=0, value=1):
        self._number, self._level, self._handler = number, value, None

    def __call__(self, level=None):
        return self._level

    def init(self, mode, value=0, alt=0):
        pass

    def irq(self, handler, trigger=0, hard=False):
        self._handler = handler
        Pin.watched[self._number] = self

    def drive(self, level):
        if level != self._level:
            self._level = level
            self._handler(self)


class Peripheral:
    """SPI, PWM, I2S and the ADC in one."""

    TX = MONO = 0
    notes = 0

    def __init__(self, *pins, **settings):
        self._on_done = None

    def irq(self, handler):
        self._on_done = handler

    def write(self, data):
        if self._on_done:
            self._on_done(self)

    def freq(self, hz):
        Peripheral.notes += 1

    def duty_u16(self, duty):
        pass

    def read_u16(self):
        return 20000

    def deinit(self):
        pass


class Machine:
    Pin = Pin
    SPI = PWM = I2S = ADC = Peripheral
    script = None

    @staticmethod
    def unique_id():
        return b"soak"

    @staticmethod
    def UART(*settings, **pins):  # noqa: N802
        raise OSError  # so LINK finds no cable, and leaves standard input to the script

    @staticmethod
    def freq(*hz):
        pass

    @staticmethod
    def idle():
        Time.us += STEP_US
        for _ in Machine.script:
            return
        raise Finished


class Flash:
    writes = 0

    def __init__(self, path):
        self._file = open(path, "r+b")  # noqa: PTH123, SIM115
        self._blocks = self._file.seek(0, 2) // _BLOCK

    def readblocks(self, block, buffer, offset=0):
        self._file.seek(block * _BLOCK + offset)
        self._file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        Flash.writes += 1
        self._file.seek(block * _BLOCK + offset)
        self._file.write(buffer)

    def ioctl(self, operation, block):
        if operation == 6:
            for at in range(0, _BLOCK, _PAGE):
                self.writeblocks(block, _ERASED, at)
        return self._blocks if operation == 4 else _BLOCK if operation == 5 else 0


class Os:
    listdir, mkdir, remove, rename, stat = os.listdir, os.mkdir, os.remove, os.rename, os.stat
    _random = 1

    @staticmethod
    def urandom(size):
        Os._random = Os._random * 48271 % 0x7FFFFFFF
        return Os._random.to_bytes(size, "little")


class ChipSizedGc:
    """Pointers are twice as large here, so the game in play takes 1.39 times what it does on the
    emulated chip. The firmware gives and gets the chip's figures."""

    SCALE = 1.39
    size = 0
    collect = gc.collect

    @staticmethod
    def mem_free():
        return int(gc.mem_free() / ChipSizedGc.SCALE)

    @staticmethod
    def mem_alloc():
        return ChipSizedGc.size - ChipSizedGc.mem_free()

    @staticmethod
    def threshold(amount):
        gc.threshold(int(amount * ChipSizedGc.SCALE))


class MicroPython:
    const = micropython.const

    @staticmethod
    def alloc_emergency_exception_buf(size):
        pass  # this port's is built in


# The scripts are given the build's short names, so they reach all this through functions alone.


def pin_of(button):
    return Pin.watched[sys.modules["stackwell_board"].BUTTONS[button]]


def drive(pin, level):
    pin.drive(level)


def flash_writes():
    return Flash.writes


def notes_played():
    return Peripheral.notes


def tick_wraps():
    return Time.us >> 30


def plug_in(image):
    """From here on there are no files but the image's."""
    flash = Flash(image)
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(flash, progsize=_PAGE), "/")
    sys.path[:] = ["/", "/lib"]
    sys.modules.update({"time": Time, "machine": Machine, "os": Os, "micropython": MicroPython})


def cut_heap_to(chip_bytes):
    """Returns the ballast, which must be kept. Names go in pools that double in size, and the
    scripts' own could call for one that the chip never needs. So the seventh is made first."""
    number, before = 0, gc.mem_alloc()
    while gc.mem_alloc() - before < 12_000:
        gc.collect()
        number, before = number + 1, gc.mem_alloc()
        hasattr(gc, "n" + str(number))
    gc.collect()
    ChipSizedGc.size = chip_bytes
    sys.modules["gc"] = ChipSizedGc
    return bytearray(gc.mem_free() - int(chip_bytes * ChipSizedGc.SCALE))


def power_on(script):
    """Run main.py until the script ends. A crash of the firmware ends the process."""

    def exit_on_crash(text):
        sys.stderr.write(text)
        sys.exit(1)

    import builtins

    builtins.print = exit_on_crash  # the firmware prints nothing but a crash's traceback
    Machine.script = script
    try:  # noqa: SIM105
        __import__("main")
    except Finished:
        pass
