import pytest

from stackwell.kernel.store import Store
from stackwell_fw.drivers.storage import Storage


class Shelf:
    """A data folder. `boot()` gives a fresh Store over it; `writes` counts changes to flash."""

    def __init__(self, folder):
        self.folder, self.writes = folder, 0

    def boot(self):
        storage = Storage(str(self.folder))
        storage.before_write = self._count
        return Store(storage)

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
