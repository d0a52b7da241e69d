"""Times the commands on the host."""
