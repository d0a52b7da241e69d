"""Writes what the web page takes from Python: the firmware, themes, boards, keys and logo."""
