"""Getting a build onto a handheld: the plan, the transfer, and MicroPython beneath it."""
