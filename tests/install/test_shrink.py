"""The build's rewriting of the device's modules changes nothing that they do."""

import ast
import dataclasses
import re
import textwrap
from collections import defaultdict
from pathlib import Path

import pytest

from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.build import game as build
from stackwell_host.build import layout, short_names
from stackwell_host.build.linker import Recipe
from stackwell_host.build.shrink import Shrunk, shrink
from stackwell_host.errors import UserError
from stackwell_host.sim import loader, virtual
from stackwell_host.sim.device import Device
from tests.soak.handhelds import OnSimulator
from tests.soak.tour import Tour

BOARD = dataclasses.replace(load_board(DEFAULT_BOARD), buzzer=0)
NUMBERS = "from micropython import const\nONE = const(1)\nLESS = const(ONE - 3)\n"
KEPT = "words = 'result x f'"  # a name that is in a string stays


def modules(main, **others):
    """`main` is the module pkg.main, and pkg.numbers is always there."""
    texts = {"main": main, "numbers": NUMBERS, "kept": KEPT} | others
    return {"pkg": b""} | {
        f"pkg.{name}": textwrap.dedent(text).encode() for name, text in texts.items()
    }


def shrunk(main, **others):
    return shrink(modules(main, **others)).texts["pkg.main"].decode()


def result_of(sources):
    """The `result` of pkg.main, with the modules in a namespace of their own."""
    texts = {name: source.decode() for name, source in sources.items()}
    texts |= {
        "micropython": "def const(value): return value",
        "_foreign": "_version = 7\nreduce = 8",
    }
    own = loader.Loader(dict(__builtins__), texts)
    for name in texts:
        own.load(name)
    return own.load("pkg.main").result


def test_constants_are_folded_and_their_module_is_not_loaded():
    main = "from pkg import numbers\nfrom pkg.numbers import LESS as L\nx = numbers.ONE + L\n"
    assert shrunk(main) == "pass\npass\nx = 1 + -2\n"
    assert shrink(modules(main)).texts["pkg.numbers"] == b"pass\npass\npass\n"


def test_what_only_people_and_the_type_checker_read_is_dropped():
    main = '"""Words."""\nTYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing\nx = 1\n'
    assert shrunk(main) == "pass\npass\npass\n\nx = 1\n"


def test_names_are_shared_between_modules():
    both = shrink(modules("def _one(): pass\ntwo = _one", other="three = 3")).texts
    assert b"_1 = _0" in both["pkg.main"] and both["pkg.other"] == b"_0 = 3\n"


def test_a_probe_gets_the_build_s_names_for_attributes_and_imports_alone():
    probe = "from stackwell.a import b\nc = b.c\nclass D(b):\n    def c(self): pass"
    built = short_names.as_built(probe, {"b": "_0", "c": "_1"})
    assert built.startswith("from stackwell.a import _0 as b\nc = b._1\n") and "def _1(" in built


def test_no_name_of_the_chip_s_own_objects_is_shortened():
    """The game's classes may have a method of the same name, which would take it along."""
    chip = [ast.parse(path.read_bytes()) for path in Path(virtual.__file__).parent.glob("*.py")]
    methods = {
        member.name
        for node in (node for tree in chip for node in ast.walk(tree))
        if isinstance(node, ast.ClassDef)
        and node.name in ("Pin", "PWM", "SPI", "I2S", "ADC", "UART", "DMA")
        for member in node.body
        if isinstance(member, ast.FunctionDef) and member.name[0] != "_"
    }
    assert {"irq", "write", "duty_u16"} <= methods
    assert not methods & build.built_names().keys()


def test_the_names_in_the_manual_s_code_for_the_device_stay():
    docs = Path(__file__).parents[2] / "docs"
    bot = (docs / "bot.md").read_text().partition("```python")[2].partition("## Figures")[0]
    code = " ".join(
        re.findall(r"\.(\w+)\(", bot) + re.findall(r"^\| `([^|]*)\|", bot, re.MULTILINE)
    )
    names = {*re.findall(r"\w+", code), "main", "mount", "shell", "MODES"}
    assert {"next_key", "forget", "pose"} <= names
    assert not names & build.built_names().keys()


def test_parameters_are_renamed_unless_some_call_names_them():
    text = shrunk("def f(self, width, height):\n    return width * height", other="g(height=1)")
    assert text == "def f(self, _1_, height):\n    return _1_ * height\n"


