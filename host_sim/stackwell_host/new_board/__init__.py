"""`stackwell boards new`: from wires to a board file, by asking what the handheld shows."""
