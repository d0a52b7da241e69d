"""`make firmware`: put the pinned firmware where the emulator looks for it."""

import os
import sys

from stackwell_host.errors import UserError
from stackwell_host.install.download import PICO, fetch
from tests.support.firmware import FOR_RP2350, PICO_W

if __name__ == "__main__":
    try:
        print("Firmware:", os.environ.get("PICO_UF2") or fetch(PICO))
        print("Firmware:", os.environ.get("PICO_W_UF2") or fetch(PICO_W))
        for release in () if os.environ.get("PICO2_UF2") else FOR_RP2350:
            print("Firmware:", fetch(release))
    except UserError as error:
        sys.exit(f"stackwell: {error}")
