"""Joins a simulated handheld to a real one over USB, or to another simulator over TCP."""
