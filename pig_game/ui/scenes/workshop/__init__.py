"""The workshop, where games are invented."""
