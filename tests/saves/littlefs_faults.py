"""Run by the unix port: the store on real littlefs, over a flash chip that can lose power."""

import os

import vfs

from stackwell_fw.drivers.storage import Storage
from tests.saves.games import (
    new_profile,
    played_session,
    sealed,
    state_of,
    store_over,
    used_profile,
)

BLOCK, PAGE, BLOCKS = 4096, 256, 48
ERASED = b"\xff" * BLOCK
FOLDER = "/flash/stackwell-data"


class Flash:
    """The power fails at operation number `cut`, when `done` of 2 halves of it are carried out."""

    def __init__(self, blocks=None, cut=-1, done=0):
        self.blocks = list(blocks or [ERASED] * BLOCKS)
        self.cut, self.done, self.operations = cut, done, 0
        self.at_cut = None
        self.warned = True

    def readblocks(self, block, buffer, offset=0):
        buffer[:] = self.blocks[block][offset : offset + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        for at in range(0, len(buffer), PAGE):
            self._change(block, offset + at, bytes(buffer[at : at + PAGE]))

    def ioctl(self, operation, block):
        if operation == 6:
            self._change(block, 0, ERASED)
        return {4: BLOCKS, 5: BLOCK}.get(operation, 0)

    def _change(self, block, at, data):
        assert self.warned, "flash was touched before before_write was called"
        old = self.blocks[block]
        if self.operations == self.cut:
            # The chip stays as it is now. Nothing that the program goes on to do can reach it.
            part = data[: len(data) * self.done // 2]
            self.at_cut = list(self.blocks)
            self.at_cut[block] = old[:at] + part + old[at + len(part) :]
        self.blocks[block] = old[:at] + data + old[at + len(data) :]
        self.operations += 1


def boot(flash, readonly=False):
    try:  # noqa: SIM105
        vfs.umount("/flash")
    except OSError:
        pass
    vfs.mount(vfs.VfsLfs2(flash, progsize=PAGE), "/flash", readonly=readonly)
    storage = Storage(FOLDER)
    flash.warned = False
    storage.before_write = lambda: setattr(flash, "warned", True)
    return store_over(storage)


def formatted():
    flash = Flash()
    vfs.VfsLfs2.mkfs(flash, progsize=PAGE)
    return flash


def contents():
    storage = Storage(FOLDER)
    return {name: storage.head(name, 20000) for name in storage.names()}


def game(seed, recording):
    session = played_session("dig", seed, 40)
    session.recording = bytes([seed]) * recording
    return session


def save_profile(store, profile):
    for name, value in profile.__dict__.items():
        setattr(store.profile, name, value)
    store.profile.options_changed = store.profile.has_records = True
    return store.save_profile()


def saves(seed):
    """Every kind of change, in an order in which each has something to do."""
    profile, small, large = used_profile(seed), game(seed, 0), game(seed + 50, 16384)
    options = new_profile()
    options.theme = profile.theme
    return (
        lambda store: save_profile(store, options),
        lambda store: save_profile(store, profile),
        lambda store: store.save_game(0, small),
        lambda store: store.save_game(0, large),
        lambda store: store.save_game(1, game(seed, 3000)),
        lambda store: store.files.write("last.replay", sealed(b"SWRP", 1, bytes([seed]) * 5000)),
        lambda store: (
            store.delete_game(0) if seed & 1 else store.files.load(("game0.sav", 9, ""), bytes)
        ),
    )


def cut_power(rounds):
    """Returns the number of flash operations, at each of which the power was cut in three ways."""
    blocks, operations = formatted().blocks, 0
    for seed in range(1, rounds + 1):
        for save in saves(seed):
            flash = Flash(blocks)
            store = boot(flash)
            old = contents()
            save(store)
            new = contents()
            assert new != old
            for cut in range(flash.operations):
                for done in range(3):
                    check_cut(Flash(blocks, cut, done), save, old, new)
            blocks, operations = flash.blocks, operations + flash.operations
    return operations


def check_cut(flash, save, old, new):
    save(boot(flash))
    store = boot(Flash(flash.at_cut))
    found = contents()
    for name in set(old) | set(new) | set(found):
        assert found.get(name) in (old.get(name), new.get(name)), (name, flash.cut, flash.done)
    store.load_options()
    store.load_records()
    assert bool(store.summary(0)) == ("game0.sav" in found) and not store.notices
    save(store)  # and the file system is still fit for use
    assert contents() == new


def write_over_a_stale_draft():
    """The flash has room for one copy of the file, and a power cut has left one as a draft."""
    flash = formatted()
    boot(flash)
    flash.warned = True
    storage, data = Storage(FOLDER), bytes(BLOCKS * BLOCK * 2 // 3)
    storage.write("saving.tmp", data)
    storage.write("large", data)
    return storage.names()


def refuse_saves(readonly):
    """On a full or a read-only file system. Returns the notices."""
    flash = formatted()
    store, profile, session = boot(flash), used_profile(1), game(1, 3000)
    save_profile(store, profile)
    store.save_game(0, session)
    store.files.write("game1.sav", b"damaged")
    if not readonly:
        try:
            for number in range(BLOCKS):
                with open("/flash/" + str(number), "wb") as file:  # noqa: PTH123
                    file.write(bytes(4000))
        except OSError:
            pass
    store, before = boot(flash, readonly), contents()
    assert not store.save_game(0, game(2, 3000))
    assert not store.files.write("last.replay", bytes(5000))
    if readonly:
        assert not save_profile(store, used_profile(2))
        assert store.summary(1) is None and not store.has_game(1)
    assert contents() == before and sorted(os.listdir(FOLDER)) == sorted(before)  # noqa: PTH208
    assert state_of(store.load_game(0)) == state_of(session)
    assert store.delete_game(0) != readonly == store.has_game(0)
    return store.notices
