"""The built files on the official firmware, linked by a UART and by the USB serial port."""

import contextlib
import socket
import sys

import pytest

from stackwell.engine import keys
from stackwell.engine.game import OVER
from stackwell.versus.link.remote import LINK_LOST
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.cable.bridge import Bridge
from stackwell_host.cable.usb import UsbCable
from tests.device.handheld import SMALL, Handheld
from tests.device.tour import name_of
from tests.emulated.chip import QUICK, Chip
from tests.link.kit import kinds
from tests.link.test_screens import send_a_quad
from tests.soak.budgets import FLOOR, MARGIN, RICHEST_THEME, match_files, with_a_heap_of
from tests.support.heap_map import HeapMap
from tests.support.uart_wire import UartPort, UartWire

pytestmark = [pytest.mark.emulator, pytest.mark.long]


def open_link(chip):
    """From the title: MODES, VERSUS, LINK."""
    for buttons in ("down a", "up up a", "up a"):
        chip.run(100)
        chip.click(*buttons.split())
        chip.await_screen()
    assert chip.screen == "Lobby"


def in_use(chip):
    """The heap in use at its next sleep, garbage included."""
    chip.run_until(lambda: chip.mcu.core.waiting, step=0.25)
    return HeapMap(chip.mcu).used()


def drop(chip, run, times):
    for _ in range(times):
        chip.press("up")
        chip.release("up", 6)
        run(60)


def test_two_chips_play_a_round_through_their_uarts_within_the_margin():
    files = match_files(RICHEST_THEME) | with_a_heap_of(FLOOR - MARGIN)
    a, b = Chip(load_board(DEFAULT_BOARD), files=files), Chip(QUICK)
    wire = UartWire(a, b)
    for chip in (a, b):
        open_link(chip.boot())
    wire.run(4500)
    assert a.screen == b.screen == "Play"
    flash, used = (a.flash_image(), b.flash_image()), (in_use(a), in_use(b))

    drop(a, wire.run, 3)
    drop(b, wire.run, 2)
    wire.run(400)
    assert (in_use(a), in_use(b)) == used
    wells = "[bytes([c & 15 for c in each.cells[:200]]) for each in (%s, %s)], %s"
    game = "shell.screen.game"
    look = wells % (f"{game}.grid", f"{game}.mechanic.opponent.grid", f"{game}.seed")
    (a_wells, a_seed), (b_wells, b_seed) = a.peek(look), b.peek(look)
    assert a_wells == b_wells[::-1] and a_seed == b_seed
    assert [200 - well.count(0) for well in a_wells] == [12, 8]

    wire.plugged = False
    wire.run(1500)
    assert a.peek("shell.screen.link.hold") == b.peek("shell.screen.link.hold") == LINK_LOST
    wire.plugged = True
    wire.run(500)
    a.click("y")
    wire.run(1000)
    assert a.screen == "LinkPause"
    a.click("a")
    wire.run(3000)  # a small heap has to load the view again, and then both count down

    for _ in range(4):
        drop(b, wire.run, 14)
        if b.peek(f"{game}.phase") == OVER:
            break
    assert (a.peek(f"{game}.won, {game}.phase"), b.peek(f"{game}.won")) == ((True, OVER), False)
    assert (a.flash_image(), b.flash_image()) == flash
    wire.run(3000)
    assert a.screen == b.screen == "LinkResults"
    a.click("a")
    b.click("a")
    wire.run(3500)
    assert a.peek(f"{game}.seed") == b.peek(f"{game}.seed") != a_seed

    # The recorder's buffer, which the link took, can be had again.
    a.click("y")
    wire.run(1000)
    a.click("down", "a")
    a.run(1000)
    a.click("a")
    a.run(2000)
    assert a.screen == "Play"


def test_a_chip_plays_the_simulator_over_usb_and_then_lets_mpremote_in(capfd):
    chip = Chip(QUICK)
    UartPort(chip)
    open_link(chip.boot())
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        contextlib.closing(UsbCable(f"socket://127.0.0.1:{server.getsockname()[1]}")) as cable,
        server.accept()[0] as port,
        Handheld(SMALL) as simulated,
    ):
        bridge, run_simulator = Bridge(simulated, cable), simulated.run
        port.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        relayed = 0

        def run(ms):
            nonlocal relayed
            for step in [4] * int(ms // 4) + [ms % 4]:
                run_simulator(step)
                chip.run(step or 0.001)
                port.sendall(chip.serial[relayed:])
                relayed = len(chip.serial)
                bridge.carry()
                with contextlib.suppress(BlockingIOError):
                    chip.type(port.recv(256, socket.MSG_DONTWAIT))

        simulated.run = run
        simulated.wait_for(lambda: name_of(simulated) == "Play")
        game = simulated.await_play()
        run(300)
        used = in_use(chip)
        send_a_quad(simulated)
        run(1200)
        drop(chip, run, 1)
        simulated.do(keys.HARD_DROP)
        run(500)
        assert in_use(chip) == used
        assert 200 - kinds(game.mechanic.opponent.grid).count(0) == 4 + 4 * 9
        drop(chip, run, 14)
        assert game.won

        run(3000)
        chip.click("b")  # to the title, while the simulator goes on calling
        simulated.click("a")
        run(2500)
        assert name_of(simulated) == "Lobby"
        simulated.run = run_simulator
    chip.may_crash = True  # Ctrl-C prints a traceback
    mpremote = [sys.executable, "-m", "mpremote", "connect", "{port}", "eval", "6 * 7"]
    assert chip.serve(mpremote) == 0 and "42" in capfd.readouterr().out
