"""The manual's example is a whole mode, with no other file changed but the generated ones."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PLAYER = """
import sys
from tests.lifecycle.pocket import Pocket
with Pocket(sys.argv[1], "sprig") as device:
    game = device.start("tide", every=8)
    device.play(9)
    assert device.shows("RISE") and game.mechanic.left == 7
    device.quit()
with Pocket(sys.argv[1], "sprig") as device:
    assert device.go_on().mechanic.left == 7
    device.await_play()
    device.lose()
    assert device.shows("NEW BEST") and "best-tide.replay" in device.files()
"""


def test_the_example_plays_saves_and_sets_a_record(tmp_path):
    for folder in ("lib", "tools", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    [example] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/adding-a-mode.md").read_text(), re.DOTALL
    )
    (tmp_path / "lib/stackwell/modes/tide.py").write_text(example)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path / "lib"), str(ROOT)])}
    for arguments in (["-m", "tools.assets"], ["-c", PLAYER, "data"]):
        subprocess.run([sys.executable, *arguments], cwd=tmp_path, env=environment, check=True)