SAME_RESULT = {
    "a negative constant under a power": "from pkg.numbers import LESS\nresult = LESS ** 2",
    "an annotated constant": """
        from micropython import const
        A: int = const(2)
        B = const(A + 1)
        result = B
    """,
    "the other branch of a guard": """
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            result = 1
        else:
            result = 2
        if not TYPE_CHECKING:
            result += 1
    """,
    "a constant shadowed": """
        from pkg.numbers import ONE
        def f(ONE):
            return ONE
        class C:
            ONE = 7
            def g(self):
                return ONE
        result = f(5), [ONE for ONE in (6,)], (lambda ONE: ONE)(8), C.ONE, C().g(), ONE
    """,
    "a module shadowed": """
        from pkg import numbers
        class Other:
            ONE = 9
        def f(numbers):
            return numbers.ONE
        result = f(Other), numbers.ONE
    """,
    "an import within one function": """
        ONE = 5
        def f():
            from pkg.numbers import ONE
            return ONE
        result = f(), ONE
    """,
    "an import below its use": """
        def f():
            return ONE
        from pkg.numbers import ONE
        result = f()
    """,
    "an import that is passed on": "from pkg.between import Base\nresult = Base().get()",
    "a private global, nonlocal and exception": """
        _count = 0
        def f():
            global _count
            _step = 1
            def g():
                nonlocal _step
                _step += 1
            g()
            try:
                raise ValueError(_step)
            except ValueError as _error:
                _count += _error.args[0]
        f()
        result = _count
    """,
    "a private alias": "from pkg.base import Base as _B\nresult = _B().get()",
    "a private name of a foreign module": """
        import _foreign
        from _foreign import _version
        result = _foreign._version + _version
    """,
    "a private keyword": "def f(a=1, _b=2):\n    return a, _b\nresult = f(_b=3)",
    "a name in a string": """
        class C:
            _plain, _on_a, _at_b = 1, 2, 3
        result = getattr(C, "_plain"), getattr(C, "_on_" + "a"), getattr(C, "_at_%s" % "b")
    """,
    "a subclass's own private names": """
        from pkg import base
        class C(base.Base):
            def set(self):
                self._mine = 2
                return self.get(), self._mine
        result = C().set()
    """,
    "a base's base": """
        from pkg.middle import Middle as Renamed
        class C(Renamed):
            def set(self):
                self._mine = 2
                return self.get(), self._mine
        result = C().set()
    """,
    "a private name put on a stranger": """
        from pkg.base import Base
        stranger = Base()
        stranger._mine = 2
        result = stranger.get(), stranger._mine
    """,
    "a method that a foreign object has too": """
        class C:
            def append(self, item):
                return item
            def reduce(self):
                return 3
        import _foreign
        items = []
        items.append(C().append(1))
        result = items, _foreign.reduce, C().reduce()
    """,
    "a variable with the name of an attribute": """
        from pkg.base import Base
        other = 2
        def f(base):
            get = base.get()
            return get, other
        result = f(Base())
    """,
    "parameters that are more than variables": """
        shared = 1
        def f(a, b, c, d, shared):
            def g():
                nonlocal a
                a += 1
            def h():
                global shared
                return shared
            g()
            def b():
                return 2
            from pkg.base import Base as c
            class C:
                d = 4
            return a, b(), c().get(), C.d, h()
        result = f(0, 0, 0, 0, 0)
    """,
}
CLASSES = {
    "base": """
        class Base:
            def __init__(self):
                self._theirs = 1
            def get(self):
                return self._theirs
    """,
    "between": "from pkg.base import Base",
    "middle": "from pkg.base import Base\nclass Middle(Base):\n    pass",
}


@pytest.mark.parametrize("main", SAME_RESULT.values(), ids=SAME_RESULT)
def test_it_does_the_same(main):
    written = modules("", **CLASSES)
    del written["pkg.main"]  # so that it is loaded last
    written["pkg.main"] = textwrap.dedent(main).encode()
    assert result_of(shrink(written).texts) == result_of(written)


@pytest.mark.parametrize(
    "main",
    [
        "pass\nfrom pkg.numbers import *",
        "pass\nfrom . import numbers",
        "pass\nimport pkg.numbers",
        "import pkg\npkg.numbers.ONE",
        "from pkg import numbers\ngetattr(numbers, name)",
        "from pkg import numbers\nnumbers.ONE = 2",
        "from pkg.numbers import ONE\nONE = 2",
        "from pkg.numbers import ONE\ndef f(): global ONE",
        "from pkg.numbers import ONE\ndef f(ONE=ONE): pass",
        "from pkg.numbers import ONE\nTWO = const(ONE + 1)",
        "A = const(1)\nA = const(2)",
        "pass\nfrom pkg.numbers import ONE as taken",
        "pass\nfrom pkg import numbers as taken",
        "pass\nf(**arguments)",
        "_long = 1\n_0 = 2",
        "Base = dict\nclass C(Base): pass",
    ],
)
def test_what_cannot_be_followed_stops_the_build_at_its_line(main):
    with pytest.raises(UserError, match=r"cannot shrink pkg\.main, line 2"):
        shrunk(main, other="from pkg.main import taken")


