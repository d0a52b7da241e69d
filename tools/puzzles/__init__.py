"""Makes the puzzles: carves them backwards from their goals, grades them and plays them."""
