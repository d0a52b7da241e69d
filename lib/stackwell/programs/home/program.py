"""Home: the title, every menu but pause, and the results. Each screen loads what else it needs."""

MODULES = "menus.menu store.store"
TO_START = ""
PAUSE_FREES = ""
