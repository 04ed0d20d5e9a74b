"""This package plays a game at human pace. It has no pygame, and time comes in as an argument."""
