"""These modules record the voice's clips, for assets/make_voice.py."""
