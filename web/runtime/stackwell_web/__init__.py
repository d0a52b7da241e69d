"""Runs on MicroPython in the browser, and stands in for the RP2040 under the firmware."""
