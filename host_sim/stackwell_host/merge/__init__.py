"""The one merge of a player's files, which `backup`, `restore` and the web page all run.

The page runs it on MicroPython, so it keeps to what device code may use. It only turns bytes into
bytes, and the handheld never loads it. docs/saves.md has its rules; start reading at `merge.py`.
"""
