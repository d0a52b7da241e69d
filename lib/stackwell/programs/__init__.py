"""The screens, by program. No program imports another: they open screens by name."""
