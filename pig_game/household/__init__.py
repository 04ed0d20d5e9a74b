"""What lasts between games. A flag changes it for one run, and is never stored."""
