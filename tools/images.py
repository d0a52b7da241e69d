"""`make images`: the one-file image of each built-in board, as dist/images/BOARD.uf2."""

import sys
from pathlib import Path

from stackwell_host import output
from stackwell_host.boards import board_names, load_board
from stackwell_host.build import image
from stackwell_host.build.firmware import read_firmware
from stackwell_host.build.game import device_files
from stackwell_host.errors import UserError
from stackwell_host.install import download

IMAGES = Path(__file__).parents[1] / "dist" / "images"


def write_images(folder: Path) -> None:
    for board in map(load_board, board_names()):
        firmware = read_firmware(download.fetch(download.PICO), image.CHIP, board)
        path = folder / f"{board.id}.uf2"
        output.write(path, image.image(firmware, device_files(board)))
        print("Wrote", path, flush=True)
    print("Installing one ERASES all that is on the board: run `stackwell backup` first.")


if __name__ == "__main__":
    try:
        write_images(IMAGES)
    except UserError as error:
        sys.exit(f"stackwell: {error}")
