"""All of pygame: the window, input, sound and every scene."""
