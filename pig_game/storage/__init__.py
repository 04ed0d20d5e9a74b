"""This package keeps all that is saved, in one SQLite file in the user's data folder."""
