"""Opens a theme's files, whether they lie in a folder or a zip file."""

from pathlib import Path

from stackwell_host.themes.archive import Archive
from stackwell_host.themes.folder import Folder, find_ini

ZIP_SUFFIX = ".zip"
Source = Folder | Archive


def open_source(theme: str | Path) -> Source:
    """`theme` is a folder, its theme.ini, or a zip file."""
    path = find_ini(theme)
    return Archive(path) if is_zip(path) else Folder(path)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ZIP_SUFFIX
