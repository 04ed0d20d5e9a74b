"""This package plays all that is heard: the sounds, the band and the voice."""
