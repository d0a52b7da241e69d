"""Practice: drills, undo and hints."""
