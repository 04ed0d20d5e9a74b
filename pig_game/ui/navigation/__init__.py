"""This package says what a scene is, and how one leads to another."""
