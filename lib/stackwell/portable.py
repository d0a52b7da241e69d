"""What lets one source file run on both MicroPython and CPython."""


def const(value: int) -> int:
    """Stand in for `micropython.const`.

    MicroPython's compiler folds `NAME = const(...)` by its spelling alone and never calls this.
    """
    return value


class _Slicer:
    def __getitem__(self, item: slice) -> slice:
        return item


# `row[WHOLE] = other` copies without allocating, which `row[:] = other` does only from
# MicroPython 1.26. There is no slice() to call there, so one is caught in passing.
WHOLE = _Slicer()[:]
