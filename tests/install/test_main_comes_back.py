"""The user's main.py, through two flashes and an uninstall."""

from stackwell_host.build import layout
from stackwell_host.commands import flash


def test_flash_says_which_main_will_come_back(stackwell, plug_in, monkeypatch):
    monkeypatch.setattr(flash, "device_files", lambda *_: {"main.py": layout.MAIN_SOURCE})
    pico = plug_in({"main.py": b"print('mine')"})
    assert "puts it back" in stackwell("flash", "--port", pico.port)
    pico = plug_in(pico.files() | {"main.py": layout.MAIN_SOURCE + b"# edited"})
    assert "edited copy" in stackwell("flash", "--port", pico.port)
    stackwell("uninstall", "--port", pico.port)
    assert pico.files()["main.py"] == b"print('mine')"
