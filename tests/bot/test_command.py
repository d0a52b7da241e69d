"""`stackwell bot`."""

import json

import pytest

from stackwell.engine.text import summary
from stackwell.formats.replay_file import unpack
from stackwell.replay.playback import Playback
from stackwell_host.cli import main


def bot(capsys, *options):
    assert main(["bot", *options]) == 0
    out, err = capsys.readouterr()
    return json.loads(out), err


def test_it_prints_the_object_of_try(capsys):
    main(["try"])
    expected = json.loads(capsys.readouterr().out)
    result, err = bot(capsys, "--mode=Sprint", "--seed=4")
    assert (list(result), err) == (list(expected), "")
    assert result["over"]
    assert result["lines"] >= 40


def test_the_seed_fixes_the_game(capsys):
    first, again, other = (bot(capsys, f"--seed={seed}", "--pieces=20")[0] for seed in (1, 1, 2))
    assert first == again != other
    assert (first["pieces"], first["over"]) == (20, False)


def test_an_endless_mode_stops_at_a_thousand_pieces(capsys):
    assert bot(capsys, "--mode=custom")[0]["pieces"] == 1000


@pytest.mark.parametrize("options", ["--mode=marathon", "--mode=dig", "--mode=classic --pieces=30"])
def test_a_recording_plays_back_to_the_same_end(options, capsys, tmp_path):
    path = tmp_path / "game.replay"
    result, err = bot(capsys, *options.split(), f"--record={path}")
    playback = Playback(unpack(path.read_bytes()))
    while not playback.finished:
        playback.step()
    assert (summary(playback.game), err) == (result, "")


def test_it_says_when_a_recording_is_cut(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("stackwell_host.commands.bot.MAX_INPUT", 8000)
    path = tmp_path / "game.replay"
    _, err = bot(capsys, "--mode=classic", "--pieces=400", f"--record={path}")
    assert "--pieces" in err
    assert unpack(path.read_bytes()).cut


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--mode=zen", "unknown mode 'zen'"),
        ("--seed=-1", "out of range"),
        ("--seed=1073741824", "out of range"),
        ("--pieces=0", "out of range"),
        ("--pieces=100001", "out of range"),
        ("--record={folder}/missing/game.replay", "cannot write"),
        ("--record={folder}", "cannot write"),
    ],
)
def test_bad_arguments_get_one_line(option, cause, capsys, tmp_path):
    assert main(["bot", "--pieces=2", option.format(folder=tmp_path)]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
