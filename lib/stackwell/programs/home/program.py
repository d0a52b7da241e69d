"""Home: the title, every menu but pause, and the results. Each screen loads what it needs."""

MODULES = ""
TO_START = ""
PAUSE_FREES = ""
