"""A zip of the player's files, as the web page downloads them."""

import zipfile
import zlib
from pathlib import Path

from stackwell_host.build import layout
from stackwell_host.errors import UserError
from stackwell_host.user_data import MAX_FILE_BYTES
from stackwell_host.user_data.names import inside, worth_listing

MAX_TOTAL_BYTES = 2 << 20
_PREFIX = f"{layout.DATA_FOLDER}/"


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def read_archive(path: Path) -> dict[str, bytes]:
    """The files in its stackwell-data folder, by their names below that."""
    try:
        with zipfile.ZipFile(path) as archive:
            entries = {
                entry.filename.removeprefix(_PREFIX): entry
                for entry in archive.infolist()
                if entry.filename.startswith(_PREFIX) and not entry.is_dir()
            }
            sizes = [entry.file_size for entry in entries.values()]
            if sum(sizes) > MAX_TOTAL_BYTES or max(sizes, default=0) > MAX_FILE_BYTES:
                raise UserError(f"{path} holds too much: the limits are 1 MB a file, 2 MB in all")
            return {inside(name): archive.read(entries[name]) for name in worth_listing(entries)}
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise UserError(f"{path} is not a readable zip file; download the saves again") from None
