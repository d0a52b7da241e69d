"""Each mode's name by its number, generated from the mode files by `make assets`. Do not edit."""

NAMES = (
    "marathon",
    "sprint",
    "ultra",
    "dig",
    "squares",
    "classic",
    "custom",
    "master",
    "freeze",
    "combo",
    "survival",
    "versus",
)
ADDED: dict[int, str] = {}  # the modes of a user's files, which the host appends
PROGRAMS = {"versus": "versus"}  # where it is not solo
