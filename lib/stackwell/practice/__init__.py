"""Practice without its screens: drills, their goals and targets, and undo."""
