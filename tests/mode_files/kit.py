import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples/modes"
TIDE = re.findall(r"```python\n(.*?)```", (ROOT / "docs/adding-a-mode.md").read_text(), re.DOTALL)[
    0
]


def write(folder, text=TIDE, name="tide.py"):
    (folder / name).write_text(text, encoding="utf-8")
    return str(folder / name)


def changed(old, new):
    assert old in TIDE
    return TIDE.replace(old, new, 1)


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1
