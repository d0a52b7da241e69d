"""The formats of stored files. See docs/saves.md."""
