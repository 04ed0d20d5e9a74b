"""This module tells pygame from pygame-ce. The game runs on both, and they differ a little."""

import pygame

IS_CE: bool = getattr(pygame, "IS_CE", False)
