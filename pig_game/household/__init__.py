"""This package keeps what lasts between games: players, variants, records and settings."""
