"""A linked match at its busiest: the other well's rows arrive as fast as they can."""

from collections.abc import Callable

from bench import response
from bench.player import Player
from bench.rig import FRAME_MS, TAP_MS, Figures, Rig, Setup, on_the_title
from stackwell.engine.cells import GARBAGE
from tests.link import kit
from tests.support.uart_wire import UartPort

_START_TICKS = 300
_TICKS_A_PIECE = 12
_PIECES = 5


def heavy(setup: Setup) -> Figures:
    rig = on_the_title(setup)
    port = UartPort(rig)
    Player(rig).choose("MODES", "VERSUS", "LINK")

    def from_usb() -> bytes:
        data = bytes(rig.serial)
        rig.serial.clear()
        return data

    wires = rig.fork(lambda _: _shift_and_longest(rig, port.collect, port.deliver))
    usb = rig.fork(lambda _: _shift_and_longest(rig, from_usb, rig.type))
    return {"link shift": wires[0], "link wires": wires[1], "link usb": usb[1]}


def _shift_and_longest(
    rig: Rig, collect: Callable[[], bytes], deliver: Callable[[bytes], None]
) -> tuple[float, float]:
    near, far = kit.cable()
    peer = kit.Player(far, 1, 1)

    def tick() -> None:
        rig.run(FRAME_MS)
        far.inbox += collect()
        peer.tick()
        deliver(bytes(near.inbox))
        near.inbox.clear()

    for _ in range(_START_TICKS):
        tick()
    if not peer.in_play:
        raise RuntimeError("the linked match has not started")
    shift = response.median_shift(rig)
    rig.core.awake.clear()
    for count in range(_PIECES * _TICKS_A_PIECE):
        if not count % _TICKS_A_PIECE:
            phase = FRAME_MS * count / (_PIECES * _TICKS_A_PIECE) + 1
            rig.press("up", phase)
            rig.release("up", phase + TAP_MS)
        row = peer.game.grid.rows[count % 10]
        row[:] = bytes([GARBAGE - row[0]] * len(row))
        tick()
    return shift, max(rig.awake_spans())
