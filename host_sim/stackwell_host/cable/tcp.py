"""A TCP connection between two simulators as a cable."""

import argparse
import contextlib
import socket
import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple
from urllib.parse import urlsplit

from stackwell_host.errors import UserError

LOOPBACK = "127.0.0.1"
PORT = 7415
_CONNECT_S = 3.0
_RETRY_S = 0.5
_SILENCE_S = 3.0  # a player in a match is heard several times a second
_PARTING_S = 0.3
_MOST_READ = 4096
_EVERY_ADDRESS = ("0.0.0.0", "::")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def address(text: str) -> Address:
    """HOST, HOST:PORT, or a port alone for this computer."""
    with contextlib.suppress(ValueError):
        parts = urlsplit("//:" + text if text.isdecimal() else "//" + text)
        host = parts.hostname or LOOPBACK
        host.encode("idna")
        if parts.netloc.endswith(text) and text and "@" not in text and parts.port != 0:
            return Address(host, parts.port or PORT)
    raise argparse.ArgumentTypeError(
        f"{text!r} is not an address such as 192.168.1.20, 192.168.1.20:{PORT} or [::1]:{PORT}"
    )


def to_join_by(where: Address) -> Address:
    """What a guest types. A host that listens on every address goes by the computer's name."""
    return Address(socket.gethostname(), where.port) if where.host in _EVERY_ADDRESS else where


class _Connection:
    def __init__(self) -> None:
        self._peer: socket.socket | None = None
        self._heard_at = 0.0

    def exchange(self, outgoing: bytes) -> bytes:
        # A connection that has gone silent may be dead without our knowing, so it can be replaced.
        if self._peer is None or time.monotonic() - self._heard_at > _SILENCE_S:
            self._reconnect()
        if self._peer is None:
            return b""
        with contextlib.suppress(OSError):  # if they have gone, their last words are still read
            if outgoing:
                self._peer.send(outgoing)
        try:
            if incoming := self._peer.recv(_MOST_READ):
                self._heard_at = time.monotonic()
                return incoming
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self._hang_up()
        return b""

    def close(self) -> None:
        """Let them hang up first. Closing on unread bytes is a reset, which can lose ours."""
        if peer := self._peer:
            deadline = time.monotonic() + _PARTING_S
            with contextlib.suppress(OSError):
                peer.settimeout(_PARTING_S)
                peer.shutdown(socket.SHUT_WR)
                while peer.recv(_MOST_READ) and time.monotonic() < deadline:
                    pass
        self._hang_up()

    def _reconnect(self) -> None:
        raise NotImplementedError

    def _use(self, peer: socket.socket) -> None:
        self._hang_up()
        self._peer, self._heard_at = peer, time.monotonic()
        peer.setblocking(False)
        peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _hang_up(self) -> None:
        if self._peer:
            self._peer.close()
        self._peer = None


class Host(_Connection):
    """Talks to one guest at a time."""

    def __init__(self, where: Address) -> None:
        super().__init__()
        family = socket.AF_INET6 if ":" in where.host else socket.AF_INET
        try:
            self._server = socket.create_server(where, family=family)
        except OSError as error:
            raise UserError(
                f"cannot listen on {where}: {error.strerror};"
                " give --host an address of this computer and a free port"
            ) from None
        self._server.setblocking(False)
        to_join = to_join_by(where)
        self.hints = f"AT {to_join}", "STACKWELL PLAY --JOIN"
        print(f"Waiting on {where} for `stackwell play --join {to_join}`", flush=True)

    def _reconnect(self) -> None:
        with contextlib.suppress(OSError):
            self._use(self._server.accept()[0])

    def close(self) -> None:
        super().close()
        self._server.close()


class Guest(_Connection):
    """The host has to be there at first. Later calls are made in a thread, as they can be slow."""

    def __init__(self, where: Address) -> None:
        super().__init__()
        self._where = where
        self.hints = f"AT {where}", "STACKWELL PLAY --HOST"
        try:
            self._use(socket.create_connection(where, _CONNECT_S))
        except OSError as error:
            raise UserError(
                f"cannot reach {where}: {error.strerror or error}; start `stackwell play --host`"
                " there first, with its own address if it is another computer"
            ) from None
        self._caller = ThreadPoolExecutor(1)
        self._call: Future[socket.socket] | None = None
        self._retry_at = 0.0

    def _reconnect(self) -> None:
        if self._call is None:
            if time.monotonic() >= self._retry_at:
                self._call = self._caller.submit(socket.create_connection, self._where, _CONNECT_S)
        elif self._call.done():
            call, self._call = self._call, None
            self._retry_at = time.monotonic() + _RETRY_S
            with contextlib.suppress(OSError):
                self._use(call.result())

    def close(self) -> None:
        super().close()
        self._caller.shutdown()
        if self._call and not self._call.exception():
            self._call.result().close()
