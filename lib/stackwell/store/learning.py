"""A player's stars and finesse faults. The profile holds only what is not yet in their files.

A placement has two counts: its faults, and how much of their weight drills have worked off.
"""

from array import array

from stackwell.formats.envelope import FAULTS, STARS, wrap
from stackwell.formats.learning_file import CODES, FILES, read_numbers
from stackwell.portable import WHOLE, const
from stackwell.practice.course import LESSONS, PUZZLES
from stackwell.profile.profile import DRILLED, PLACEMENTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.profile.profile import Profile

_WEIGHT = const(4)  # of a fault, which three clean drills then work off
_MOST_FAULTS = const(0xFFFF // _WEIGHT)


def stars_of(files: "Files", profile: "Profile") -> "array[int]":
    """By the number of the lesson or puzzle."""
    stars = _stored(files, STARS, LESSONS + PUZZLES)
    for number, earned in profile.new_stars.items():
        stars[number] = max(stars[number], earned)
    return stars


def faults_of(files: "Files", profile: "Profile") -> "array[int]":
    """The two counts of each placement in turn."""
    counts = _stored(files, FAULTS, 2 * PLACEMENTS)
    for at, new in enumerate(profile.new_faults):
        if new & DRILLED:
            counts[2 * at + 1] += (weakness(counts, at) + 1) // 2
        counts[2 * at] = min(counts[2 * at] + new % DRILLED, _MOST_FAULTS)
    return counts


def weakness(counts: "array[int]", placement: int) -> int:
    return max(0, _WEIGHT * counts[2 * placement] - counts[2 * placement + 1])


def save_stars(files: "Files", profile: "Profile") -> bool:
    """What cannot be stored now stays in the profile. Says whether that is nothing."""
    if profile.new_stars and _write(files, STARS, stars_of(files, profile)):
        profile.new_stars.clear()
    return not profile.new_stars


def save_learning(files: "Files", profile: "Profile") -> None:
    """The faults too, for which only home has room."""
    save_stars(files, profile)
    if any(profile.new_faults) and _write(files, FAULTS, faults_of(files, profile)):
        profile.new_faults[WHOLE] = bytes(PLACEMENTS)


def _stored(files: "Files", magic: bytes, count: int) -> "array[int]":
    numbers = files.load(FILES[magic], lambda data: read_numbers(data, magic))
    numbers = numbers or array(CODES[magic])
    numbers.extend(array(CODES[magic], [0] * (count - len(numbers))))
    return numbers


def _write(files: "Files", magic: bytes, numbers: "array[int]") -> bool:
    """Says whether there is no more to do: a newer file is never replaced."""
    name = FILES[magic][0]
    if name in files.unread or not files.is_listed:  # it may hold more than these
        return False
    return files.write(name, *wrap(magic, bytes(numbers))) or files.is_newer(name)
