"""Practice without its screens: prepared boards, goals and undo."""
