"""Write every painted file into its theme's folder."""

from stackwell_host.themes.folder import BUILT_IN
from tools.theme_art import scenery, tiles


def main() -> None:
    for name, image in (tiles.paint_all() | scenery.paint_all()).items():
        (BUILT_IN / name).parent.mkdir(parents=True, exist_ok=True)
        image.save(BUILT_IN / name, optimize=True)
        print("wrote", name)


if __name__ == "__main__":
    main()
