"""`stackwell build`, and installing its output with mip."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from stackwell_host.boards import DEFAULT_BOARD, board_names, load_board
from stackwell_host.build.game import compile_module, compiled_modules, device_files
from stackwell_host.errors import UserError

ROOT = Path(__file__).parents[2]


def files_under(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def test_every_device_module_is_built_and_nothing_else(stackwell, tmp_path):
    stackwell("build", "--out", tmp_path / "new" / "folder")
    built = files_under(tmp_path / "new" / "folder")
    assert {path for path in built if not path.endswith(".theme")} == {
        "main.py",
        "lib/stackwell_board.mpy",
        "lib/stackwell_fw/__init__.mpy",
        "lib/stackwell_fw/boot.mpy",
        "lib/stackwell_fw/modules.pack",
        "lib/stackwell_fw/course.pack",
    }
    modules = compiled_modules()
    for top in (ROOT / "lib", ROOT / "firmware"):
        for path in top.glob("*/**/*.py"):
            compiled = modules[path.relative_to(top).with_suffix(".mpy").as_posix()]
            assert any(compiled in data for data in built.values()), path


def test_docstrings_and_asserts_cost_nothing():
    source = b'"""%s"""\ndef f(x):\n    """%s"""\n    assert %s\n    return x\n'
    wordy = source % (b"A module.", b"A function.", b"x > 0, 'why'")
    assert compile_module("m.py", wordy) == compile_module("m.py", source % (b"a", b"b", b"x"))


def test_a_traceback_keeps_its_file_and_line(micropython, tmp_path):
    (tmp_path / "m.mpy").write_bytes(compile_module("stackwell/m.py", b"\n\n1 // 0\n"))
    with pytest.raises(AssertionError, match=r'"stackwell/m\.py", line 3'):
        micropython("import sys; sys.path.append(sys.argv[1]); import m", str(tmp_path))


def test_code_that_micropython_rejects_is_named():
    with pytest.raises(UserError, match=r"m\.py.*line 2.*SyntaxError"):
        compile_module("m.py", b"\ntype X = int\n")


def test_a_rebuild_drops_our_stale_files_and_keeps_all_others(stackwell, tmp_path):
    theirs = {"boot.py": b"1", "lib/other.mpy": b"2", "lib/stackwell/notes.txt": b"3"}
    theirs |= {"lib/stackwell/deep/mine.mpy": b"4", "lib/stackwell_fw/mine.mpy": b"5"}
    stackwell("build", "--mip", "--board", "sprig", "--out", tmp_path)
    put(tmp_path, theirs)
    stackwell("build", "--out", tmp_path)
    assert files_under(tmp_path) == device_files(load_board(DEFAULT_BOARD)) | theirs


@pytest.mark.parametrize("change", [{"deps": []}, {"urls": [["x", "lib/stackwell_board.mpy"]]}])
def test_an_edited_package_file_is_the_users(stackwell, tmp_path, change):
    stackwell("build", "--mip", "--out", tmp_path)
    package = tmp_path / "package.json"
    edited = json.dumps(json.loads(package.read_text()) | change, indent=1) + "\n"
    package.write_text(edited)
    stackwell("build", "--out", tmp_path)
    assert "move it" in stackwell.fails("build", "--mip", "--out", tmp_path)
    assert package.read_text() == edited


@pytest.mark.parametrize("name", ["main.py", "package.json", "lib/stackwell_fw/boot.py"])
def test_a_file_in_the_way_stops_the_build(stackwell, tmp_path, name):
    put(tmp_path, {name: b"theirs"})
    assert "move it" in stackwell.fails("build", "--mip", "--out", tmp_path)
    assert files_under(tmp_path) == {name: b"theirs"}


def test_out_is_a_file(stackwell, tmp_path):
    put(tmp_path, {"file": b""})
    assert "cannot write" in stackwell.fails("build", "--out", tmp_path / "file")


def test_an_unknown_board_writes_nothing(stackwell, tmp_path):
    assert "sprig" in stackwell.fails("build", "--board", "sprog", "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("board", board_names())
def test_the_mip_package_has_not_drifted_from_the_build(stackwell, tmp_path, board):
    stackwell("build", "--mip", "--board", board, "--out", tmp_path)
    urls = json.loads((tmp_path / "package.json").read_text())["urls"]
    landed = {(tmp_path / "lib" / to).resolve(): (tmp_path / url).read_bytes() for to, url in urls}
    built = device_files(load_board(board))
    assert landed == {(tmp_path / path).resolve(): data for path, data in built.items()}


def test_mip_installs_the_package(stackwell, plug_in, tmp_path):
    stackwell("build", "--mip", "--board", "picopad", "--out", tmp_path / "picopad")
    pico = plug_in({})
    mpremote = [sys.executable, "-m", "mpremote", "connect", pico.port]
    command = [*mpremote, "mip", "install", "picopad/package.json"]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=120)
    assert pico.files() == device_files(load_board("picopad"))
