"""The trophies: everyone's records."""
