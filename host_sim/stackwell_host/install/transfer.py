"""Carries out a plan on a device, and restarts it."""

import errno
import sys
from collections.abc import Iterator
from typing import Self

from stackwell_host.errors import UserError
from stackwell_host.install.board_files import on_device, steps_to_write
from stackwell_host.install.plan import Plan
from stackwell_host.install.session import DeviceError, LinkError, Session, agent, call


class Progress:
    """A bar on a terminal, and a line for each quarter anywhere else."""

    WIDTH = 30

    def __init__(self, total: int) -> None:
        self._total, self._sent, self._quarter = max(total, 1), 0, 0

    def advance(self, count: int) -> None:
        self._sent += count
        percent = 100 * self._sent // self._total
        if sys.stdout.isatty():
            bar = "#" * (self.WIDTH * percent // 100)
            print(f"\r  [{bar:.<{self.WIDTH}}] {percent}%", end="", flush=True)
        elif percent // 25 > self._quarter:
            self._quarter = percent // 25
            print(f"  {25 * self._quarter}%", flush=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._sent and sys.stdout.isatty():
            print()


def carry_out(plan: Plan, session: Session, command: str, *, restart: bool = True) -> None:
    """`command` is the one that finishes the job if this is cut off."""
    again = f"run `stackwell {command}` again. Nothing is lost"
    try:
        with Progress(sum(map(len, plan.copy.values()))) as progress:
            session.run(list(_steps(plan)), progress.advance, restart=restart)
    except LinkError as error:
        raise UserError(f"lost the board on {session.port}; check its cable and {again}") from error
    except DeviceError as error:
        if error.cause.startswith((f"OSError: {errno.ENOSPC}", f"OSError: [Errno {errno.ENOSPC}]")):
            raise UserError(f"the board's flash is full; remove some files and {again}") from error
        raise UserError(f"the board reported {error.cause}; {again}") from error


def _steps(plan: Plan) -> Iterator[str]:
    yield agent()
    calls = [call("os.chdir", "/")]
    calls += [call("os.remove", path) for path in plan.remove]
    calls += [call("os.rmdir", folder) for folder in plan.remove_folders]
    calls += [call("os.rename", *plan.rename)] if plan.rename else []
    calls += [call("os.mkdir", on_device(folder)) for folder in plan.make_folders]
    yield "".join(f"{line}\ntell(0)\n" for line in calls)  # each may erase a block: stay audible
    for path, data in plan.copy.items():
        yield from steps_to_write(path, data)
