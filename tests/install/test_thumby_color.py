"""No command replaces a Thumby Color's firmware, or installs another board's game on it."""

import pytest

from stackwell_host.boards import load_board
from stackwell_host.build import layout
from stackwell_host.cli import main
from stackwell_host.errors import UserError
from stackwell_host.install import thumby_color
from stackwell_host.install.device import Firmware

BOARD = load_board("thumby_color")


def running(machine):
    return Firmware("micropython", (1, 24, 0), "rp2", machine, 7942, 330_000, "")


MAKER_S, OFFICIAL = running("TinyCircuits Thumby Color with RP2350"), running("Pico2 with RP2350")


@pytest.mark.parametrize(
    ("firmware", "board", "complaint"),
    [(MAKER_S, "sprig", "give --board thumby_color"), (OFFICIAL, "thumby_color", "maker's menu")],
)
def test_the_board_and_the_firmware_must_agree(firmware, board, complaint):
    with pytest.raises(UserError, match=complaint):
        thumby_color.check(firmware, load_board(board))


def test_flash_writes_nothing_to_its_bootsel_drive(tmp_path, capsys):
    (tmp_path / "INFO_UF2.TXT").write_text("Board-ID: RP2350\n")
    options = ["--drive", str(tmp_path), "--uf2", str(tmp_path / "none.uf2"), "--yes"]
    assert main(["flash", "--board", BOARD.id, *options]) == 1
    assert "never replaces a Thumby Color's firmware" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["INFO_UF2.TXT"]


def test_it_has_a_folder_that_can_be_built_again_but_no_image(tmp_path, capsys):
    for _ in range(2):
        assert main(["build", "--board", BOARD.id, "--mip", "--out", str(tmp_path)]) == 0
    assert (tmp_path / layout.MENU_MAIN).exists() and not (tmp_path / layout.MAIN).exists()
    assert main(["build", "--board", BOARD.id, "--image", str(tmp_path / "a.uf2")]) == 1
    assert "has no image" in capsys.readouterr().err
