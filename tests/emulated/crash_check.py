"""Makes a crash of the firmware fail the test, on either emulated chip."""


class CrashCheck:
    """Goes before the chip among the bases. A traceback fails, unless `may_crash` is set."""

    may_crash = False

    def run(self, ms):
        super().run(ms)
        if b"Traceback" in self.serial and not self.may_crash:
            super().run(20)  # for the rest of it
            raise AssertionError(f"the firmware crashed:\n{self.serial.decode()}")

    def interrupt(self, limit=2000):
        self.may_crash = True  # Ctrl-C prints a traceback too
        return super().interrupt(limit)
