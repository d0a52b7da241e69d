import pytest

from stackwell.formats.envelope import Damaged, seal, unseal, wrap
from tests.saves.fuzzing import fuzz_games, fuzz_profiles
from tests.saves.games import sealed
from tests.saves.test_on_micropython import PATHS
from tests.saves.test_samples import samples


def test_the_envelope_is_as_documented():
    assert unseal(bytes.fromhex("53574f50 01fe 6869 eb8a4800"), b"SWOP") == (1, b"hi")
    assert seal(b"SWOP", b"hi") == b"".join(wrap(b"SWOP", b"h", b"i")) == sealed(b"SWOP", 3, b"hi")


def test_every_flipped_bit_and_every_cut_is_damage():
    for data in samples().values():
        spoilt = [data[:size] for size in range(len(data))]
        number = int.from_bytes(data)
        spoilt += [(number ^ 1 << bit).to_bytes(len(data)) for bit in range(8 * len(data))]
        for each in spoilt:
            with pytest.raises(Damaged):
                unseal(each, data[:4])


@pytest.mark.parametrize("rounds", [100, pytest.param(2000, marks=pytest.mark.long)])
def test_spoilt_payloads_are_refused_or_harmless(rounds):
    assert 2 * rounds < fuzz_games(rounds) < 15 * rounds
    assert rounds // 10 < fuzz_profiles(5 * rounds) < 7 * rounds


@pytest.mark.parametrize("rounds", [40, pytest.param(1000, marks=pytest.mark.long)])
def test_so_they_are_on_micropython(micropython, rounds):
    script = "from tests.saves.fuzzing import *\n"
    script += f"print(fuzz_games({rounds}, 2), fuzz_profiles({5 * rounds}, 2))"
    games, profiles = map(int, micropython(PATHS + script).split())
    assert games > 2 * rounds and profiles > rounds // 10
