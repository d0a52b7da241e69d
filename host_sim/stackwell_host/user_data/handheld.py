"""The player's files on a handheld."""

import contextlib
import errno
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from stackwell_host.build import layout
from stackwell_host.errors import UserError
from stackwell_host.install import board_files, device, ports
from stackwell_host.install.board_files import on_device, steps_to_write
from stackwell_host.install.session import DeviceError, LinkError, Session, agent, call
from stackwell_host.user_data.names import inside, worth_listing


@contextlib.contextmanager
def open_handheld(port: str | None) -> Iterator["Handheld"]:
    """Stop the game on a handheld, and start it again afterwards."""
    session = Session(ports.choose(port))
    device.identify(session)
    try:
        yield Handheld(session)
    finally:
        with contextlib.suppress(LinkError):  # the work is done, or has its own complaint
            session.run([], restart=True)


class Handheld:
    def __init__(self, session: Session) -> None:
        self._session = session

    def __str__(self) -> str:
        return f"the handheld on {self._session.port}"

    def names(self) -> list[str]:
        with self._explained():
            found = board_files.listing(self._session, layout.DATA_FOLDER)
        files = (path for path, size in found.items() if size is not None)
        return worth_listing(path.partition("/")[2] for path in files)

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        paths = {name: _path_of(name) for name in names}
        with self._explained():
            contents = board_files.read(self._session, paths.values())
        return {name: contents[path] for name, path in paths.items()}

    def write(self, files: Mapping[str, bytes]) -> None:
        if not files:
            return
        try:
            self._run(list(_steps_to_write(files)))
        except LinkError:
            raise
        except UserError:
            with contextlib.suppress(UserError):
                self._run([call("os.remove", on_device(layout.PARTIAL))])
            raise

    def remove(self, name: str) -> None:
        self._run([call("os.remove", on_device(_path_of(name)))])

    def _run(self, steps: list[str]) -> None:
        with self._explained():
            self._session.run([agent(), *steps])

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DeviceError as error:
            if error.cause in (f"OSError: {errno.ENOSPC}", "OSError: [Errno 28] ENOSPC"):
                raise UserError(f"{self} is full; remove some files and try again") from error
            raise UserError(f"{self} reported {error.cause}; restart it and try again") from error


def _steps_to_write(files: Mapping[str, bytes]) -> Iterator[str]:
    paths = {_path_of(name): content for name, content in files.items()}
    folders = {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}
    yield from (call("make_folder", on_device(folder)) for folder in sorted(folders))
    for path, content in paths.items():
        yield from steps_to_write(path, content)


def _path_of(name: str) -> str:
    return f"{layout.DATA_FOLDER}/{inside(name)}"
