"""This package gets pixels on screen. It has the window, the canvas, caches, fonts and easing."""
