"""Run by the unix port: mounts a flash image at / and passes for a Pico. See pty_pico.py."""

import gc
import json
import os
import sys

import vfs

BLOCK = 4096
settings = json.loads(os.getenv("PICO"))


class Flash:
    def __init__(self, path):
        self.file = open(path, "r+b")  # noqa: PTH123, SIM115

    def readblocks(self, block, buffer, offset=0):
        self.file.seek(block * BLOCK + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        self.file.seek(block * BLOCK + offset)
        self.file.write(buffer)

    def ioctl(self, operation, _):
        return {4: self.file.seek(0, 2) // BLOCK, 5: BLOCK}.get(operation, 0)


class Implementation:
    name, version = settings["name"], tuple(settings["version"])
    _machine, _mpy = settings["machine"], settings["mpy"]


class Sys:
    implementation, platform = Implementation, settings["platform"]
    path, modules = sys.path, sys.modules


class Machine:
    mem32 = {}  # noqa: RUF012

    def reset():
        print("<restart>")

    def bootloader():
        print("<bootloader>")

    def unique_id():
        return settings["serial"].encode()


class Gc:
    collect = gc.collect

    def mem_alloc():
        return 5000

    def mem_free():
        return settings["heap"] - 5000


volume = vfs.VfsLfs2(Flash(settings["flash"]), progsize=256)
vfs.umount("/")
vfs.mount(volume, "/")
os.chdir("/")
sys.path[:] = ["", "/lib"]
sys.modules.update(sys=Sys, machine=Machine, gc=Gc)
for name in settings["run"]:
    if name in os.listdir():  # noqa: PTH208
        try:
            __import__(name[:-3])
        except (KeyboardInterrupt, ImportError) as error:
            sys.print_exception(error)
