"""State tables: how an object says which of its attributes a save or an undo must keep.

A row is attribute names, then the least and the most that each may be: ("x y", 0, 9). An attribute
is an integer, a flag, a list or bytearray of fixed length, or an object with a STATE of its own.
Files hold the values in order, so a released table only ever grows at its end.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    StateTable = tuple[tuple[str, int, int], ...]
    Field = tuple[object, str, int, int]


def fields(owner: object, table: "StateTable") -> "list[Field]":
    """Owner, name, least and most of each attribute, with those of inner objects in their place."""
    found = []
    for names, least, most in table:
        for name in names.split():
            value = getattr(owner, name)
            if hasattr(value, "STATE"):
                found += fields(value, value.STATE)
            else:
                found.append((owner, name, least, most))
    return found
