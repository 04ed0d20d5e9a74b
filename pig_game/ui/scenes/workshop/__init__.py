"""This package is the workshop, where games are invented."""
