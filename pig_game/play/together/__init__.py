"""This package plays All together at human pace."""
