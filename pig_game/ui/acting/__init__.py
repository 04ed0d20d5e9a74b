"""This package holds what both tables share: how a pig acts out its turn, and the scene around it."""
