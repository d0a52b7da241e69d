"""Names for the boards and replays that a merge must keep beside others of the same name."""

_LONGEST_STEM = 40


def stem_of(text: str) -> str:
    """Its letters and digits, in words joined by dashes."""
    kept = [each if "a" <= each <= "z" or "0" <= each <= "9" else " " for each in text.lower()]
    return "-".join("".join(kept)[:_LONGEST_STEM].split())


def unused(files: "dict[str, bytes]", stem: str, suffix: str) -> str:
    """Some computers do not tell capitals from small letters, so neither does this."""
    taken = [name.lower() for name in files]
    name, number = stem + suffix, 1
    while name.lower() in taken:
        number += 1
        name = "%s-%d%s" % (stem, number, suffix)
    return name
