"""The Pig Lab."""
