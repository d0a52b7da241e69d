"""Imports run one way, lib/ is pure, and device code keeps to what MicroPython has."""

import ast
import importlib.metadata
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from stackwell_host.build import layout

ROOT = Path(__file__).parents[1]
PURE = {"array", "binascii", "collections", "errno", "gc", "io", "math", "struct", "sys"}
HARDWARE = {"framebuf", "machine", "micropython", "os", "rp2", "select", "time", "uctypes", "vfs"}
MAY_IMPORT = {
    "lib": PURE | {"stackwell"},
    "boards": {"stackwell_boards"},
    "firmware": PURE | HARDWARE | {"stackwell", "stackwell_board", "stackwell_fw"},
}
FOR_TYPES_ONLY = {"collections", "typing", "_typeshed"}
EMITTERS = {"viper", "native", "asm_thumb"}


def modules(*folders):
    for folder in folders:
        paths = sorted((ROOT / folder).rglob("*.py"))
        assert paths, f"{folder}/ has moved"
        for path in paths:
            yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_bytes())


def imports(node, guarded=False):
    """(top-level module, whether only the type checker sees it) for each import under `node`."""
    if isinstance(node, ast.Import):
        yield from ((alias.name.partition(".")[0], guarded) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and not node.level:
        yield node.module.partition(".")[0], guarded
    guards = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in ast.iter_child_nodes(node):
        yield from imports(child, guarded or (guards and child in node.body))


def forbidden_imports(tree, folder):
    return [
        name
        for name, guarded in imports(tree)
        if name not in MAY_IMPORT[folder] and not (guarded and name in FOR_TYPES_ONLY)
    ]


def calls_on_import(node):
    """Calls that run when the module is imported, so those outside any function's body."""
    if isinstance(node, ast.Call):
        yield node
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.FunctionDef) and child in node.body):
            yield from calls_on_import(child)


def hardware_on_import(tree):
    hardware = {"machine", "rp2", "os", "time"}
    names = hardware | {"open"}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module in hardware:
            names |= {alias.asname or alias.name for alias in node.names}
    called = (ast.unparse(call.func) for call in calls_on_import(tree))
    return [name for name in called if name.partition(".")[0] in names]


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_device_code_imports_only_what_lies_beneath_it(folder):
    found = {
        name: bad for name, tree in modules(folder) if (bad := forbidden_imports(tree, folder))
    }
    assert found == {}


def test_the_host_imports_only_what_the_wheel_depends_on():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = {canonicalize_name(Requirement(each).name) for each in project["dependencies"]}
    allowed = {*sys.stdlib_module_names, "stackwell", "stackwell_boards", "stackwell_fw"}
    allowed |= {
        module
        for module, distributions in importlib.metadata.packages_distributions().items()
        if wanted & set(map(canonicalize_name, distributions))
    }
    for name, tree in modules("host_sim"):
        if not name.endswith("agent.py"):  # which runs on the device
            used = {module for module, guarded in imports(tree) if not guarded}
            assert used <= allowed | {"stackwell_host"}, name


def test_machine_code_is_only_in_the_firmware():
    for name, tree in modules("lib", "boards"):
        for node in ast.walk(tree):
            decorators = map(ast.unparse, getattr(node, "decorator_list", ()))
            assert not EMITTERS & {text.rpartition(".")[2] for text in decorators}, name


def test_importing_the_firmware_touches_no_hardware():
    found = {name: bad for name, tree in modules("firmware") if (bad := hardware_on_import(tree))}
    assert found == {}


def test_no_folder_on_the_device_hides_a_package():
    """MicroPython would take a folder /stackwell for the package, and never look in /lib."""
    assert layout.DATA_FOLDER not in layout.PACKAGES
    for name, tree in modules("lib", "firmware"):
        suffixes = {node.right for node in ast.walk(tree) if isinstance(node, ast.BinOp)}
        for node in set(ast.walk(tree)) - suffixes:
            if isinstance(node, ast.Constant) and str(node.value).startswith("/"):
                assert node.value.split("/")[1] not in layout.PACKAGES, (
                    f"{name}: a folder {node.value} would hide the package of that name in /lib;"
                    f" use /{layout.DATA_FOLDER}"
                )


def test_the_installer_writes_the_real_main():
    assert (ROOT / "firmware/main.py").read_text() == layout.MAIN_SOURCE.decode()


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("def f():\n    import time", ["time"]),
        ("from typing import Any", ["typing"]),
        ("if TYPE_CHECKING:\n    from typing import Any", []),
        ("if TYPE_CHECKING:\n    pass\nelse:\n    import typing", ["typing"]),
        ("if TYPE_CHECKING:\n    from stackwell_fw.app import App", ["stackwell_fw"]),
    ],
)
def test_the_import_check_sees_through_functions_and_guards(source, expected):
    assert forbidden_imports(ast.parse(source), "lib") == expected


def test_the_hardware_check_sees_class_bodies_and_defaults():
    source = "from machine import Pin as P\nclass A:\n  a = P(1)\n  def f(b=P(2)):\n    P(3)"
    assert hardware_on_import(ast.parse(source)) == ["P", "P"]
