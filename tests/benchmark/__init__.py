"""Measures the real game, each figure beside a baseline from the same run."""
