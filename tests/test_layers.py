"""How the folders of lib/ may depend on each other, and what a screen may touch."""

import ast
import graphlib
import importlib.util
import re

from stackwell.kernel.navigation import PROGRAMS
from stackwell.modes.shared.names import NAMES
from stackwell_host.build import game as build
from stackwell_host.build.programs import declared_modules
from tests.test_structure import modules

TREES = {
    path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", "."): tree
    for path, tree in modules("lib")
}
del TREES["stackwell.engine.modes"]  # the host's way to the modes, which the device never loads
SCREENS = {"programs", "menus", "play", "view", "kernel", "store"}
SERVICES = {"ui", "store", "themes", "idle", "hardware", "display", "profile", "navigation"}


def folder_of(module):
    """Each program counts as a folder of its own, as do the mode files and a match's view."""
    parts = module.split(".")[1:]
    if parts[:1] == ["modes"] and parts[-1] in NAMES:
        return "mode files"
    is_apart = parts[:1] == ["programs"] or parts[:2] == ["versus", "view"]
    return ".".join(parts[: 2 if is_apart else 1])


def imported(nodes):
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("stackwell"):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in TREES else node.module, alias.name


def folder_graph():
    graph = {}
    for module, tree in TREES.items():
        if module == "stackwell.kernel.shell":  # it joins up the services of several folders
            continue
        uses = {folder_of(each) for each, _ in imported(ast.walk(tree))} - {folder_of(module)}
        graph.setdefault(folder_of(module), set()).update(uses)
    return graph


def test_no_two_folders_import_each_other():
    assert "engine" in graphlib.TopologicalSorter(folder_graph()).static_order()


def test_the_engine_stands_alone_and_logic_imports_no_screen():
    graph = folder_graph()
    assert graph["engine"] == {"portable"}
    for folder in (
        "mode files",
        "modes",
        "versus",
        "formats",
        "bot",
        "practice",
        "replay",
        "profile",
        "controls",
    ):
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


def test_power_on_loads_nothing_of_a_program():
    at_power_on = {"stackwell.kernel.shell"}
    while more := set().union(*map(loaded_with, at_power_on)) - at_power_on:
        at_power_on |= more
    assert not at_power_on & set(declared_modules())
    assert not {folder_of(each) for each in at_power_on} & SCREENS - {"kernel"}


def test_every_program_declares_modules_that_exist():
    folders = {folder.partition(".")[2] for folder in folder_graph() if "programs." in folder}
    assert folders == set(PROGRAMS) and all(map(importlib.util.find_spec, declared_modules()))


def users_of(pattern):
    trees = modules("lib", "firmware")
    return {
        path.rpartition("/")[2] for path, tree in trees if re.search(pattern, ast.unparse(tree))
    }


def test_only_power_on_and_the_self_test_ask_how_much_memory_is_free():
    assert users_of(r"mem_free|mem_alloc") - {"selftest.py"} == {"app.py"}


def test_one_handler_takes_a_memory_error():
    assert users_of(r"except [^:]*MemoryError|raise MemoryError") == {"loop.py"}


def test_no_menu_manages_memory():
    for module, tree in TREES.items():
        if folder_of(module) in ("menus", "programs.home"):
            uses = {name for used, name in imported(ast.walk(tree)) if used.endswith(".memory")}
            assert uses <= {"Job"}, module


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
    programs = "|".join((*PROGRAMS, "play", "menus"))
    names = {
        node.value
        for tree in TREES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant)
        and re.fullmatch(rf"({programs})\.\w+\.\w+", str(node.value))
    } - {name.removeprefix("stackwell.") for name in TREES}
    assert len(names) > 10
    for name in names:
        path, _, factory = name.rpartition(".")
        path = f"programs.{path}" if path.partition(".")[0] in PROGRAMS else path
        assert callable(getattr(importlib.import_module(f"stackwell.{path}"), factory))


def test_no_screen_of_home_loads_the_engine():
    """Not even through a module that is linked with it: it takes 30 KB."""
    texts, names = build.shrunk().texts, {it: name for name, it in build.numbered().items()}
    loaded = {module for module in TREES if folder_of(module) in ("programs.home", "menus")}
    waiting = list(loaded)
    while waiting:
        for node in ast.parse(texts[waiting.pop()]).body:
            whole = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for name in [node.module] if isinstance(node, ast.ImportFrom) else whole:
                module = names.get(name, name)
                if module in texts and module not in loaded:
                    loaded.add(module)
                    waiting.append(module)
    assert "stackwell.engine.shapes" in loaded and "stackwell.engine.game" not in loaded
