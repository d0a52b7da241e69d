import json
import random
from urllib.parse import quote

import pytest

from stackwell.practice import drill_file
from stackwell.practice.drill import Drill
from stackwell_host.errors import UserError
from stackwell_host.fumen import read_fumen
from tests.install.conftest import plug_in, stackwell, usb  # noqa: F401 - fixtures

# ruff: noqa: F811 - an imported fixture is used by naming it

SLOT = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]
FUMEN = "v115@HhD8FeC8CeH8AeE8JeAgH"
# A T in the slot, with a comment; then what its two lines leave.
TWO_PAGES = "v115@HhD8FeC8CeH8AeE8JeFLYJATJ2JEFb82DUBAAAvhAA?gWAA"
COLOURS = "v115@HhwhglQpAtwwg0Q4A8CeA8Q4g0wwAtQpglwhAewhAe?glAeQpAeAtAewwAeE8AeD8AgH"


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ([FUMEN], SLOT),
        ([f" {FUMEN[:12]}?\r\n {FUMEN[12:]}\n"], SLOT),
        ([f"https://example.org/?{FUMEN}#english.js"], SLOT),
        ([f"<https://example.org/#?d={quote(TWO_PAGES)}&lng=en>"], SLOT),
        ([f"`{FUMEN.replace('v', 'd', 1)}`"], SLOT),
        ([TWO_PAGES], SLOT),
        ([TWO_PAGES, "--page", "2"], SLOT[:1]),
        ([COLOURS], ["ILOZTJSX..", ".XSJTZOLI.", "I.L.O.Z.T."]),
        (["v115@vhAAgH"], []),
    ],
)
def test_try_takes_a_fumen_however_it_is_pasted(stackwell, options, field):
    assert json.loads(stackwell("try", "--field", *options))["field"] == field


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([FUMEN[:-2]], "cut short"),
        (["v115@"], "stops after"),
        ([FUMEN[:9] + "é" + FUMEN[9:]], "stray character 'é'"),
        (["https://example.org/abc"], "no v115@"),
        ([FUMEN, "--page", "0"], "no page 0"),
        ([TWO_PAGES, "--page", "3"], "1 to 2"),
        ([SLOT[0], "--page", "1"], "page of a fumen"),
        ([FUMEN + "A" * 20_000], "over 20000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_fumen_gets_one_line(stackwell, options, cause):
    complaint = stackwell.fails("try", "--field", *options)
    assert cause in complaint and complaint.count("\n") == 1


def test_a_mangled_fumen_is_a_field_or_a_complaint():
    chance, read = random.Random(8), 0
    for _ in range(300):
        text = list(chance.choice([TWO_PAGES, COLOURS]))
        text[chance.randrange(5, len(text))] = chance.choice("AZaz09+/vh")
        try:
            field = read_fumen("".join(text))
        except UserError:
            continue
        drill_file.check(Drill("A", "", field))
        read += 1
    assert 0 < read < 300


def test_add_list_and_remove(stackwell, tmp_path):
    def practice(*arguments, run=stackwell):
        return run("practice", *arguments, "--data", tmp_path)

    add = ("add", "Café  slot", FUMEN[:9], FUMEN[9:], "--queue", "t, i", "--goal", "spin")
    practice(*add)
    practice(*add)
    path = tmp_path / "stackwell-data" / "cafe-slot.board"
    board = drill_file.unpack(path.read_bytes())
    assert (board.name, board.field.split("/"), board.queue) == ("CAFE SLOT", SLOT, "TI")
    assert (board.goal, board.count) == ("spin", 2)
    assert "--replace" in practice("add", "cafe slot", COLOURS, run=stackwell.fails)
    assert drill_file.unpack(path.read_bytes()).queue == "TI"
    practice("add", "cafe slot", COLOURS, "--replace")
    assert drill_file.unpack(path.read_bytes()).queue == ""

    path.with_name("torn.board").write_bytes(b"SWPB")
    listing = practice("list")
    assert all(text in listing for text in ("CAFE SLOT", "FOUR WIDE", "torn.board cannot"))
    practice("remove", "CAFE SLOT")
    practice("remove", "torn")
    assert not list(path.parent.iterdir())
    assert "no board" in practice("remove", "cafe slot", run=stackwell.fails)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a" * 17, FUMEN], "1 to 16"),
        (["棒", FUMEN], "plain letters"),
        (["../..", FUMEN], "no letter or digit"),
        (["four wide", FUMEN], "built-in"),
        (["a", FUMEN, "--queue", "TQ"], "IJLOSTZ"),
        (["a", FUMEN, "--queue", "T" * 100], "at most 99"),
        (["a", FUMEN, "--hint", "h" * 29], "at most 28"),
        (["a", FUMEN, "--goal", "win"], "unknown goal"),
        (["a", FUMEN, "--goal", "spin:4"], "spin:1 to 3"),
        (["a", "v115@A8uhAgH"], "23 rows high"),
    ],
)
def test_a_bad_board_is_refused_before_anything_is_written(stackwell, tmp_path, arguments, cause):
    assert cause in stackwell.fails("practice", "add", *arguments, "--data", tmp_path)
    assert not list(tmp_path.iterdir())


def test_the_number_of_boards_is_limited(stackwell, tmp_path):
    (tmp_path / "stackwell-data").mkdir()
    for number in range(30):
        (tmp_path / "stackwell-data" / f"{number}.board").touch()
    assert "30 boards" in stackwell.fails("practice", "add", "a", FUMEN, "--data", tmp_path)


@pytest.mark.long
def test_on_a_handheld(stackwell, plug_in):
    name = 'it\'s \\ "mine"'
    stackwell("practice", "add", name, FUMEN, "--port", plug_in({}).port)
    assert name.upper() in stackwell("practice", "list", "--port", plug_in().port)
    stackwell("practice", "remove", name, "--port", plug_in().port)
    assert "none of your own" in stackwell("practice", "list", "--port", plug_in().port)
