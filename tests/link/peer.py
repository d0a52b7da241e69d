"""The other player of a simulated handheld, with no screens of its own, and a tour with it."""

import contextlib

from tests.device.handheld import TICK_MS
from tests.link.kit import Player, cable


@contextlib.contextmanager
def peer_of(handheld):
    """It plays as the handheld runs. Its `end.plugged` is its own wire."""
    near, far = cable()
    peer, line, run = Player(far, 77, 1), handheld.circuit.wires, handheld.run
    due = handheld.ms

    def run_both(ms):
        nonlocal due
        end = handheld.ms + ms
        while due < end:
            run(max(0, due - handheld.ms))
            due += TICK_MS
            far.inbox += line.collect()
            peer.tick()
            line.deliver(bytes(near.inbox))
            near.inbox.clear()
        run(max(0, end - handheld.ms))

    handheld.run = run_both
    try:
        yield peer
    finally:
        del handheld.run


def link_screens(handheld):
    """From the title, yields a name on each thing that only a linked match shows."""

    def reach(screen):
        handheld.wait_for(lambda: type(handheld.shell.screen).__name__ == screen, step_ms=50)
        handheld.ready()

    handheld.choose("MODES", "VERSUS", "LINK")
    yield "lobby"
    with peer_of(handheld) as peer:
        reach("Play")
        handheld.await_play()
        for _ in range(3):
            peer.drop()
            handheld.ticks(12)
        yield "link-play"
        peer.end.plugged = False
        handheld.wait_for(lambda: handheld.shell.screen.link.hold, step_ms=50)
        handheld.ready()
        yield "link-lost"
        peer.end.plugged = peer.remote.paused = True
        handheld.ticks(20)
        handheld.ready()
        yield "link-paused"
        handheld.pause()
        peer.remote.paused = False
        yield "link-pause"
        handheld.choose("RESUME")
        handheld.await_play()
        peer.top_out()
        reach("LinkResults")
        yield "link-results"
        handheld.choose("TITLE")
