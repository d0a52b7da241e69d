"""Making drills from fumens, and proving that they can be played."""
