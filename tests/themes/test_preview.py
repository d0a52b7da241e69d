"""`stackwell play --theme`."""

import numpy as np
from PIL import Image

from stackwell_host.cli import main
from stackwell_host.sim.preview import Preview
from tools import gallery

RED, LIME = (255, 0, 0), (0, 255, 0)


def share(image, colour):
    return (np.asarray(image) == colour).all(axis=2).mean()


def wait(device, preview):
    for _ in range(8):
        device.run(100)
        preview.poll()
    return gallery.photograph(device)


def test_a_screenshot_shows_the_theme(make, tmp_path):
    theme, shot = make("[colours]\nbackground = red"), tmp_path / "shot.png"
    options = "--ticks", "0", "--theme", str(theme), "--screenshot", str(shot)
    assert main(["play", "--headless", *options]) == 0
    with Image.open(shot) as image:
        assert share(image, RED) > 0.15  # the sky; the title's scene covers the rest


def test_each_save_is_shown_and_a_mistake_changes_nothing(make, capsys):
    theme = make("[background]\npicture = art/a.png", {"art/a.png": Image.new("RGB", (4, 4), RED)})
    with gallery.start("pocket", "sprig") as device:
        gallery.shell_of(device).profile.set_theme("pocket")
        preview = Preview(device, theme)
        preview.show()
        gallery.build_a_stack(device, pieces=2)
        shell = gallery.shell_of(device)
        game, stack = shell.screen.game, bytes(shell.screen.game.grid.cells)
        assert share(wait(device, preview), RED) > 0.1

        Image.new("RGB", (9, 9), LIME).save(theme / "art/a.png")
        image = wait(device, preview)
        assert share(image, LIME) > 0.1 and not share(image, RED)

        (theme / "theme.ini").write_text("[background]\npictur = art/a.png")
        assert share(wait(device, preview), LIME) > 0.1
        [line] = capsys.readouterr().err.splitlines()
        assert "line 2: pictur = art/a.png" in line

        (theme / "theme.ini").write_text("[colours]\nwell = red")
        assert share(wait(device, preview), RED) > 0.1
        assert shell.screen.game is game and bytes(game.grid.cells) == stack
        assert shell.profile.theme == "pocket"
