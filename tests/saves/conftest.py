import pytest

from stackwell_fw.drivers.storage import Storage
from tests.saves.games import store_over


class Shelf:
    """A data folder. `boot()` gives a fresh Store over it; `writes` counts changes to flash."""

    def __init__(self, folder):
        self.folder, self.writes = folder, 0

    def boot(self, profile=None):
        storage = Storage(str(self.folder))
        storage.before_write = self._count
        return store_over(storage, profile)

    def put(self, name, content):
        self.folder.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(content)

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.glob("*")}

    def _count(self):
        self.writes += 1


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "stackwell-data")
