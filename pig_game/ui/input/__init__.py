"""Keys, mouse and pads, turned into presses."""
