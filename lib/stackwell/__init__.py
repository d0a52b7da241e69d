"""The game itself. Pure code: it runs unchanged on MicroPython and CPython."""


def transient_name(name: str) -> str:
    """What to import for a module of this package that is not resident, such as "modes.dig".

    The build gives those numbers, and `stackwell_fw.boot` then replaces this function.
    """
    return name if name.startswith("stackwell_fw.") else "stackwell." + name
