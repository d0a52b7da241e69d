"""What `stackwell doctor` makes of a handheld: its crash log, and a report to share."""
