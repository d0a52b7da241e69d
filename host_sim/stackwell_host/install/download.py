"""The official MicroPython firmware: which release we pin, and fetching it."""

import hashlib
import http.client
import ssl
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from stackwell_host.errors import UserError

MAX_BYTES = 8 * 1024 * 1024
TIMEOUT_S = 20


def cache_folder() -> Path:
    return Path.home() / ".cache" / "stackwell"


@dataclass(frozen=True)
class Release:
    title: str
    url: str
    sha256: str

    @property
    def cached(self) -> Path:
        return cache_folder() / self.url.rpartition("/")[2]

    def matches(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256


PICO = Release(
    "MicroPython 1.28.0 for the Raspberry Pi Pico",
    "https://micropython.org/resources/firmware/RPI_PICO-20260406-v1.28.0.uf2",
    "00aedb8431ebea83b470ef909509f16432c5b1b43e8f6eaf015f6f9560bc8152",
)
# Not 1.29, whose SDK has faults in this chip's sleep.
PICO_2 = Release(
    "MicroPython 1.28.0 for the Raspberry Pi Pico 2",
    "https://micropython.org/resources/firmware/RPI_PICO2-20260406-v1.28.0.uf2",
    "e65ad62ae886a4f56da8ef2c07904fe504b92de69e5ae6489acf881bcf30b6ae",
)


def pinned(chip: str) -> Release:
    """The build for any board with this chip, those with a radio too."""
    return {"RP2040": PICO, "RP2350": PICO_2}[chip]


def fetch(release: Release) -> Path:
    """The release's file, downloaded unless a copy with the right hash is in the cache."""
    path = release.cached
    try:
        if not (path.is_file() and release.matches(path.read_bytes())):
            data = _download(release)
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(".part")
            partial.write_bytes(data)
            partial.replace(path)
    except OSError as error:
        raise UserError(f"cannot store {path} ({error.strerror}); make room for it") from error
    return path


def _download(release: Release) -> bytes:
    import truststore

    mend = f"try again, or save it as {release.cached} yourself"
    # The system's certificates: python.org's build for macOS comes with none of its own.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urllib.request.urlopen(release.url, timeout=TIMEOUT_S, context=context) as response:
            data: bytes = response.read(MAX_BYTES)
    except (OSError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise UserError(f"cannot download {release.url} ({cause}); {mend}") from error
    if not release.matches(data):
        raise UserError(f"{release.url} came with the wrong SHA-256 and was thrown away; {mend}")
    return data
