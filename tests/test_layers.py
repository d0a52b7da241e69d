"""How the folders of lib/ may depend on each other, and what a screen may touch."""

import ast
import graphlib
import importlib
import re

from stackwell.kernel.memory import RESIDENT
from tests.test_structure import modules

TREES = {
    path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", "."): tree
    for path, tree in modules("lib")
}
del TREES["stackwell.engine.modes"]  # the host's way to the modes, which the device never loads
SCREENS = {"programs", "menus", "play", "view", "kernel"}
SERVICES = {"ui", "store", "themes", "idle", "hardware", "display", "profile", "navigation"}


def folder_of(module):
    """Each program counts as a folder of its own."""
    parts = module.split(".")[1:]
    return ".".join(parts[: 2 if parts[:1] == ["programs"] else 1])


def imported(nodes):
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("stackwell"):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in TREES else node.module, alias.name


def folder_graph():
    graph = {}
    for module, tree in TREES.items():
        uses = {folder_of(each) for each, _ in imported(ast.walk(tree))} - {folder_of(module)}
        graph.setdefault(folder_of(module), set()).update(uses)
    return graph


def test_no_two_folders_import_each_other():
    assert "engine" in graphlib.TopologicalSorter(folder_graph()).static_order()


def test_the_engine_stands_alone_and_logic_imports_no_screen():
    graph = folder_graph()
    assert graph["engine"] == {"portable"}
    for folder in ("modes", "formats", "bot", "practice", "replay", "profile", "controls"):
        assert not {used.partition(".")[0] for used in graph[folder]} & SCREENS, folder


def test_nothing_imports_a_program():
    for folder, uses in folder_graph().items():
        assert not [used for used in uses if used.startswith("programs")], folder


def loaded_with(module):
    """The modules that importing it loads on the device, where constants are folded."""
    return {
        used
        for used, name in imported(TREES[module].body)
        if not isinstance(getattr(importlib.import_module(used), name, None), int)
    }


def test_resident_code_holds_on_to_no_transient_module():
    at_power_on = {"stackwell.kernel.shell"}
    while more := set().union(*map(loaded_with, at_power_on)) - at_power_on:
        at_power_on |= more
    for module in TREES:
        if folder_of(module) in RESIDENT:
            transient = {each for each in loaded_with(module) if folder_of(each) not in RESIDENT}
            assert transient <= at_power_on, module
    assert not [each for each in at_power_on if folder_of(each) in ("modes", "view", "menus")]


def test_one_file_manages_memory():
    managers = {
        module
        for module, tree in TREES.items()
        if re.search(r"\bgc\.|\bsys\.modules", ast.unparse(tree))
    }
    handlers = [
        node
        for _, tree in modules("lib", "firmware")
        for node in ast.walk(tree)
        if isinstance(node, ast.ExceptHandler | ast.Compare)
        and "MemoryError" in ast.unparse(getattr(node, "type", node))
    ]
    assert managers == {"stackwell.kernel.memory"} and 0 < len(handlers) <= 4


def assigned_services(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store):
            owners = {part.lstrip("_") for part in ast.unparse(node.value).split(".")}
            if owners & SERVICES:
                yield ast.unparse(node)


def test_a_screen_assigns_no_field_of_a_service():
    guilty = "self.ui.frame.meter = None\nself._store.suspects += ()\nself._store = store"
    assert len(list(assigned_services(ast.parse(guilty)))) == 2
    for module, tree in TREES.items():
        if folder_of(module).startswith(("programs", "menus", "play", "view")):
            assert list(assigned_services(tree)) == [], module


def test_every_screen_that_is_opened_by_name_exists():
    programs = "|".join(name.split(".")[1] for name in folder_graph() if "programs." in name)
    names = {
        node.value
        for tree in TREES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant)
        and re.fullmatch(rf"({programs})\.\w+\.\w+", str(node.value))
    }
    assert len(names) > 10
    for name in names:
        path, _, factory = name.rpartition(".")
        assert callable(getattr(importlib.import_module(f"stackwell.programs.{path}"), factory))
