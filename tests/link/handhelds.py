"""Two simulated handhelds with a cable between them."""

from tests.device.handheld import SMALL, Handheld
from tests.device.tour import name_of

STEP_MS = 8


class Linked:
    """Whichever of them is run, by any of its methods, the other keeps up."""

    def __init__(self, first=SMALL, second=SMALL, over="wires", **more):
        self.both = self.a, self.b = (
            Handheld(first, entropy=1, **more),
            Handheld(second, entropy=2, **more),
        )
        self.lines = [getattr(each.circuit, over) for each in self.both]
        self.plugged = True
        self._runs = [each.run for each in self.both]
        self.a.run = self.b.run = self.run

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for each in self.both:
            del each.run
            each.__exit__(*error)

    def run(self, ms):
        while True:
            step = min(ms, STEP_MS)
            for run in self._runs:
                run(step)
            for source, target in (self.lines, self.lines[::-1]):
                data = source.collect()
                target.deliver(data if self.plugged else b"")
            ms -= step
            if ms <= 0:
                return

    def until_both(self, screen):
        self.a.wait_for(lambda: name_of(self.a) == name_of(self.b) == screen, step_ms=STEP_MS)
        self.a.ready()
        self.b.ready()

    def start(self):
        for each in self.both:
            each.choose("MODES", "VERSUS", "LINK")
        self.until_both("Play")
        return self.await_play()

    def await_play(self):
        self.a.await_play()
        self.b.await_play()
        return self
