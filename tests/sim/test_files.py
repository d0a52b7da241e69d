import pytest

from tests.sim.sketches import log_of, sketch


def run(code, folder):
    with sketch(code, data_dir=folder) as device:
        device.run(1000)
        return log_of(device)


def test_files_outlive_the_device(tmp_path):
    save = """
    os.mkdir("/stackwell")
    with open("/stackwell/new", "w") as file:
        file.write("one\\n")
    with open("/stackwell/new", "a") as file:
        file.write("two")
    os.rename("/stackwell/new", "/stackwell/save")
    """
    run(save, tmp_path)
    load = "log += [list(open('stackwell/save')), list(os.ilistdir('/stackwell'))]"
    assert run(load, tmp_path) == [["one\n", "two"], [("save", 0x8000, 0, 7)]]


def test_paths_stay_inside_the_folder(tmp_path):
    run("open('../../out', 'w').close()", tmp_path / "a" / "flash")
    assert [file.parent.name for file in tmp_path.rglob("out")] == ["flash"]


@pytest.mark.parametrize(
    ("code", "number"),
    [("open('no')", 2), ("open('no/file', 'w')", 2), ("os.mkdir('/')", 17), ("os.rmdir('/')", 22)],
)
def test_errors_are_plain_and_numbered(tmp_path, code, number):
    with pytest.raises(OSError, match=f"Errno {number}") as caught:
        run(code, tmp_path)
    assert (caught.type, caught.value.args, caught.value.errno) == (OSError, (number,), number)


@pytest.mark.parametrize("cut_at_ms", [1, 20])
def test_a_power_cut_leaves_the_old_file(tmp_path, cut_at_ms):
    (tmp_path / "save").write_bytes(b"old")
    code = "with open('save', 'wb') as file: file.write(bytes(999)); time.sleep_ms(5)"
    with sketch(code, data_dir=tmp_path) as device:
        device.run(cut_at_ms)
        device.cut_power()
    assert (tmp_path / "save").read_bytes() == b"old"


def test_the_temporary_flash_is_removed():
    with sketch("open('save', 'w').close()") as device:
        device.run(100)
        assert (device.data_dir / "save").exists()
        assert len(device.flash_stalls) == 1
    assert not device.data_dir.exists()


def test_the_built_in_themes_lie_over_the_flash_and_leave_no_trace(tmp_path):
    code = """
    path = "/stackwell-themes/contrast.theme"
    log += [os.listdir("/"), "lanterns.theme" in os.listdir("stackwell-themes/")]
    log += [os.stat("/stackwell-themes")[0], os.stat(path)[6] == len(open(path, "rb").read())]
    """
    with sketch(code, data_dir=tmp_path) as device:
        device.run(100)
        assert log_of(device) == [["lib", "stackwell-themes"], True, 0x4000, True]
        assert not device.flash_stalls and not list(tmp_path.iterdir())
