"""This package holds the trophies page, which shows everyone's records."""
