"""learn.sav and finesse.sav: at a power cut, on a bad flash, and in the merge."""

from array import array
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stackwell.formats.envelope import FAULTS, STARS, Damaged, seal
from stackwell.formats.learning_file import join, read_numbers, write_numbers
from stackwell_host.cli import main
from tests.learn.pupil import open_lesson, take, verdict

SAMPLES = Path(__file__).parent / "samples"
rows_of_stars = st.lists(st.integers(0, 3), max_size=12)


def stars_file(stars):
    return write_numbers(array("B", stars), STARS)


def stars_in(content):
    return list(read_numbers(content, STARS))


@settings(derandomize=True, max_examples=40, database=None)
@given(rows_of_stars, rows_of_stars, rows_of_stars)
def test_joins_in_any_order_keep_the_best_of_each(one, two, three):
    a, b, c = map(stars_file, (one, two, three))
    whole = join(join(a, b), c)
    assert whole == join(c, join(b, a)) == join(whole, b)
    best = [
        max(row[at] for row in (one, two, three) if at < len(row))
        for at in range(len(stars_in(whole)))
    ]
    assert stars_in(whole) == best


@pytest.mark.parametrize("bad", [stars_file([4]), seal(FAULTS, b"\1"), stars_file([1])[:-1]])
def test_a_bad_file_is_refused(bad):
    with pytest.raises(Damaged):
        join(bad, bad)


def test_the_files_of_the_first_release_with_lessons_are_read():
    assert stars_in((SAMPLES / "learn.sav").read_bytes())[:3] == [3, 2, 0]
    assert read_numbers((SAMPLES / "finesse.sav").read_bytes(), FAULTS)[240:242] == array(
        "H", [2, 4]
    )


def test_restore_keeps_the_better_of_each(device, tmp_path_factory):
    open_lesson(device, 0)
    take(device, ".")
    verdict(device)
    device.cut_power()
    other = tmp_path_factory.mktemp("other")
    (other / "learn.sav").write_bytes(stars_file([1, 2]))
    (other / "finesse.sav").write_bytes((SAMPLES / "finesse.sav").read_bytes())
    assert main(["restore", str(other), "--data", str(device.data_dir)]) == 0
    assert (
        stars_in(device.files()["learn.sav"])[:3] == [3, 2, 0] and "finesse.sav" in device.files()
    )


def test_stars_wait_while_the_flash_is_full(device):
    open_lesson(device, 0)
    device.flash_faults.full = True
    take(device, ".")
    assert verdict(device) == "SOLVED! ***" and "learn.sav" not in device.files()
    device.pause()
    device.choose("BACK TO LEARN")
    assert device.values()["FILL THE ROW"] == "***"
    device.flash_faults.full = False
    device.choose("MOVE TO")
    device.quit()
    assert stars_in(device.files()["learn.sav"])[0] == 3


def test_a_damaged_file_is_set_aside_and_a_newer_one_is_kept(switch_on):
    newer = STARS + b"\x02\xfd" + bytes(9)
    for content, kept_as in ((stars_file([3, 3])[:-2], "learn.sav.bad"), (newer, "learn.sav")):
        folder = switch_on().folder
        folder.mkdir(exist_ok=True)
        (folder / "learn.sav").write_bytes(content)
        device = switch_on()
        open_lesson(device, 0)
        take(device, ".")
        assert verdict(device) == "SOLVED! ***" and device.files()[kept_as] == content
