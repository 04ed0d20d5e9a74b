"""This package holds what both tables share, above all how a pig acts out its turn."""
