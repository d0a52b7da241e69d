"""Asks before a change that cannot be undone."""

import contextlib
import sys

from stackwell_host.errors import UserError


def require_consent(question: str, *, agreed: bool) -> None:
    """Return only if the user says yes, or has `agreed` in advance."""
    sys.stdout.flush()
    if agreed:
        return
    if not sys.stdin.isatty():
        raise UserError("there is no terminal to ask in, so nothing was changed; agree with --yes")
    with contextlib.suppress(EOFError):
        if input(f"{question} [y/N] ").strip().lower() in ("y", "yes"):
            return
    raise UserError("nothing was changed; the game cannot run without that firmware")
