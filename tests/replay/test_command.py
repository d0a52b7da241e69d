import io
import json

import numpy as np
import pytest
from PIL import Image, ImageSequence

from stackwell_host.cli import main
from stackwell_host.replays.gif import GifWriter
from stackwell_host.sim.panel import to_rgb
from tests.replay.player import Player
from tests.replay.test_file import RESULTS, SAMPLES, payload_of, sample
from tests.saves.games import sealed


@pytest.fixture
def replay(capsys, tmp_path):
    """Runs the command on a file of that content, and returns its status, output and errors."""

    def run(content, *options):
        (tmp_path / "a.replay").write_bytes(content)
        status = main(["replay", str(tmp_path / "a.replay"), *map(str, options)])
        return status, *capsys.readouterr()

    return run


def changed(at, data):
    payload = payload_of(data)
    payload[at] ^= 1
    return sealed(b"SWRP", data[4], payload)  # in its own version


def test_json_is_the_object_of_try(replay):
    status, out, err = replay(sample("sprint"), "--json")
    assert (status, json.loads(out), err) == (0, RESULTS["sprint"], "")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not that kind of file"),
        (sample("sprint")[:-1], "checksum"),
        (sealed(b"SWRP", 99, bytes(50_000)), "newer"),
        (changed(2, sample("sprint")), "final state"),
        (changed(5, sample("sprint")), "does not match"),
        (changed(13, sample("sprint")), "stores score"),
        (changed(21, sample("sprint")), "stores ticks"),
        (changed(29, sample("sprint")), "final state"),
    ],
    ids=["empty", "short", "newer", "won", "seed", "score", "ticks", "state"],
)
def test_a_bad_file_gets_one_line(replay, content, cause):
    status, out, err = replay(content, "--json")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_cut_replay_plays_as_far_as_it_goes_and_says_so(replay):
    player = Player("marathon").play(4)
    player.recorder.cut = True
    status, out, err = replay(player.play(9).pack(), "--json")
    assert (status, json.loads(out)["pieces"]) == (0, 4)
    assert "4 of 9 pieces" in err


def test_short_names_stand_for_the_simulators_own(capsys, tmp_path):
    (tmp_path / "stackwell-data").mkdir()
    (tmp_path / "stackwell-data" / "best-dig-10.replay").write_bytes(sample("dig"))
    assert main(["replay", "Dig", "--json", "--data", str(tmp_path)]) == 0
    assert json.loads(capsys.readouterr().out) == RESULTS["dig"]
    for name, cause in ("last", "has no"), ("nowhere", "cannot read"), (SAMPLES, "cannot read"):
        assert main(["replay", str(name), "--json", "--data", str(tmp_path)]) == 1
        assert cause in capsys.readouterr().err


def test_a_gif_holds_every_picture_for_as_long_as_it_was_shown():
    chance = np.random.default_rng(8)
    first = chance.integers(0, 200, (20, 30)).astype(np.uint16) * 321
    second = first.copy()
    second[5:9, 7:20:3] = 0
    busy = np.arange(600, dtype=np.uint16).reshape(20, 30) * 32 % 2048 + second % 8
    out = io.BytesIO()
    gif = GifWriter(out, 2)
    for pixels in first, second, second, first, busy:
        gif.add(pixels, 40)
    gif.finish()
    frames = [
        (np.asarray(frame.convert("RGB"), int)[1::2, 1::2], frame.info["duration"])
        for frame in ImageSequence.Iterator(Image.open(out))
    ]
    assert [ms for _, ms in frames] == [40, 80, 40, 40]
    errors = [
        np.abs(got - to_rgb(pixels)).max()
        for (got, _), pixels in zip(frames, (first, second, first, busy), strict=True)
    ]
    assert errors[:3] == [0, 0, 0]
    assert len(np.unique(busy)) > 255 and errors[3] < 24