BUNDLED = {
    "left": """
        from _foreign import reduce as pack
        count = 0
        class Shared:
            def load(self):
                return load()
        def load():
            return "left", pack
        def bump(step=1):
            global count
            count += step
            return count
    """,
    "right": """
        def pack():
            return "mine"
        class Shared:
            pass
        def load(load=pack):
            return "right", load(), [pack for pack in (1,)], len("x")
    """,
    "root": """
        from pkg import left
        from pkg.right import Shared, load as other
        def len(text):
            return "shadow"
        def both():
            load = left.load()
            return load, other(), left.Shared().load(), Shared is left.Shared, len("")
        def late():
            from pkg.left import bump
            return bump()
    """,
    "main": """
        from pkg import left, right, root
        from pkg.left import bump
        result = root.both(), bump(), root.late(), left.count, right.load(), left.bump(5)
    """,
}


def test_a_bundle_does_what_its_members_did():
    written = modules("", **{name: text for name, text in BUNDLED.items() if name != "main"})
    del written["pkg.main"]  # so that it is loaded last
    written["pkg.main"] = textwrap.dedent(BUNDLED["main"]).encode()
    linked = shrink(written, [Recipe("pkg.root")])
    assert list(linked.starts["pkg.root"]) == ["pkg.left", "pkg.right", "pkg.root"]
    stubs = {name: linked.texts.pop(name) for name in ("pkg.left", "pkg.right")}
    assert result_of(linked.texts) == result_of(written)
    assert all(stub.startswith(b"from pkg.root import ") for stub in stubs.values())


_WRITTEN_AS = {ast.Import: ast.ImportFrom, ast.Delete: ast.Expr}  # the second is a docstring


def statements(source):
    found = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt))
    return {(node.lineno, type(node)) for node in found if not isinstance(node, ast.Pass)}


def test_every_statement_of_the_game_can_be_traced_to_its_line():
    starts, traced = build.shrunk().starts, defaultdict(set)
    stubs = {member for members in starts.values() for member in members} - starts.keys()
    for module in build.shrunk().texts.keys() - stubs:
        for line, kind in statements(build.shrunk().texts[module]):
            if line > 1 or module not in starts:  # a bundle's first line is the build's own
                member, line_there = build.origin(module, line)
                traced[member].add((line_there, kind))
    for module, source in build.sources_by_name().items():
        before, after = statements(source), traced[module]
        assert {(line, _WRITTEN_AS.get(kind, kind)) for line, kind in after - before} <= before
        assert not {kind for _, kind in before - after} & {ast.Return, ast.For, ast.While}, module


def test_a_board_file_is_not_rewritten(monkeypatch):
    """Its settings are read by name, by code that the shrinker never sees beside it."""

    game = build.shrunk().texts

    def marking(sources, *_plans, **_apart):
        texts = {name: game.get(name, source) for name, source in sources.items()}
        return Shrunk({name: text + b"WAS_SHRUNK = 1\n" for name, text in texts.items()}, {}, {})

    board = load_board("ili9341")
    as_written = build.compile_module(f"{layout.BOARD_MODULE}.py", board.source().encode())
    monkeypatch.setattr("stackwell_host.build.cache.cached", lambda _inputs, make: make())
    monkeypatch.setattr(build, "shrink", marking)
    monkeypatch.setattr(build, "shrunk", build.shrunk.__wrapped__)
    files = build.device_files(board)
    assert b"WAS_SHRUNK" in files[layout.PACK]
    assert files[layout.BOARD_FILES[0]] == as_written


def seen_from_outside(handheld):
    files = {path.name: path.read_bytes() for path in handheld.data_dir.rglob("*.*")}
    return (
        handheld.panel.pixels().tobytes(),
        handheld.panel.bytes_received,
        list(handheld.pwm_trace),
        files,
    )


def test_the_shrunk_game_shows_sounds_and_stores_the_same(monkeypatch):
    """The shrunk game cannot be looked into by name, so it gets the presses of the written one."""
    with Device(BOARD, entropy=1) as device:
        device.run(1000)
        recorded = OnSimulator(device)
        tour = Tour(recorded)
        tour.start("SQUARES")
        tour.through_a_game()
        tour.crawl()
        as_written = seen_from_outside(device)
    assert len(tour.screens) > 10 and len(as_written[-1]) >= 4 and as_written[-2]

    numbered, sources = dict(build.numbered()), dict(build.shrunk_sources())
    sources["stackwell/__init__"] += (
        f"transient_name = lambda name, whole=transient_name: {numbered}[whole(name)]".encode()
    )
    found = {
        numbered.get(build.dotted(path), build.dotted(path)): (
            loader._compile(source.decode(), path),
            path.endswith("__init__") and build.dotted(path) not in numbered,
        )
        for path, source in sources.items()
    }
    monkeypatch.setattr(loader, "_find", found.get)
    with Device(BOARD, entropy=1) as device:
        device.run(1000)
        for button, pressed, ms in recorded.steps:
            (device.press if pressed else device.release)(button)
            device.run(ms)
        assert seen_from_outside(device) == as_written
