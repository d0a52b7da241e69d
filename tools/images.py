"""`make images`: each built-in board's one-file images, as dist/images/BOARD-CHIP.uf2.

With MicroPython builds as arguments, it makes the images for their chips, from them.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from stackwell_host import output
from stackwell_host.boards import board_names, load_board
from stackwell_host.build import image, uf2
from stackwell_host.build.firmware import chip_of, read_firmware
from stackwell_host.build.game import device_files
from stackwell_host.errors import UserError
from stackwell_host.paths import user_path

IMAGES = Path(__file__).parents[1] / "dist" / "images"


def write_images(folder: Path, builds: Sequence[Path] = ()) -> None:
    given = {chip_of(build): build for build in builds}
    for chip in given or uf2.FAMILIES:
        for board in map(load_board, board_names()):
            if chip in image.chips_for(board):
                firmware = read_firmware(given.get(chip), chip, board)
                path = folder / image.image_name(board, chip)
                output.write(path, image.image(firmware, device_files(board), chip))
                print("Wrote", path, flush=True)
    print("Installing one ERASES all that is on the board: run `stackwell backup` first.")


if __name__ == "__main__":
    try:
        write_images(IMAGES, [user_path(name) for name in sys.argv[1:]])
    except UserError as error:
        sys.exit(f"stackwell: {error}")
