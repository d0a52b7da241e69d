"""Run by the unix port: does what the host asks on standard input, and keeps nothing on the heap.

A line is `BUTTON LEVEL STEPS`, after which it describes the screen, or `free`.
"""

import gc
import sys

from chip import cut_heap_to, drive, pin_of, plug_in, power_on, tick_wraps
from hands import shell


def tell(*words):
    for word in words:
        sys.stdout.write(str(word))
        sys.stdout.write("\t")
    sys.stdout.write("\n")


def describe():
    """What `Look.of` takes from the other two kinds of handheld."""
    screen, display = shell().screen, shell().display
    tell(type(screen).__name__, int(shell().is_painting()), display.theme.file_name)
    tell(int(display.blur is not None), display.painter._notice.decode(), *shell().notices.waiting)
    try:
        menu, heading = screen.menu, screen.heading
    except AttributeError:
        tell("", -1)
    else:
        tell(heading, menu.cursor, *[("+" if it.action else "-") + it.label for it in menu.items])


def script():
    while True:
        words = sys.stdin.readline().split()
        if words == ["free"]:
            gc.collect()
            tell(gc.mem_free(), tick_wraps())
        elif words:
            drive(pin_of(words[0]), int(words[1]))
            for _ in range(int(words[2])):
                yield
            describe()
        else:
            return


def main(image, chip_heap):
    plug_in(image)
    ballast = cut_heap_to(int(chip_heap))
    power_on(script())
    return ballast
