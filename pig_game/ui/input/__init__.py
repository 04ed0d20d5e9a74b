"""This package turns events from the keyboard, the mouse and pads into presses."""
