import re
from pathlib import Path

from stackwell_host.boards import load_board
from stackwell_host.boards.values import SETTINGS

PAGE = (Path(__file__).parents[2] / "docs/adding-a-board.md").read_text()


def test_the_examples_load(tmp_path):
    buzzers = []
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / "mine.py").write_text(example)
        buzzers.append(load_board(tmp_path / "mine.py").buzzer)
    assert buzzers == [15, 0, None, None]


def test_every_setting_is_in_the_table():
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", PAGE, re.MULTILINE))
    assert [name for name in SETTINGS if f"`{name}`" not in first_cells] == []
