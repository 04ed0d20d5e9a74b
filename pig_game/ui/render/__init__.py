"""Getting pixels on screen: the window, the canvas, caches, fonts and easing."""
