"""Writes build/web, which the bundler reads. `make web` runs both."""

import json
import shutil
from pathlib import Path

from tools.web.logo import logo
from tools.web.site import Files, describe

ROOT = Path(__file__).parents[2]
OUT = ROOT / "build" / "web"


def main() -> None:
    files = Files()
    site = describe(files, ROOT / "dist" / "images")
    written = {f"public/{url}": content for url, content in files.by_url.items()}
    written |= {"site.json": json.dumps(site).encode(), "logo.svg": logo().encode()}
    shutil.rmtree(OUT, ignore_errors=True)
    for name, content in written.items():
        path = OUT / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


main()
