"""Which pygame this is. The game runs on both, and they differ in a few places."""

import pygame

IS_CE: bool = getattr(pygame, "IS_CE", False)
