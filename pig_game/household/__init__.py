"""This is what lasts between games: the players, the variants, the records and the settings."""
